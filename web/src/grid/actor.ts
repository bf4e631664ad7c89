/** A figure on the board, which walks to wherever it is said to be. */

import { Sprite } from "pixi.js";
import type { Figure, Heading } from "../protocol";
import { headingOf, OFFSETS, type Point } from "./chart";
import type { Textures } from "./textures";

const CELLS_A_SECOND = 6;
const FRAMES_A_SECOND: Record<string, number> = { idle: 5, walk: 12, shoot: 10 };
/** These stay on their last frame. */
const PLAYED_ONCE = ["fall", "shoot"];
const SHOT_SECONDS = 0.45;
const BUMP_SECONDS = 0.16;

export class Actor {
  readonly sprite = new Sprite({ anchor: 0.5 });
  /** In cells, counted on past the edge of a grid that wraps. */
  position: Point;
  /** Where in its cell it stands, so that two in one cell can both be seen. */
  stance: Point = [0, 0];

  private facing: Heading = "south";
  private pose = "";
  private poseSeconds = 0;
  private gesture: { kind: "shoot" | "bump"; seconds: number } | undefined;

  constructor(
    public figure: Figure,
    public target: Point,
  ) {
    this.position = [...target];
  }

  act(kind: "shoot" | "bump", heading: Heading): void {
    this.facing = heading;
    this.gesture = { kind, seconds: kind === "shoot" ? SHOT_SECONDS : BUMP_SECONDS };
    this.pose = "";
  }

  /** Says whether it is still on its way. */
  private walk(seconds: number): boolean {
    const gap: Point = [this.target[0] - this.position[0], this.target[1] - this.position[1]];
    const distance = Math.hypot(...gap);
    if (distance === 0) return false;
    // It hurries when it has fallen behind the player's keys.
    const part = distance > 4 ? 1 : Math.min(1, (seconds * CELLS_A_SECOND * Math.max(1, distance ** 2)) / distance);
    this.facing = headingOf(gap);
    this.position =
      part === 1 ? [...this.target] : [this.position[0] + gap[0] * part, this.position[1] + gap[1] * part];
    return true;
  }

  update(seconds: number, side: number, textures: Textures, isStill: boolean): void {
    const isWalking = this.walk(isStill ? 1 : seconds);
    if (this.gesture) this.gesture.seconds -= seconds;
    if (this.gesture && this.gesture.seconds <= 0) this.gesture = undefined;
    const pose = this.gesture?.kind === "shoot" ? "shoot" : isWalking ? "walk" : this.figure.pose;
    this.poseSeconds = pose === this.pose ? this.poseSeconds + seconds : 0;
    this.pose = pose;

    const { sprite: sheet, size, symbol } = this.figure;
    const [row, isMirrored] = this.row(sheet?.rows ?? []);
    const frames = sheet ? (textures.frames(sheet)?.[row] ?? []) : [textures.plainFigure(symbol)];
    const step = isStill ? frames.length - 1 : Math.floor(this.poseSeconds * (FRAMES_A_SECOND[pose] ?? 7));
    const texture = frames[PLAYED_ONCE.includes(pose) ? Math.min(step, frames.length - 1) : step % frames.length];
    this.sprite.visible = texture !== undefined;
    if (!texture) return;
    this.sprite.texture = texture;
    const scale = ((sheet ? size : Math.min(size, 0.55)) * side) / texture.width;
    this.sprite.scale.set(isMirrored ? -scale : scale, scale);

    const nudge = this.gesture?.kind === "bump" ? 0.1 * Math.sin((Math.PI * this.gesture.seconds) / BUMP_SECONDS) : 0;
    const [[x, y], [aside, back], [across, down]] = [this.position, this.stance, OFFSETS[this.facing]];
    // A figure that stands has its feet in the middle of the cell.
    const lift = sheet && sheet.rows.length > 0 ? 0.18 * size : 0;
    this.sprite.position.set((x + 0.5 + aside + across * nudge) * side, (y + 0.5 + back + down * nudge - lift) * side);
    this.sprite.zIndex = size >= 1 ? -1e6 : y + back + (lift > 0 ? 0.5 : 0);
  }

  /** The row that comes nearest to its pose and its heading, and whether that must be mirrored. */
  private row(rows: string[]): [number, boolean] {
    const headings = this.facing === "west" ? ["west", "east"] : [this.facing];
    const named = (pose: string): string[] => [...headings.map((to) => `${pose}_${to}`), pose, `${pose}_south`];
    const name = [...named(this.pose), ...named("idle")].find((name) => rows.includes(name)) ?? "";
    return [Math.max(0, rows.indexOf(name)), this.facing === "west" && name.endsWith("_east")];
  }
}
