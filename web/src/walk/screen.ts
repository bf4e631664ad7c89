/** The picture of a map: its layers, its figures, the camera and the fades between maps. */

import type { Game } from "../game";
import { OFFSETS, type Point } from "../grid/chart";
import type { Heading, Walk } from "../protocol";
import { Figure } from "./figure";
import { apart } from "./route";
import { drawBeacon, drawName } from "./signs";
import { fetchPicture, TILE, Tiles } from "./tiles";

/** In the map's pixels. The other side follows the shape that the style sheet gives the canvas. */
const SHORTER_SIDE = 480;
const LONGEST_FRAME_SECONDS = 0.1;
/** Water and idle poses need few frames, and a phone's battery is spared the rest. */
const RESTING_FRAME_MS = 80;
const FADE_SECONDS = 0.22;
const RETRY_MS = 1000;

const isInFrontOf = ([x, y]: Point, door: Point): boolean =>
  Math.abs(x - door[0]) <= 2 && y > door[1] && y <= door[1] + 3;

export class Screen {
  tiles: Tiles | undefined;
  /** Where a click has sent the player. */
  marker: Point | undefined;
  private figures = new Map<string, Figure>();
  private shown: { address: string; walk: Walk } | undefined;
  /** What comes after the fade. */
  private next: { address: string; walk: Walk; tiles?: Tiles } | undefined;
  darkness = 1;
  size: Point = [0, 0];
  private movedAt = performance.now();
  private paintedAt = 0;
  private corner: Point = [0, 0];
  private readonly maps = new Map<string, Promise<Tiles>>();
  private readonly sheets = new Map<string, HTMLCanvasElement | undefined>();

  constructor(
    private readonly game: Game,
    private readonly pen: CanvasRenderingContext2D,
  ) {}

  /** The player cannot move while it does. */
  get isFading(): boolean {
    return this.next !== undefined || this.darkness > 0.5;
  }

  get hero(): Figure | undefined {
    return this.figures.get("you");
  }

  figure(id: string): Figure | undefined {
    return this.figures.get(id);
  }

  /** Whether the player is where a box at the foot of the picture would hide them. */
  get isHeroLow(): boolean {
    return ((this.hero?.target[1] ?? 0) + 1) * (this.tiles?.rowHeight ?? TILE) - this.corner[1] > 0.7 * this.size[1];
  }

  show(walk: Walk, isTurn: boolean): void {
    const [address, [you]] = [this.game.asset("map", walk.map), walk.walkers];
    const was = this.shown?.walk.walkers[0];
    const hasJumped = you && was && apart(you.at, was.at) > 0 && (you.speed === 0 || !isTurn);
    for (const { sprite } of walk.walkers) if (sprite) this.sheet(sprite.image);
    if (!this.next && address === this.shown?.address && !hasJumped) this.place(address, walk);
    else this.fadeTo(address, walk);
  }

  /** Starts the player's step before the game has answered. */
  anticipate(heading: Heading): void {
    const [hero, [across, down]] = [this.hero, OFFSETS[heading]];
    hero?.walkTo(
      [hero.target[0] + across, hero.target[1] + down],
      () => true,
      () => false,
    );
  }

  /** Takes back a step that the game did not allow. */
  correct(): void {
    if (this.shown && !this.next) this.place(this.shown.address, this.shown.walk);
  }

