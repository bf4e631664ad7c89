/** The whole map in small, with a dot for each door and for everyone in sight. */

import type { Point } from "../grid/chart";
import type { Sight } from "../protocol";
import { TILE, type Tiles } from "../walk/tiles";
import type { Field } from "./field";

const WIDTH = 288;
/** A larger map is shown as its walls alone. */
const MOST_PAINTED_TILES = 10_000;

const grounds = new WeakMap<Tiles, HTMLCanvasElement>();

function paint(tiles: Tiles): HTMLCanvasElement {
  const { width, height, blocked } = tiles.map;
  const isPainted = width * height <= MOST_PAINTED_TILES;
  const [whole, small] = [document.createElement("canvas"), document.createElement("canvas")];
  Object.assign(whole, isPainted ? { width: width * TILE, height: height * tiles.rowHeight } : { width, height });
  const pen = whole.getContext("2d");
  if (pen && isPainted) for (const isAbove of [false, true]) tiles.draw(pen, [0, 0], isAbove, 0);
  else if (pen) {
    const pixels = pen.createImageData(width, height);
    for (const [index, isBlocked] of blocked.entries())
      pixels.data.set(isBlocked ? [35, 34, 48, 255] : [110, 140, 90, 255], 4 * index);
    pen.putImageData(pixels, 0, 0);
  }
  const scale = WIDTH / Math.max(width, height);
  Object.assign(small, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  Object.assign(small.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
  small.getContext("2d")?.drawImage(whole, 0, 0, small.width, small.height);
  return small;
}

export function drawMinimap(canvas: HTMLCanvasElement, tiles: Tiles, field: Field): void {
  const [ground, pen] = [grounds.get(tiles) ?? paint(tiles), canvas.getContext("2d")];
  grounds.set(tiles, ground);
  if (!pen) return;
  Object.assign(canvas, { width: ground.width, height: ground.height });
  pen.drawImage(ground, 0, 0);
  const scale = ground.width / tiles.map.width;
  const dot = ([x, y]: Point, colour: string, radius: number): void => {
    Object.assign(pen, { fillStyle: colour, strokeStyle: "#16151f", lineWidth: 1.5 });
    pen.beginPath();
    pen.arc((x + 0.5) * scale, (y + 0.5) * scale, radius, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  };
  const colour = (sight: Sight): string | undefined => {
    const look = field.look(sight);
    if (sight.name) return "#6fc1ff";
    return look?.role === "hostile"
      ? "#ff5a48"
      : look?.verb === "talk"
        ? "#ffe27a"
        : sight.owner === null
          ? undefined
          : "#e9e2d0";
  };
  for (const { at, role } of field.walk?.walkers ?? []) if (role === "door") dot(at, "#c79bff", 4);
  for (const { at } of field.bystanders) dot(at, "#ffe27a", 3.5);
  for (const sight of field.sights) {
    const fill = colour(sight);
    if (fill && sight !== field.you) dot(sight.at, fill, 3.5);
  }
  if (field.stance) dot(field.stance.at, "#fff", 5);
}
