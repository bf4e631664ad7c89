/** Draws a map at any zoom. The ground is kept between frames, so that painting redraws only the tiles that change. */

import type { Point } from "../../grid/chart";
import { fetchPicture, TILE, Tiles } from "../../walk/tiles";
import type { Placement, Reading } from "../api";
import { workspace } from "../workspace";
import type { Plan } from "./plan";
import { kindOf, MARKS } from "./things";

/** Pixels a tile. Below `COARSE` each tile is one flat colour. */
export const ZOOMS = [1, 2, 4, 8, 12, 16, 20, 24, 32, 40, 48, 64];
const COARSE = 12;
const BLOCKED = "#e0303088";

type Pen = CanvasRenderingContext2D;

const blank = (width: number, height: number): Pen =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;

export class Board {
  zoom = TILE;
  /** The point of the map, in the screen's pixels, that is at the top left. */
  corner: Point = [0, 0];
  settled: Plan | undefined;
  /** What a stroke has made of it so far. */
  draft: Plan | undefined;
  showsWalls = false;
  cursor: Point | undefined;
  chosen: Point | undefined;
  private readonly ground = blank(1, 1);
  /** A pixel a tile. */
  private readonly sketch = blank(1, 1);
  private readonly colours: Uint8ClampedArray[];
  private readonly drawn = { view: "", rows: [] as Plan["rows"], sketched: [] as Plan["rows"], hasWalls: false };
  private readonly sprites = new Map<string, HTMLCanvasElement | undefined>();
  private frame: number | undefined;

  static async of(canvas: HTMLCanvasElement, reading: Reading): Promise<Board> {
    return new Board(canvas, reading, await Tiles.of(workspace, reading.map, true));
  }

