/** Turns held keys and clicks into steps, at the pace of a walk, and supplies the time while the player stands still. */

import { controls } from "../controls";
import type { Game } from "../game";
import { headingOf, OFFSETS, type Point } from "../grid/chart";
import type { Heading, Walk, Walker } from "../protocol";
import { apart, route } from "./route";
import type { Screen } from "./screen";

/** A game that has been left alone stops asking its server for time. */
const IDLE_MS = 300_000;

export class Pilot {
  /** Whether the refusal of the last command would say only what the player can see. */
  isRefusalPlain = false;
  /** A tile, or the id of someone to walk up to. */
  private goal: Point | string | undefined;
  private tapped: Heading | undefined;
  private isConfirming = false;
  private stepAt = 0;
  private waitAt = 0;
  private stirredAt = performance.now();

  constructor(
    private readonly game: Game,
    private readonly screen: Screen,
    private readonly bump: () => void,
  ) {}

  /** A press that is over before the next step is due still counts. */
  tap(heading: Heading): void {
    [this.tapped, this.goal] = [heading, undefined];
  }

  confirm(): void {
    this.isConfirming = true;
  }

  goTo(walk: Walk, at: Point): void {
    this.goal = bodyAt(walk, at)?.id ?? at;
  }

  stop(): void {
    [this.goal, this.tapped, this.isConfirming, this.screen.marker] = [undefined, undefined, false, undefined];
  }

  /** Called on every frame in which the player is free to move. */
  steer(walk: Walk, now: number): void {
    const [[you], stepMs] = [walk.walkers, walk.step_ticks * walk.tick_ms];
    if (!you || this.game.pending > 0 || this.game.isCutOff || now < this.stepAt) return;
    const [tapped, isConfirming] = [this.tapped, this.isConfirming];
    [this.tapped, this.isConfirming] = [undefined, false];
    const heading = tapped ?? controls.heading ?? this.towardGoal(walk, you);
    if (heading || isConfirming) this.stirredAt = now;
    if (isConfirming && bodyAt(walk, ahead(you.at, you.facing))) this.send("talk", false);
    else if (heading && this.step(walk, you, heading, tapped !== undefined || this.goal !== undefined)) {
      // Keeping to the beat makes a held key one smooth walk.
      this.stepAt = (now - this.stepAt < stepMs / 4 ? this.stepAt : now) + stepMs;
      this.waitAt = this.stepAt + stepMs / 4;
    } else if (
      walk.is_lively &&
      this.game.pending === 0 &&
      now >= this.waitAt &&
      document.hasFocus() &&
      now - this.stirredAt < IDLE_MS
    ) {
      this.waitAt = now + stepMs;
      this.send(`wait ${walk.step_ticks}`, true);
    }
  }

  private send(command: string, isRefusalPlain: boolean): void {
    this.isRefusalPlain = isRefusalPlain;
    this.game.command(command);
  }

  /** Says whether it takes the time of a step. A key that is only held does not go on pushing. */
  private step(walk: Walk, you: Walker, heading: Heading, isFresh: boolean): boolean {
    const to = ahead(you.at, heading);
    const there = walk.walkers.find(({ at, role }) => role !== "companion" && apart(at, to) === 0);
    const isClear = there ? there.role !== "solid" : this.screen.tiles?.isWalkable(to);
    if (!isClear && you.facing === heading && !(isFresh && there)) {
      if (isFresh) this.bump();
      return false;
    }
    if (isClear && !there) this.screen.anticipate(heading);
    if (there?.role === "door") this.goal = undefined;
    this.send(`move ${heading}`, there?.role !== "door");
    return isClear === true;
  }

  private towardGoal(walk: Walk, you: Walker): Heading | undefined {
    const { goal } = this;
    const to =
      typeof goal === "string" ? walk.walkers.find(({ id, role }) => id === goal && role !== "companion")?.at : goal;
    this.screen.marker = to;
    if (!to) return void this.stop();
    const toward = (at: Point): Heading => headingOf([at[0] - you.at[0], at[1] - you.at[1]]);
    if (typeof goal === "string" && apart(to, you.at) === 1) {
      if (you.facing !== toward(to)) return void this.send(`face ${toward(to)}`, true);
      this.stop();
      return void this.send("talk", false);
    }
    const taken = new Set(walk.walkers.filter(({ role }) => role !== "companion").map(({ at }) => String(at)));
    const isOpen = (at: Point): boolean =>
      (apart(at, to) === 0 && typeof goal === "string") ||
      (this.screen.tiles?.isWalkable(at) === true && (apart(at, to) === 0 || !taken.has(String(at))));
    const [next] = route(you.at, to, isOpen);
    return next ? toward(next) : void this.stop();
  }
}

export function ahead([x, y]: Point, heading: Heading): Point {
  return [x + OFFSETS[heading][0], y + OFFSETS[heading][1]];
}

export function bodyAt(walk: Walk, tile: Point): Walker | undefined {
  return walk.walkers.find(({ at, role }) => (role === "solid" || role === "hostile") && apart(at, tile) === 0);
}
