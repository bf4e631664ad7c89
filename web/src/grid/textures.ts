/** Pictures as textures, and plain stand-ins for those that a game leaves out. */

import { CanvasSource, Rectangle, Texture } from "pixi.js";
import type { Game } from "../game";
import type { Cell, Heading, Sprite } from "../protocol";
import { exitsOf, OFFSETS } from "./chart";

type Painter = (pen: CanvasRenderingContext2D) => void;

const PLAIN_ROCK: [number, number, number] = [27, 25, 38];
const MOUTH_LENGTH = 0.42;
const LARGEST_SIDE = 4096;

export class Textures {
  /** The colour at the edge of the rock, for the board's background. */
  rock = PLAIN_ROCK;
  private readonly made = new Map<string, Texture[][] | undefined>();

  /** A cell is drawn `side` pixels across. `onLoad` is called when a picture has arrived. */
  constructor(
    private readonly game: Game,
    private readonly side: number,
    private readonly onLoad: () => void,
  ) {}

  /** A sheet's frames by row, once it has loaded. */
  frames({ image, frames, rows }: Sprite): Texture[][] | undefined {
    const address = this.game.picture(image);
    const key = `${address} ${frames} ${rows.length}`;
    if (!this.made.has(key)) {
      this.made.set(key, undefined);
      const picture = new Image();
      picture.onload = () => {
        this.made.set(key, this.cut(picture, frames, Math.max(rows.length, 1), image));
        this.onLoad();
      };
      picture.src = address;
    }
    return this.made.get(key);
  }

  picture(image: string): Texture | undefined {
    return this.frames({ image, frames: 1, rows: [] })?.[0]?.[0];
  }

  private cut(picture: HTMLImageElement, columns: number, rows: number, path: string): Texture[][] {
    const side = Math.floor(Math.min(this.side, LARGEST_SIDE / Math.max(columns, rows)));
    const { source } = this.paint(columns * side, rows * side, (pen) => {
      // Small bitmaps are pixel art, and stay sharp.
      pen.imageSmoothingEnabled = path.toLowerCase().endsWith(".svg") || picture.naturalWidth / columns > 64;
      pen.drawImage(picture, 0, 0, columns * side, rows * side);
      if (path === this.game.chart.grid?.fog[0]) {
        const [red = 0, green = 0, blue = 0] = pen.getImageData(1, 1, 1, 1).data;
        this.rock = [red, green, blue];
      }
    });
    const frame = (row: number, column: number): Texture =>
      new Texture({ source, frame: new Rectangle(column * side, row * side, side, side) });
    return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => frame(row, at)));
  }

  private paint(width: number, height: number, painter: Painter): Texture {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (pen) painter(pen);
    return new Texture({ source: new CanvasSource({ resource: canvas }) });
  }

  /** A square that is painted once, in units of its side. */
  private drawn(key: string, painter: Painter): Texture {
    const texture =
      this.made.get(key)?.[0]?.[0] ??
      this.paint(this.side, this.side, (pen) => {
        pen.scale(this.side, this.side);
        painter(pen);
      });
    this.made.set(key, [[texture]]);
    return texture;
  }

  /** Each stop is a distance from the middle, and an opacity. */
  glow(colour: readonly number[], ...stops: [number, number][]): Texture {
    return this.drawn(`glow ${colour} ${stops}`, (pen) => {
      const gradient = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
      for (const [at, alpha] of stops) gradient.addColorStop(at, `rgb(${colour.join(" ")} / ${alpha})`);
      pen.fillStyle = gradient;
      pen.fillRect(0, 0, 1, 1);
    });
  }

  /** The next cell's share of a passage into the unknown: the edge of a tile, drawn out until it fades. */
  mouth(tile: Texture, edge: Heading): Texture {
    return this.drawn(`mouth ${tile.uid} ${edge}`, (pen) => {
      const [[across, down], side] = [OFFSETS[edge], tile.width];
      const [x, y] = [across > 0 ? side - 1 : 0, down > 0 ? side - 1 : 0];
      pen.imageSmoothingEnabled = false;
      pen.drawImage(tile.source.resource, x, y, across ? 1 : side, down ? 1 : side, 0, 0, 1, 1);
      const [fromX, fromY] = [(1 - across) / 2, (1 - down) / 2];
      const fade = pen.createLinearGradient(fromX, fromY, fromX + MOUTH_LENGTH * across, fromY + MOUTH_LENGTH * down);
      fade.addColorStop(0, "#000");
      fade.addColorStop(1, "#0000");
      Object.assign(pen, { globalCompositeOperation: "destination-in", fillStyle: fade });
      pen.fillRect(0, 0, 1, 1);
    });
  }

  plainCell(cell: Cell): Texture {
    return this.drawn(`cell ${cell.exits}`, (pen) => {
      const exits = exitsOf(cell);
      Object.assign(pen, { fillStyle: "#8a7660", strokeStyle: "#8a7660", lineWidth: 0.32 });
      for (const [x, y] of exits.map((heading) => OFFSETS[heading])) {
        pen.moveTo(0.5, 0.5);
        pen.lineTo(0.5 + x, 0.5 + y);
      }
      pen.stroke();
      pen.beginPath();
      pen.arc(0.5, 0.5, exits.length === 2 ? 0.16 : 0.4, 0, 2 * Math.PI);
      pen.fill();
    });
  }

  plainFigure(symbol: string): Texture {
    return this.drawn(`figure ${symbol}`, (pen) => {
      pen.scale(0.01, 0.01);
      pen.fillStyle = "#16151f";
      pen.arc(50, 50, 27, 0, 2 * Math.PI);
      pen.fill();
      Object.assign(pen, { fillStyle: "#f1eadb", font: "bold 36px sans-serif", textAlign: "center" });
      pen.fillText(symbol, 50, 62);
    });
  }

  destroy(): void {
    for (const rows of this.made.values()) rows?.[0]?.[0]?.destroy(true);
  }
}