  private constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly reading: Reading,
    readonly tiles: Tiles,
  ) {
    this.colours = (reading.lettering?.legend ?? []).map(([, stamp]) => {
      const pen = blank(TILE, TILE);
      tiles.stamp(pen, stamp, 0, [0, 0, TILE, TILE]);
      const { data } = pen.getImageData(0, 0, TILE, TILE);
      const mean = (channel: number): number =>
        data.reduce((sum, part, at) => sum + (at % 4 === channel ? part : 0), 0) / TILE ** 2;
      return Uint8ClampedArray.from([0, 1, 2, 3].map(mean));
    });
  }

  get plan(): Plan | undefined {
    return this.draft ?? this.settled;
  }

  get size(): Point {
    return this.plan ? [this.plan.width, this.plan.rows.length] : [this.reading.map.width, this.reading.map.height];
  }

  /** Of a tile, on the screen. */
  private get side(): Point {
    return [this.zoom, (this.zoom * this.tiles.rowHeight) / TILE];
  }

  isWalkable(at: Point): boolean {
    const tile = this.plan?.rows[at[1]]?.[at[0]];
    return this.plan ? this.reading.lettering?.legend[tile ?? -1]?.[2] === true : this.tiles.isWalkable(at);
  }

  tileAt([x, y]: Point): Point {
    return [Math.floor((x + this.corner[0]) / this.side[0]), Math.floor((y + this.corner[1]) / this.side[1])];
  }

  private box([x, y]: Point): [number, number, number, number] {
    return [x * this.side[0] - this.corner[0], y * this.side[1] - this.corner[1], ...this.side];
  }

  /** A Tiled map has no flat colours, so it cannot be seen from as far. */
  private get zooms(): number[] {
    return ZOOMS.filter((zoom) => this.reading.lettering || zoom >= 8);
  }

  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const fits = (zoom: number): boolean =>
      zoom * this.size[0] < width && (zoom * this.size[1] * this.tiles.rowHeight) / TILE < height;
    this.zoom = this.zooms.findLast((zoom) => zoom <= 48 && fits(zoom)) ?? this.zooms[0] ?? 1;
    this.corner = [
      Math.round((this.side[0] * this.size[0] - width) / 2),
      Math.round((this.side[1] * this.size[1] - height) / 2),
    ];
    this.redraw();
  }

  /** The point stays where it is on the screen. */
  step(by: number, [x, y]: Point = [this.canvas.clientWidth / 2, this.canvas.clientHeight / 2]): void {
    const zoom = this.zooms[this.zooms.indexOf(this.zoom) + by] ?? this.zoom;
    const moved = (corner: number, point: number): number => Math.round(((corner + point) * zoom) / this.zoom - point);
    [this.corner, this.zoom] = [[moved(this.corner[0], x), moved(this.corner[1], y)], zoom];
    this.redraw();
  }

  pan(across: number, down: number): void {
    const within = (wanted: number, axis: 0 | 1, room: number): number =>
      Math.round(Math.max(40 - room, Math.min(this.size[axis] * this.side[axis] - 40, wanted)));
    this.corner = [
      within(this.corner[0] + across, 0, this.canvas.clientWidth),
      within(this.corner[1] + down, 1, this.canvas.clientHeight),
    ];
    this.redraw();
  }

  redraw(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      if (this.canvas.clientWidth > 0) this.draw();
    });
  }

  private draw(): void {
    const { canvas, ground, drawn } = this;
    const [size, pen] = [{ width: canvas.clientWidth, height: canvas.clientHeight }, canvas.getContext("2d") as Pen];
    const view = JSON.stringify([size, this.size, this.zoom, this.corner, this.showsWalls]);
    if (view !== drawn.view) Object.assign(ground.canvas, size);
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    ground.imageSmoothingEnabled = this.zoom >= COARSE && this.zoom < TILE;
    if (this.plan && this.zoom < COARSE) this.drawSketch(this.plan);
    else if (this.plan) this.drawTiles(this.plan, view === drawn.view ? drawn.rows : []);
    else if (view !== drawn.view) this.drawLayers();
    Object.assign(drawn, { view, rows: this.plan?.rows });
    canvas.dataset.view = [...this.corner, this.zoom].join(" ");

    pen.clearRect(0, 0, size.width, size.height);
    pen.drawImage(ground.canvas, 0, 0);
    pen.imageSmoothingEnabled = this.zoom < TILE;
    for (const placement of this.plan?.placements ?? this.reading.placements) this.drawPlacement(pen, placement);
    for (const [at, colour] of [
      [this.cursor, "#fff"],
      [this.chosen, "#ffc53d"],
    ] as const) {
      for (const [lineWidth, strokeStyle] of at
        ? [
            [4, "#000a"],
            [2, colour],
          ]
        : []) {
        Object.assign(pen, { lineWidth, strokeStyle }).strokeRect(...this.box(at ?? [0, 0]));
      }
    }
  }

  private eachSeen(visit: (at: Point) => void, isRowSame?: (y: number) => boolean): void {
    const [[left, top], [right, bottom]] = [
      this.tileAt([0, 0]),
      this.tileAt([this.ground.canvas.width, this.ground.canvas.height]),
    ];
    for (let y = Math.max(0, top); y <= Math.min(this.size[1] - 1, bottom); y++) {
      if (isRowSame?.(y)) continue;
      for (let x = Math.max(0, left); x <= Math.min(this.size[0] - 1, right); x++) visit([x, y]);
    }
  }

  private shade(at: Point): void {
    if (this.showsWalls && !this.isWalkable(at))
      Object.assign(this.ground, { fillStyle: BLOCKED }).fillRect(...this.box(at));
  }

  private drawTiles({ rows }: Plan, before: Plan["rows"]): void {
    const visit = ([x, y]: Point): void => {
      const tile = rows[y]?.[x] ?? 0;
      if (tile === before[y]?.[x]) return;
      Object.assign(this.ground, { fillStyle: "#000" }).fillRect(...this.box([x, y]));
      this.tiles.stamp(this.ground, this.reading.lettering?.legend[tile]?.[1] ?? 0, 0, this.box([x, y]));
      this.shade([x, y]);
    };
    this.eachSeen(visit, (y) => rows[y] === before[y]);
  }

  private drawSketch({ width, rows }: Plan): void {
    const { sketch, drawn, ground } = this;
    if (sketch.canvas.width !== width || sketch.canvas.height !== rows.length || drawn.hasWalls !== this.showsWalls) {
      Object.assign(sketch.canvas, { width, height: rows.length });
      drawn.sketched = [];
    }
    const pixels = new ImageData(width, 1);
    for (const [y, row] of rows.entries()) {
      if (row === drawn.sketched[y]) continue;
      for (const [x, tile] of row.entries()) {
        pixels.data.set(
          this.showsWalls && !this.isWalkable([x, y]) ? [200, 50, 50, 255] : (this.colours[tile] ?? []),
          4 * x,
        );
      }
      sketch.putImageData(pixels, 0, y);
    }
    Object.assign(drawn, { sketched: rows, hasWalls: this.showsWalls });
    ground.clearRect(0, 0, ground.canvas.width, ground.canvas.height);
    ground.drawImage(sketch.canvas, -this.corner[0], -this.corner[1], width * this.zoom, rows.length * this.zoom);
  }

  private drawLayers(): void {
    const [scale, { width, height }] = [TILE / this.zoom, this.ground.canvas];
    const pen = blank(width * scale, height * scale);
    for (const isAbove of [false, true])
      this.tiles.draw(pen, [this.corner[0] * scale, this.corner[1] * scale], isAbove, 0);
    this.ground.drawImage(pen.canvas, 0, 0, width, height);
    this.eachSeen((at) => this.shade(at));
  }

  /** The frame that stands for a sprite: the first of a walking sheet, or a chest when it is shut. */
  private drawSprite(pen: Pen, path: string, [x, y, width, height]: number[]): boolean {
    if (!this.sprites.has(path)) {
      this.sprites.set(path, undefined);
      fetchPicture(workspace.picture(path)).then((picture) => this.sprites.set(path, picture) && this.redraw());
    }
    const picture = this.sprites.get(path);
    if (!picture) return false;
    const isSheet = picture.width >= 3 * this.reading.map.tile_size[0] && picture.height >= picture.width;
    const columns = isSheet
      ? picture.width % 3 === 0 && picture.width % 64 !== 0
        ? 3
        : 4
      : Math.max(1, Math.round(picture.width / picture.height));
    const [across, down] = [picture.width / columns, picture.height / (isSheet ? 4 : 1)];
    const tall = ((width ?? 0) * down) / across;
    pen.drawImage(picture, 0, 0, across, down, x ?? 0, (y ?? 0) + (height ?? 0) - tall, width ?? 0, tall);
    return true;
  }

  private drawPlacement(pen: Pen, placement: Placement): void {
    const { kind, id } = kindOf(placement);
    const [box, [colour, sign]] = [this.box(placement.tiles[0] ?? [0, 0]), MARKS[kind] ?? ["#8a8a99", "?"]];
    const [x, y, side] = box;
    if (x < -side || y < -side || x > pen.canvas.width || y > pen.canvas.height) return;
    const sprite = placement.sprite ?? this.reading.sprites[id];
    const isDrawn = this.zoom >= COARSE && sprite && this.drawSprite(pen, sprite, box);
    Object.assign(pen, { strokeStyle: colour, fillStyle: `${colour}${isDrawn ? "00" : "b0"}`, lineWidth: 2 });
    for (const tile of placement.tiles) {
      pen.fillRect(...this.box(tile));
      pen.strokeRect(...this.box(tile));
    }
    if (isDrawn || this.zoom < COARSE) return;
    Object.assign(pen, {
      fillStyle: "#fff",
      font: `bold ${0.65 * side}px sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    pen.fillText(sign, x + side / 2, y + 0.55 * side);
  }
}
