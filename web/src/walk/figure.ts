/** Someone on a map, who walks to wherever they are said to be. */

import { headingOf, type Point } from "../grid/chart";
import type { Heading, Walker } from "../protocol";
import { apart, route } from "./route";
import { TILE } from "./tiles";

/** A walk that falls further behind than this many steps of a key hurries. */
const SLACK = 1.2;
const FRAMES_A_TILE = 2;
const LUNGE_MS = 200;

export class Figure {
  /** In tiles. */
  position: Point;
  facing: Heading;
  /** The tiles still to be walked. */
  private ahead: Point[] = [];
  private isScripted = false;
  private walked = 0;
  /** Keeps the legs moving across the instant between two steps. */
  private restSeconds = 1;

  /** In pixels, as it was last drawn. */
  height = TILE;
  private blow: { toward: Point; at: number } | undefined;

  /** `size` is how many tiles wide it is drawn. */
  constructor(public walker: Walker & { size?: number }) {
    [this.position, this.facing] = [[...walker.at], walker.facing];
  }

  get target(): Point {
    return this.ahead.at(-1) ?? this.position;
  }

  get isWalking(): boolean {
    return this.ahead.length > 0;
  }

  isStill(time: number): boolean {
    return this.restSeconds > 0.1 && time > (this.blow?.at ?? 0) + LUNGE_MS;
  }

  /** Goes round whoever is in the way if it can, and otherwise through them. */
  walkTo(to: Point, isWalkable: (at: Point) => boolean, isTaken: (at: Point) => boolean): void {
    const from = this.target;
    if (apart(from, to) === 0) return;
    const arrives = (tiles: Point[]): boolean => String(tiles.at(-1)) === String(to);
    const tests = [(at: Point) => isWalkable(at) && (!isTaken(at) || apart(at, to) === 0), isWalkable];
    const tiles = apart(from, to) === 1 ? [to] : tests.map((test) => route(from, to, test)).find(arrives);
    this.isScripted = (this.isScripted && this.isWalking) || tiles?.length !== 1;
    this.ahead.push(...(tiles ?? [to]));
  }

  lunge(target: Point, time: number): void {
    this.blow = { toward: [Math.sign(target[0] - this.target[0]), Math.sign(target[1] - this.target[1])], at: time };
  }

  follow(walker: Walker): void {
    if (walker.facing !== this.walker.facing || walker.role === "companion") this.facing = walker.facing;
    this.walker = walker;
  }

  update(seconds: number): void {
    const backlog = this.isScripted ? 0 : apart(this.position, this.target) - SLACK;
    let stride = seconds * (this.walker.speed || 5) * (1 + Math.max(0, backlog));
    this.restSeconds = this.isWalking ? 0 : this.restSeconds + seconds;
    for (let next = this.ahead[0]; next && stride > 0; next = this.ahead[0]) {
      const gap: Point = [next[0] - this.position[0], next[1] - this.position[1]];
      const [distance, step] = [Math.hypot(...gap), Math.min(stride, Math.hypot(...gap))];
      if (distance > 0) this.facing = headingOf(gap);
      this.walked += step;
      stride -= step;
      if (step === distance) this.position = this.ahead.shift() ?? next;
      else
        this.position = [this.position[0] + (gap[0] * step) / distance, this.position[1] + (gap[1] * step) / distance];
    }
  }

  /** The row for its heading, and whether that must be mirrored. */
  private row(rows: string[], pose: string): [number, boolean] {
    const headings = this.facing === "west" ? ["west", "east"] : [this.facing];
    const names = [pose, "walk", "idle"].flatMap((pose) => [...headings.map((to) => `${pose}_${to}`), pose]);
    const name = names.find((name) => rows.includes(name)) ?? "";
    return [Math.max(0, rows.indexOf(name)), this.facing === "west" && name.endsWith("_east")];
  }

  /** `left` and `bottom` are the corner of its tile on the screen. */
  draw(pen: CanvasRenderingContext2D, sheet: HTMLCanvasElement, left: number, bottom: number, time: number): void {
    const { frames = 1, rows = [] } = this.walker.sprite ?? {};
    const [isMoving, isRestless] = [this.restSeconds < 0.08, this.walker.role === "hostile"];
    const [row, isMirrored] = this.row(rows, isMoving ? "walk" : "idle");
    const beat = Math.floor(isMoving ? this.walked * FRAMES_A_TILE + 1 : time / 180);
    const cycled = frames === 3 ? ([1, 0, 1, 2][beat % 4] ?? 1) : beat % frames;
    const frame =
      rows.length > 0 && (isMoving || isRestless || rows[row]?.startsWith("idle")) ? cycled : this.walker.frame;
    const [width, height] = [sheet.width / frames, sheet.height / Math.max(1, rows.length)];
    const wide = Math.round(TILE * (this.walker.size ?? 1));
    this.height = Math.round((wide * height) / width);
    const { toward = [0, 0], at = -LUNGE_MS } = this.blow ?? {};
    const thrust = 7 * Math.sin(Math.PI * Math.min(1, Math.max(0, time - at) / LUNGE_MS));
    const [x, y] = [
      Math.round(left + (TILE - wide) / 2 + thrust * toward[0]),
      Math.round(bottom - this.height + thrust * toward[1]),
    ];
    pen.imageSmoothingEnabled = width > wide;
    if (isMirrored) pen.setTransform(-1, 0, 0, 1, 2 * x + wide, 0);
    pen.drawImage(sheet, frame * width, row * height, width, height, x, y, wide, this.height);
    if (isMirrored) pen.resetTransform();
  }
}
