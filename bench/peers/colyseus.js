// The crowd on Colyseus: `node colyseus.js SIDE CREATURES`. Each client's view holds what is within 12 tiles of it.
//
// Views are kept up by each step, which looks only at the two lines of tiles that come into and go out of sight.
// A step is two raw bytes, fields are as narrow as they can be, and there is one patch a tick.
import { matchMaker, Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [SIDE, CREATURES] = process.argv.slice(2).map(Number);
const [REACH, TICK, CREATURE_TICKS] = [12, 100, 20];
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
Encoder.BUFFER_SIZE = 4 << 20;

const Body = schema({ x: t.uint8(), y: t.uint8(), facing: t.uint8(), look: t.uint8(), name: t.string() }, "Body");
const Field = schema({ bodies: t.map(Body).view() }, "Field");

const below = (count) => Math.floor(Math.random() * count);
const isInside = (x, y) => x >= 0 && y >= 0 && x < SIDE && y < SIDE;
const counts = { ticks: 0, late: 0 };
const RECEIPT = new Uint8Array(0);

class Crowd extends Room {
  state = new Field();
  autoDispose = false;
  tiles = Array.from({ length: SIDE * SIDE }, () => []);
  creatures = [];
  askers = [];
  made = 0;

  onCreate() {
    for (let count = 0; count < CREATURES; count++) this.creatures.push(this.place(null));
    this.onMessageBytes(0, (client, bytes) => {
      client.userData.heading = bytes[0] & 3;
      this.askers.push(client.userData);
    });
    this.setTimestep(() => {
      const began = performance.now();
      this.tick();
      counts.ticks++;
      if (performance.now() > began + TICK) counts.late++;
    }, TICK);
    this.patchRate = null;
  }

  place(client) {
    const [x, y, key] = [below(SIDE), below(SIDE), (this.made++).toString(36)];
    const body = new Body({ x, y, facing: 2, look: client ? 1 : 0, name: client ? `Guest ${this.made}` : undefined });
    const one = { key, body, x, y, client, view: client && new StateView(), heading: 0, isProbe: false };
    this.state.bodies.set(key, body);
    this.tiles[y * SIDE + x].push(one);
    return one;
  }

  /** Shows or hides `one` and all that stand in a box of tiles, to each other. */
  meet(one, left, top, right, bottom, isShown) {
    for (let y = Math.max(top, 0); y <= Math.min(bottom, SIDE - 1); y++) {
      for (let x = Math.max(left, 0); x <= Math.min(right, SIDE - 1); x++) {
        for (const other of this.tiles[y * SIDE + x]) {
          if (isShown) {
            one.view?.add(other.body);
            if (other !== one) other.view?.add(one.body);
          } else {
            one.view?.remove(other.body);
            other.view?.remove(one.body);
          }
        }
      }
    }
  }

  /** The line of tiles that lies `distance` ahead of `one`. */
  meetLine(one, [across, down], distance, isShown) {
    const [x, y] = [one.x + across * distance, one.y + down * distance];
    const [wide, tall] = across ? [0, REACH] : [REACH, 0];
    this.meet(one, x - wide, y - tall, x + wide, y + tall, isShown);
  }

  lift(one) {
    const tile = this.tiles[one.y * SIDE + one.x];
    tile.splice(tile.indexOf(one), 1);
  }

  step(one, heading) {
    const way = WAYS[heading];
    one.body.facing = heading;
    if (!isInside(one.x + way[0], one.y + way[1])) return;
    this.meetLine(one, way, -REACH, false);
    this.lift(one);
    one.body.x = one.x += way[0];
    one.body.y = one.y += way[1];
    this.tiles[one.y * SIDE + one.x].push(one);
    this.meetLine(one, way, REACH, true);
  }

  tick() {
    for (const one of this.askers) if (one.client) this.step(one, one.heading);
    for (let index = counts.ticks % CREATURE_TICKS; index < CREATURES; index += CREATURE_TICKS) {
      this.step(this.creatures[index], below(4));
    }
    this.broadcastPatch();
    for (const one of this.askers) if (one.isProbe) one.client?.sendBytes(0, RECEIPT);
    this.askers.length = 0;
  }

  onJoin(client, { isProbe }) {
    const one = Object.assign(this.place(client), { isProbe });
    client.userData = one;
    client.view = one.view;
    this.meet(one, one.x - REACH, one.y - REACH, one.x + REACH, one.y + REACH, true);
  }

  onLeave({ userData: one }) {
    one.client = null;
    this.lift(one);
    this.state.bodies.delete(one.key);
  }
}

const transport = new WebSocketTransport({ perMessageDeflate: false, pingInterval: 0 });
const report = () => `talewright_tick_seconds_count ${counts.ticks}\ntalewright_late_ticks_total ${counts.late}\n`;
const express = (app) => {
  app.get("/metrics", (_, response) => response.send(report()));
};
const server = new Server({ transport, express, greet: false });
server.define("crowd", Crowd);
await server.listen(0, "127.0.0.1");
await matchMaker.createRoom("crowd", {});
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
