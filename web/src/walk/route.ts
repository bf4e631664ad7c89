/** Short routes over a map, for a click and for showing a scripted walk. */

import { OFFSETS, type Point } from "../grid/chart";

const MOST_TILES = 20_000;

export const apart = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The tiles after `from` on a shortest way to `to`, or else to the nearest tile to it that can be reached. */
export function route(from: Point, to: Point, isOpen: (at: Point) => boolean): Point[] {
  type Step = { at: Point; before?: Step };
  const reached = new Map<string, Step>([[String(from), { at: from }]]);
  let best: Step = { at: from };
  for (const step of reached.values()) {
    if (apart(step.at, to) < apart(best.at, to)) best = step;
    if (apart(best.at, to) === 0 || reached.size > MOST_TILES) break;
    for (const [across, down] of Object.values(OFFSETS)) {
      const at: Point = [step.at[0] + across, step.at[1] + down];
      if (!reached.has(String(at)) && isOpen(at)) reached.set(String(at), { at, before: step });
    }
  }
  const tiles: Point[] = [];
  for (let step: Step | undefined = best; step?.before; step = step.before) tiles.unshift(step.at);
  return tiles;
}
