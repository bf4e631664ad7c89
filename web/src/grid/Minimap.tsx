/** The known cells, small: all of a little grid, and the neighbourhood of a large one. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../game";
import type { Grid } from "../protocol";
import { exitsOf, OFFSETS } from "./chart";

const MOST_CELLS = 36;
const SIDE_PIXELS = 288;
const WALKED = "#9c8f86";
const UNTRIED = "#ff8ad8";
const MARKS: Record<string, string> = { "@": "#ffffff", $: "#ffd35c", "/": "#ffd35c", "<": "#6fd6e0", ">": "#9be37a" };

export function Minimap({ game, grid }: { game: Game; grid: Grid }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [columns, rows] = [Math.min(grid.columns, MOST_CELLS), Math.min(grid.rows, MOST_CELLS)];
  const unit = Math.floor(SIDE_PIXELS / Math.max(columns, rows, 8));

  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const first = (at: number, shown: number, size: number): number =>
      Math.min(Math.max(at - Math.floor(shown / 2), 0), size - shown);
    const [left, top] = [first(grid.at[0], columns, grid.columns), first(grid.at[1], rows, grid.rows)];
    const box = (x: number, y: number, size: number): void =>
      pen.fillRect((x + 0.5 - size / 2) * unit, (y + 0.5 - size / 2) * unit, size * unit, size * unit);
    pen.clearRect(0, 0, columns * unit, rows * unit);
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        const cell = game.chart.cell(left + x, top + y);
        const exits = cell ? exitsOf(cell).map((heading) => OFFSETS[heading]) : [];
        pen.fillStyle = WALKED;
        if (cell) box(x, y, exits.length === 2 ? 0.25 : 0.64);
        for (const [across, down] of exits) {
          const isKnown = game.chart.cell(left + x + across, top + y + down);
          pen.fillStyle = isKnown ? WALKED : UNTRIED;
          for (const part of isKnown ? [0.2, 0.4] : [0.2, 0.4, 0.6]) box(x + across * part, y + down * part, 0.25);
        }
      }
    }
    for (const { at, symbol } of grid.figures) {
      pen.fillStyle = MARKS[symbol] ?? "#d9694f";
      box(at[0] - left, at[1] - top, symbol === "@" ? 0.7 : 0.45);
    }
  }, [game, grid, columns, rows, unit]);

  return <canvas ref={canvas} class="minimap" width={columns * unit} height={rows * unit} />;
}
