/** The cells that the player has been told of, and the geometry of a grid. */

import type { Cell, Flight, Grid, Heading } from "../protocol";

export type Point = [number, number];

/** In the order of the bits of a cell's exits. */
export const HEADINGS: Heading[] = ["north", "east", "south", "west"];
export const OFFSETS: Record<Heading, Point> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const exitsOf = (cell: Cell): Heading[] => HEADINGS.filter((_, bit) => cell.exits & (1 << bit));

export const headingOf = ([x, y]: Point): Heading =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? "east" : "west") : y > 0 ? "south" : "north";

/** An archer draws for this long, and then a shot crosses each cell in this long. */
export const DRAW_SECONDS = 0.2;
export const STRIDE_SECONDS = 0.11;
export const flightSeconds = (flight: Flight): number => DRAW_SECONDS + STRIDE_SECONDS * flight.path.length;

const wrapped = (at: number, size: number): number => ((at % size) + size) % size;

export class Chart {
  grid: Grid | undefined;
  private readonly cells = new Map<number, Cell>();

  learn(grid: Grid | undefined, isNew: boolean): void {
    if (isNew) this.cells.clear();
    this.grid = grid;
    for (const cell of grid?.cells ?? []) this.cells.set(cell.at[1] * (grid?.columns ?? 0) + cell.at[0], cell);
  }

  /** On a grid that wraps, any whole numbers name a cell. */
  cell(x: number, y: number): Cell | undefined {
    if (!this.grid) return undefined;
    const { columns, rows, wraps } = this.grid;
    if (!wraps && (x < 0 || y < 0 || x >= columns || y >= rows)) return undefined;
    return this.cells.get(wrapped(y, rows) * columns + wrapped(x, columns));
  }

  /** From one place to another, by the shorter way round. */
  between(from: Point, to: Point): Point {
    const along = (offset: number, size: number): number =>
      this.grid?.wraps ? wrapped(offset + Math.floor(size / 2), size) - Math.floor(size / 2) : offset;
    return [along(to[0] - from[0], this.grid?.columns ?? 1), along(to[1] - from[1], this.grid?.rows ?? 1)];
  }
}