  /** The point of the map, in tiles, that is under the pointer. */
  spotUnder({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.pen.canvas.getBoundingClientRect();
    const [x, y] = [((clientX - left) * this.size[0]) / width, ((clientY - top) * this.size[1]) / height];
    return [(x + this.corner[0]) / TILE, (y + this.corner[1]) / (this.tiles?.rowHeight ?? TILE)];
  }

  tileUnder(event: MouseEvent): Point {
    return this.spotUnder(event).map(Math.floor) as Point;
  }

  pixel([x, y]: Point): Point {
    return [Math.round(x * TILE) - this.corner[0], Math.round(y * (this.tiles?.rowHeight ?? TILE)) - this.corner[1]];
  }

  private fadeTo(address: string, walk: Walk): void {
    const next: typeof this.next = { address, walk };
    const fetched = walk.generated
      ? Tiles.of(this.game, walk.generated)
      : (this.maps.get(address) ??
        this.game.origin.fetch(address).then(async (answer) => Tiles.of(this.game, await answer.json())));
    // There is no end to generated maps, so none is kept.
    if (!walk.generated) this.maps.set(address, fetched);
    this.next = next;
    fetched.then(
      (tiles) => Object.assign(next, { tiles }),
      () => {
        this.maps.delete(address);
        setTimeout(() => this.next === next && this.fadeTo(address, walk), RETRY_MS);
      },
    );
  }

  private place(address: string, walk: Walk): void {
    const [before, tiles] = [this.figures, this.tiles];
    const taken = new Set(walk.walkers.map(({ at }) => String(at)));
    this.shown = { address, walk };
    this.figures = new Map();
    for (const walker of walk.walkers) {
      // One who joins or leaves the party is the same figure.
      const figure = (this.figures.has(walker.id) ? undefined : before.get(walker.id)) ?? new Figure(walker);
      figure.follow(walker);
      figure.walkTo(
        walker.at,
        (at) => tiles?.isWalkable(at) ?? false,
        (at) => taken.has(String(at)),
      );
      this.figures.set(this.figures.has(walker.id) ? `${walker.id} ${this.figures.size}` : walker.id, figure);
    }
  }

  private sheet(image: string): HTMLCanvasElement | undefined {
    const address = this.game.picture(image);
    if (!this.sheets.has(address)) {
      this.sheets.set(address, undefined);
      fetchPicture(address).then((sheet) => this.sheets.set(address, sheet));
    }
    return this.sheets.get(address);
  }

  private fit(): void {
    const { canvas } = this.pen;
    const shown: Point = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    // The page's pixels are whole, and without the rounding 640 could come out as 639.
    this.size = shown.map((side) => 4 * Math.round((side * SHORTER_SIDE) / Math.min(...shown) / 4)) as Point;
    if (canvas.width === this.size[0] && canvas.height === this.size[1]) return;
    [canvas.width, canvas.height] = this.size;
    this.paintedAt = 0;
  }

  draw(time: number): void {
    const seconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, time - this.movedAt) / 1000);
    this.movedAt = time;
    this.fit();
    this.darkness = Math.min(1, Math.max(0, this.darkness + (this.next ? seconds : -seconds) / FADE_SECONDS));
    if (this.darkness === 1 && this.next?.tiles) {
      [this.tiles, this.figures] = [this.next.tiles, new Map()];
      this.place(this.next.address, this.next.walk);
      this.next = undefined;
    }
    for (const figure of this.figures.values()) figure.update(seconds);
    const isResting = this.darkness === 0 && [...this.figures.values()].every((figure) => figure.isStill(time));
    if (!isResting || time > this.paintedAt + RESTING_FRAME_MS) this.paint(time);
  }

  private paint(time: number): void {
    this.paintedAt = time;
    const { pen, tiles, hero } = this;
    pen.fillStyle = `rgb(${tiles?.map.background?.join(" ") ?? "0 0 0"})`;
    pen.fillRect(0, 0, ...this.size);
    if (!tiles || !hero) return;
    const [side, count]: [Point, Point] = [
      [TILE, tiles.rowHeight],
      [tiles.map.width, tiles.map.height],
    ];
    const follow = (axis: 0 | 1): number => {
      const [spare, wanted] = [
        count[axis] * side[axis] - this.size[axis],
        (hero.position[axis] + 0.5) * side[axis] - this.size[axis] / 2,
      ];
      return Math.round(spare <= 0 ? spare / 2 : Math.min(spare, Math.max(0, wanted)));
    };
    this.corner = [follow(0), follow(1)];
    pen.imageSmoothingEnabled = tiles.scale < 1;
    tiles.draw(pen, this.corner, false, time);
    const onScreen = ([x, y]: Point): Point => this.pixel([x, y + 1]);
    if (this.marker) this.mark(...onScreen(this.marker), side[1], time);
    const depth = ({ position, walker }: Figure): number =>
      position[1] + (walker.id === "you" ? 0.01 : 0) - (walker.role === "door" || walker.role === "litter" ? 1 : 0);
    for (const figure of [...this.figures.values()].sort((a, b) => depth(a) - depth(b))) {
      if (figure.walker.is_drawn) this.drawFigure(figure, ...onScreen(figure.position), tiles, time);
    }
    pen.imageSmoothingEnabled = tiles.scale < 1;
    tiles.draw(pen, this.corner, true, time);
    if (this.shown?.walk.generated && this.shown.walk.is_free) {
      const { walkers, beacon } = this.shown.walk;
      const isInland = ([x, y]: Point): boolean => x > 0 && y > 0 && x < count[0] - 1 && y < count[1] - 1;
      const door = walkers.find(({ role, at }) => role === "door" && isInland(at) && isInFrontOf(hero.target, at));
      if (door) drawName(pen, door.label, this.pixel([door.at[0] + 0.5, door.at[1] - 0.4]));
      const led = beacon && [...this.figures.values()].find(({ walker }) => apart(walker.at, beacon) === 0);
      const [x, y] = led?.position ?? beacon ?? [];
      if (x !== undefined && y !== undefined) drawBeacon(pen, this.pixel([x + 0.5, y]), this.size, time);
    }
    if (this.darkness > 0) {
      pen.fillStyle = `rgb(0 0 0 / ${this.darkness})`;
      pen.fillRect(0, 0, ...this.size);
    }
  }

  private mark(left: number, bottom: number, height: number, time: number): void {
    const inset = 3 + Math.round(Math.sin(time / 110));
    Object.assign(this.pen, { strokeStyle: "#fffc", lineWidth: 2 });
    this.pen.strokeRect(left + inset, bottom - height + inset, TILE - 2 * inset, height - 2 * inset);
  }

  private drawFigure(figure: Figure, left: number, bottom: number, tiles: Tiles, time: number): void {
    const { pen } = this;
    const { sprite, stamp, symbol } = figure.walker;
    const [sheet, size] = [sprite && this.sheet(sprite.image), tiles.map.stamps[stamp ?? -1]?.size];
    if (sheet) figure.draw(pen, sheet, left, bottom, time);
    else if (size && stamp !== null) {
      tiles.stamp(pen, stamp, time, [
        left,
        bottom - size[1] * tiles.scale,
        size[0] * tiles.scale,
        size[1] * tiles.scale,
      ]);
    } else if (!sprite) {
      Object.assign(pen, { fillStyle: "#16151f", font: "bold 18px sans-serif", textAlign: "center" });
      pen.beginPath();
      pen.arc(left + TILE / 2, bottom - TILE / 2, 13, 0, 2 * Math.PI);
      pen.fill();
      pen.fillStyle = "#f1eadb";
      pen.fillText(symbol, left + TILE / 2, bottom - 10);
    }
  }
}
