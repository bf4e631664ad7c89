/** What the player sees of a shared world, as its binary frames tell it. `docs/realtime.md` has their layout. */

import { OFFSETS, type Point } from "../grid/chart";
import type { Glimpse, GlimpseKind, Heading, Key, Sight } from "../protocol";

export const REACH = 12;

const [AFRESH, BUSY, HANDLED] = [1, 2, 4];
const [TURN, GONE, AMOUNTS, WHOLE] = [4, 8, 9, 10];
const HEADINGS: Heading[] = ["north", "east", "south", "west"];
const GLIMPSES: GlimpseKind[] = ["speech", "cry", "miss", "hit", "critical", "heal"];
const decoder = new TextDecoder();

/** The larger of the distances across and down. */
export const span = (a: Point, b: Point): number => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));

class Cursor {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  number(): number {
    const byte = this.byte();
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  pair(): Point {
    return [this.number(), this.number()];
  }

  key(): Key | null {
    const number = this.number();
    return number === 0 ? null : number - 1;
  }

  text(): string {
    const length = this.number();
    this.at += length;
    return decoder.decode(this.bytes.subarray(this.at - length, this.at));
  }
}

export class Mirror {
  you: Key = 0;
  readonly sights = new Map<Key, Sight>();
  /** How many of this connection's commands have been carried out or refused. */
  handled = 0;
  isBusy = false;

  read(frame: ArrayBuffer): Glimpse[] {
    const [cursor, glimpses] = [new Cursor(new Uint8Array(frame)), [] as Glimpse[]];
    const flags = cursor.byte();
    this.isBusy = (flags & BUSY) !== 0;
    if (flags & AFRESH) {
      this.you = cursor.number();
      this.sights.clear();
    }
    if (flags & HANDLED) this.handled = cursor.number();
    while (!cursor.isDone) {
      const [kind, key] = [cursor.byte(), cursor.number()];
      if (kind <= WHOLE) this.change(cursor, kind, key);
      else {
        const [sort, by, amount] = [GLIMPSES[cursor.number()] ?? "cry", cursor.key(), cursor.number()];
        glimpses.push({
          kind: sort,
          key,
          by,
          amount,
          name: cursor.text(),
          text: cursor.text(),
          sound: cursor.text() || null,
        });
      }
    }
    const here = this.sights.get(this.you)?.at;
    for (const { key, at } of this.sights.values()) if (here && span(here, at) > REACH) this.sights.delete(key);
    return glimpses;
  }

  private change(cursor: Cursor, kind: number, key: Key): void {
    const old = this.sights.get(key);
    if (kind === WHOLE) {
      const [look, at, facing] = [cursor.number(), cursor.pair(), HEADINGS[cursor.number()] ?? "south"];
      this.sights.set(key, {
        key,
        look,
        at,
        facing,
        amounts: cursor.pair(),
        owner: cursor.key(),
        name: cursor.text() || null,
      });
    } else if (kind === GONE) this.sights.delete(key);
    else if (kind === AMOUNTS) Object.assign(old ?? {}, { amounts: cursor.pair() });
    else if (old) {
      old.facing = HEADINGS[kind % 4] ?? "south";
      if (kind < TURN) old.at = [old.at[0] + OFFSETS[old.facing][0], old.at[1] + OFFSETS[old.facing][1]];
    }
  }
}
