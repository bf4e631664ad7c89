/** A text map as it is edited. A plan never changes, and shares the rows that are the same with the one before. */

import type { Point } from "../../grid/chart";
import type { Placement, Reading } from "../api";

export interface Plan {
  width: number;
  /** Each tile is a position in the legend. */
  rows: Uint16Array[];
  placements: Placement[];
}

/** A map as it was read, against which a plan is written out. */
export interface Original {
  lines: string[];
  lettering: NonNullable<Reading["lettering"]>;
  plan: Plan;
}

export function originalOf(text: string, { map, placements }: Reading, lettering: Original["lettering"]): Original {
  const positions = new Map(lettering.legend.map(([, stamp], at) => [stamp, at]));
  const tiles = Uint16Array.from(map.layers[0]?.cells ?? [], (cell) => positions.get((cell >> 3) - 1) ?? 0);
  const rows = Array.from({ length: map.height }, (_, y) => tiles.slice(y * map.width, (y + 1) * map.width));
  return { lines: text.split("\n"), lettering, plan: { width: map.width, rows, placements } };
}

export const contains = (plan: Plan, [x, y]: Point): boolean => x >= 0 && x < plan.width && plan.rows[y] !== undefined;

export function painted(plan: Plan, points: Iterable<Point>, tile: number): Plan {
  const rows = [...plan.rows];
  for (const [x, y] of points) {
    const row = rows[y];
    if (row?.[x] === undefined || row[x] === tile) continue;
    const own = row === plan.rows[y] ? row.slice() : row;
    [own[x], rows[y]] = [tile, own];
  }
  return rows.every((row, y) => row === plan.rows[y]) ? plan : { ...plan, rows };
}

export function* line(from: Point, to: Point): Iterable<Point> {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const part = (axis: 0 | 1, step: number): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  for (let step = 0; step <= steps; step++) yield [part(0, step), part(1, step)];
}

export function* rectangle(from: Point, to: Point): Iterable<Point> {
  for (let y = Math.min(from[1], to[1]); y <= Math.max(from[1], to[1]); y++) {
    for (let x = Math.min(from[0], to[0]); x <= Math.max(from[0], to[0]); x++) yield [x, y];
  }
}

/** The tiles that are joined to this one, and like it. */
export function* flood({ width, rows }: Plan, start: Point): Iterable<Point> {
  const [like, seen, open] = [rows[start[1]]?.[start[0]], new Uint8Array(width * rows.length), [start]];
  for (let next = open.pop(); next && like !== undefined; next = open.pop()) {
    const [x, y] = next;
    if (rows[y]?.[x] !== like || seen[y * width + x]) continue;
    seen[y * width + x] = 1;
    open.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    yield next;
  }
}

/** It grows and shrinks at the right and the bottom, so that doors into it still fit. */
export function resized(plan: Plan, [width, height]: Point, tile: number): Plan {
  const rows = Array.from({ length: height }, (_, y) => {
    const [old, row] = [plan.rows[y], new Uint16Array(width).fill(tile)];
    row.set(old?.subarray(0, width) ?? []);
    return old?.length === width ? old : row;
  });
  return { ...plan, width, rows };
}

function placementLine(placement: Placement, old?: [Placement, string]): string {
  const { tiles, names, sprite, door } = placement;
  const [x, y] = tiles[0] ?? [0, 0];
  if (old?.[0] === placement) return old[1];
  if (old && old[0].door === door) return old[1].replace(/\d+(\D+)\d+/, `${x}$1${y}`);
  if (door) return [x, y, door.to, ...(door.at ?? [])].join("|");
  return sprite ? [x, y, names, sprite].join("|") : `${x} ${y} ${names}`;
}

/** Every line that says what it said before is left as it was written. */
export function written({ lines, lettering, plan: first }: Original, plan: Plan): string {
  const all = lines.map((line) => [line]);
  const letters = (row: Uint16Array): string => Array.from(row, (tile) => lettering.legend[tile]?.[0]).join("");
  if (plan.width !== first.width || plan.rows.length !== first.rows.length) {
    all[lettering.size] = [lines[lettering.size]?.replace(/\d+(\D+)\d+/, `${plan.width}$1${plan.rows.length}`) ?? ""];
  }
  for (const [y, at] of lettering.rows.entries()) {
    const [row, old] = [plan.rows[y], first.rows[y]];
    const isSame = row === old || (row?.length === old?.length && row?.every((tile, x) => tile === old?.[x]));
    if (!isSame) all[at] = row ? [letters(row)] : [];
  }
  const lastRow = lettering.rows.at(-1) ?? 0;
  all[lastRow]?.push(...plan.rows.slice(first.rows.length).map(letters));
  for (const old of first.placements) {
    const [own, at] = [plan.placements.find(({ line }) => line === old.line), old.line ?? 0];
    all[at] = own ? [placementLine(own, [old, lines[at] ?? ""])] : [];
  }
  const added = plan.placements.filter(({ line }) => line === undefined).map((placement) => placementLine(placement));
  const last = first.placements.at(-1)?.line;
  if (added.length > 0) all[last ?? lastRow]?.push(...(last === undefined ? [""] : []), ...added);
  return all.flat().join("\n");
}
