/** Judges the player's hands at one timed action. Times are seconds since it appeared. */

import { type Intent, isHeading } from "../controls";
import type { Heading, Timing } from "../protocol";

const HEADINGS: Heading[] = ["north", "east", "south", "west"];
/** Presses this soon were meant for the text that came before. */
const LEAD_IN = 0.35;
/** A player who never starts has missed. */
const PATIENCE = 5;

export class Trial {
  /** Absent while it goes on. */
  isInTime: boolean | undefined;
  presses = 0;
  readonly sequence: Heading[];
  private startedAt: number | undefined;

  constructor(readonly timing: Timing) {
    const length = timing.kind === "sequence" ? timing.presses : 0;
    this.sequence = Array.from({ length }, () => HEADINGS[Math.floor(Math.random() * HEADINGS.length)] ?? "north");
    this.startedAt = timing.kind === "press" ? LEAD_IN : undefined;
  }

  /** How long its clock runs. */
  get span(): number {
    const { kind, seconds, window } = this.timing;
    return kind === "press" || kind === "hold" ? seconds + 1.5 * window : seconds;
  }

  clock(now: number): number {
    return Math.max(0, now - (this.startedAt ?? now));
  }

  isOnCue(now: number): boolean {
    return Math.abs(this.clock(now) - this.timing.seconds) <= this.timing.window;
  }

  press(intent: Intent, now: number): void {
    const { kind, presses } = this.timing;
    const isMeant = kind === "sequence" ? isHeading(intent) : intent === "confirm";
    if (this.isInTime !== undefined || !isMeant || (kind === "press" && now < LEAD_IN)) return;
    this.startedAt ??= now;
    if (kind === "press") this.isInTime = this.isOnCue(now);
    else if (kind === "sequence" && intent !== this.sequence[this.presses]) this.isInTime = false;
    else if (kind !== "hold" && ++this.presses >= presses) this.isInTime = true;
  }

  /** Called on every frame. */
  tick(now: number, isHeld: boolean): void {
    if (this.isInTime !== undefined) return;
    if (this.startedAt === undefined ? now > PATIENCE : this.clock(now) > this.span) this.isInTime = false;
    else if (this.timing.kind === "hold" && this.startedAt !== undefined && !isHeld) {
      if (this.clock(now) < LEAD_IN / 2 && !this.isOnCue(now)) this.startedAt = undefined;
      else this.isInTime = this.isOnCue(now);
    }
  }
}
