/** A tile map, fetched once, and the drawing of its layers. */

import type { Point } from "../grid/chart";
import type { Sheet, TileLayer, TileMap } from "../protocol";

/** The width of a tile on the screen. */
export const TILE = 32;

/** So few are all fetched, since a person on a Tiled map may be drawn from one that no layer uses. */
const FEW_SHEETS = 24;

/** Whatever knows the address of each of a game's pictures. */
export interface Gallery {
  picture(path: string): string;
}

type Pen = CanvasRenderingContext2D;

function blank(width: number, height: number): Pen | null {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
}

/** A picture as pixels, so that an SVG is drawn only once. One that fails to load is left out. */
export async function fetchPicture(address: string, size?: Point): Promise<HTMLCanvasElement | undefined> {
  const picture = Object.assign(new Image(), { src: address });
  if (
    !(await picture.decode().then(
      () => true,
      () => false,
    ))
  )
    return undefined;
  const [width, height] = size ?? [picture.naturalWidth, picture.naturalHeight];
  const pen = blank(Math.ceil(width), Math.ceil(height));
  pen?.drawImage(picture, 0, 0, width, height);
  return pen?.canvas;
}

/** A copy, with each pixel's red, green, blue and opacity changed in place. */
function recoloured(picture: HTMLCanvasElement, change: (pixel: Uint8ClampedArray) => void): HTMLCanvasElement {
  const [pixels, pen] = [
    picture.getContext("2d")?.getImageData(0, 0, picture.width, picture.height),
    blank(picture.width, picture.height),
  ];
  if (!pixels || !pen) return picture;
  for (let at = 0; at < pixels.data.length; at += 4) change(pixels.data.subarray(at, at + 4));
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

/** Maps share their tilesets. */
const pictures = new Map<string, HTMLCanvasElement | undefined>();

async function fetchSheet(game: Gallery, { image, size, transparent }: Sheet): Promise<HTMLCanvasElement | undefined> {
  const key = `${game.picture(image)} ${size}`;
  const picture = pictures.get(key) ?? (await fetchPicture(game.picture(image), size));
  pictures.set(key, picture);
  if (!picture || !transparent) return picture;
  return recoloured(picture, (pixel) => transparent.every((part, channel) => pixel[channel] === part) && pixel.fill(0));
}

export class Tiles {
  /** From the map's pixels to the screen's. */
  readonly scale: number;
  /** The height of a tile on the screen. */
  readonly rowHeight: number;
  /** How many tiles to the right and upward a stamp can reach past its own. */
  private readonly reach: Point;
  private readonly tinted = new Map<string, HTMLCanvasElement>();

  /** With `isWhole`, every stamp can be drawn, and not only those that the map uses. */
  static async of(game: Gallery, map: TileMap, isWhole = false): Promise<Tiles> {
    // A text map lists every picture of its legend, which other maps share.
    const stamps = new Set(
      map.layers.flatMap(({ cells, pieces }) =>
        [...new Set(cells)].map((cell) => (cell >> 3) - 1).concat(pieces.map(({ stamp }) => stamp)),
      ),
    );
    const used = new Set([...stamps].flatMap((stamp) => map.stamps[stamp]?.frames.map(({ sheet }) => sheet) ?? []));
    const isNeeded = (index: number): boolean => isWhole || used.has(index) || map.sheets.length <= FEW_SHEETS;
    return new Tiles(
      map,
      await Promise.all(map.sheets.map((sheet, index) => (isNeeded(index) ? fetchSheet(game, sheet) : undefined))),
    );
  }

  private constructor(
    readonly map: TileMap,
    private readonly sheets: (HTMLCanvasElement | undefined)[],
  ) {
    this.scale = TILE / map.tile_size[0];
    this.rowHeight = map.tile_size[1] * this.scale;
    const reach = (axis: 0 | 1): number =>
      map.stamps.reduce((most, { size, offset }) => Math.max(most, Math.max(...size) + Math.abs(offset[axis])), 0);
    const tiles = (axis: 0 | 1): number => Math.min(16, Math.ceil(reach(axis) / map.tile_size[axis]) - 1);
    this.reach = [tiles(0), tiles(1)];
  }

  isWalkable([x, y]: Point): boolean {
    return x >= 0 && x < this.map.width && this.map.blocked[y * this.map.width + x] === 0;
  }

  /** Draws a stamp into a box of the pen's own units. */
  stamp(pen: Pen, index: number, time: number, [x, y, width, height]: number[], tint?: TileLayer["tint"]): void {
    const frames = this.map.stamps[index]?.frames ?? [];
    let [frame] = frames;
    if (frames.length > 1) {
      let left = time % frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
      frame = frames.find(({ milliseconds }) => {
        left -= milliseconds;
        return left < 0;
      });
    }
    const sheet = frame && this.sheet(frame.sheet, tint);
    if (frame && sheet) pen.drawImage(sheet, ...frame.source, x ?? 0, y ?? 0, width ?? 1, height ?? 1);
  }

  private sheet(index: number, tint?: TileLayer["tint"]): HTMLCanvasElement | undefined {
    const plain = this.sheets[index];
    if (!plain || !tint) return plain;
    const key = `${index} ${tint}`;
    const multiply = (pixel: Uint8ClampedArray): void =>
      pixel.set(tint.slice(0, 3).map((part, at) => part * (pixel[at] ?? 0)));
    if (!this.tinted.has(key)) this.tinted.set(key, recoloured(plain, multiply));
    return this.tinted.get(key);
  }

  /** `corner` is the point of the map, in the screen's pixels, that is at the top left. */
  draw(pen: Pen, corner: Point, isAbove: boolean, time: number): void {
    for (const layer of this.map.layers.filter((layer) => layer.is_above === isAbove)) {
      const tint = layer.tint.slice(0, 3).some((part) => part < 1) ? layer.tint : undefined;
      const from: Point = [corner[0] / this.scale - layer.offset[0], corner[1] / this.scale - layer.offset[1]];
      const size: Point = [pen.canvas.width / this.scale, pen.canvas.height / this.scale];
      pen.save();
      pen.globalAlpha = layer.tint[3];
      pen.scale(this.scale, this.scale);
      pen.translate(-from[0], -from[1]);
      if (layer.cells.length > 0) this.drawCells(pen, layer, from, size, time, tint);
      for (const { stamp, matrix } of layer.pieces) {
        const [a, b, c, d, x, y] = matrix;
        const [across, down] = [Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d)];
        if (
          x + across < from[0] ||
          x - across > from[0] + size[0] ||
          y + down < from[1] ||
          y - down > from[1] + size[1]
        )
          continue;
        pen.save();
        pen.transform(...matrix);
        this.stamp(pen, stamp, time, [], tint);
        pen.restore();
      }
      pen.restore();
    }
  }

  private drawCells(
    pen: Pen,
    layer: TileLayer,
    from: Point,
    size: Point,
    time: number,
    tint?: TileLayer["tint"],
  ): void {
    const { width: columns, height: rows, tile_size: side, stamps } = this.map;
    const first = (axis: 0 | 1): number => Math.max(0, Math.floor(from[axis] / side[axis]) - this.reach[axis]);
    const last = (axis: 0 | 1): number => Math.ceil((from[axis] + size[axis]) / side[axis]) + this.reach[axis];
    for (let y = first(1); y < Math.min(rows, last(1)); y++) {
      for (let x = first(0); x < Math.min(columns, last(0)); x++) {
        const cell = layer.cells[y * columns + x] ?? 0;
        const stamp = stamps[(cell >> 3) - 1];
        if (!stamp) continue;
        const [width, height] = cell & 1 ? [stamp.size[1], stamp.size[0]] : stamp.size;
        const [left, top] = [x * side[0] + stamp.offset[0], (y + 1) * side[1] - height + stamp.offset[1]];
        if ((cell & 7) === 0) {
          this.stamp(pen, (cell >> 3) - 1, time, [left, top, width, height], tint);
          continue;
        }
        const [across, down] = [cell & 4 ? -width : width, cell & 2 ? -height : height];
        const [e, f] = [cell & 4 ? left + width : left, cell & 2 ? top + height : top];
        pen.save();
        if (cell & 1) pen.transform(0, down, across, 0, e, f);
        else pen.transform(across, 0, 0, down, e, f);
        this.stamp(pen, (cell >> 3) - 1, time, [], tint);
        pen.restore();
      }
    }
  }
}
