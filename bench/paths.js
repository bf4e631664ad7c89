// `map path` beside the A* of the npm package `pathfinding`, four-way, on a Moving AI map.
// The arguments are a map, and a file whose lines are `X1 Y1 X2 Y2`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { binary, root } from "../web/tests/harness.js";

const { AStarFinder, Grid } = createRequire(join(root, "web/"))("pathfinding");
const [file, queries] = process.argv.slice(2);
const lines = (text) => text.trim().split(/\r?\n/);
const input = readFileSync(queries, "utf8");
const trips = lines(input).map((line) => line.trim().split(/\s+/).map(Number));

function timed(work) {
  const runs = [0, 1, 2, 3, 4].map(() => {
    const started = performance.now();
    return { answers: work(), time: performance.now() - started };
  });
  return runs.sort((one, other) => one.time - other.time)[2];
}

/** The package marks the nodes that it visits. Clearing just those is many times faster than its own `clone`. */
function peer() {
  const tiles = lines(readFileSync(file, "utf8")).slice(4);
  const grid = new Grid(tiles.map((row) => [...row].map((tile) => (".GS".includes(tile) ? 0 : 1))));
  const [finder, neighbours] = [new AStarFinder(), grid.getNeighbors.bind(grid)];
  let touched = [];
  grid.getNeighbors = (node, diagonal) => {
    const found = neighbours(node, diagonal);
    touched.push(node, ...found);
    return found;
  };
  return trips.map((trip) => {
    touched = [grid.getNodeAt(trip[0], trip[1])];
    const { length } = finder.findPath(...trip, grid);
    for (const node of touched) Object.assign(node, { opened: false, closed: false, h: 0, parent: undefined });
    return length ? String(length - 1) : "none";
  });
}

const ours = timed(() => lines(execFileSync(binary, ["map", "path", file], { input, encoding: "utf8" })));
const theirs = timed(peer);
assert.deepEqual(ours.answers, theirs.answers);
console.log("| Paths | `map path`, start-up included | `pathfinding` | Times faster |\n|---|---|---|---|");
const ratio = (theirs.time / ours.time).toFixed(1);
console.log(`| ${trips.length} | ${ours.time.toFixed(0)} ms | ${theirs.time.toFixed(0)} ms | ${ratio} |`);
