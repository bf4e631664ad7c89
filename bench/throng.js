// Writes a game whose map is 500 by 500 with four layers, and has 200 characters wandering round its start.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binary, template } from "../web/tests/harness.js";

const SIDE = 500;

export function crowdedGame() {
  const folder = template("rpg");
  for (const part of ["maps", "dialogue", "tests", "battle.xml"]) rmSync(join(folder, part), { recursive: true });
  const layer = (name) => {
    const data = Array.from({ length: SIDE * SIDE }, (_, cell) => 1 + (cell % 16));
    return { type: "tilelayer", name, width: SIDE, height: SIDE, data };
  };
  const people = Array.from({ length: 200 }, (_, number) => ({
    name: `p${number}`,
    // A tile apart each way, since those who start hemmed in stand still.
    x: 32 * (235 + 2 * (number % 16)),
    y: 32 * (237 + 2 * Math.floor(number / 16)),
    width: 32,
    height: 32,
  }));
  const sheet = { image: "art/sprites/cat.svg", imagewidth: 128, imageheight: 128, tilecount: 16, columns: 4 };
  const size = { tilewidth: 32, tileheight: 32 };
  const layers = ["ground", "grass", "things", "above"].map(layer);
  const files = {
    "game.ini": "[game]\nid = crowd\ntitle = Crowd\nsystems = overworld\nstart = plain 250 250\nsprite = hero.svg\n",
    "world.xml": `<game>${people.map(({ name }) => `<character id="${name}" sprite="pip.svg" wander="4"/>`).join("")}</game>`,
    "plain.tmj": JSON.stringify({
      orientation: "orthogonal",
      width: SIDE,
      height: SIDE,
      ...size,
      tilesets: [{ firstgid: 1, name: "sheet", ...size, ...sheet }],
      layers: [...layers, { type: "objectgroup", name: "people", objects: people }],
    }),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { stderr } = spawnSync(binary, ["play", folder, "--json"], { input: "", encoding: "utf8" });
  assert.equal(stderr, "", "a warning may mean that someone does not wander");
  return folder;
}
