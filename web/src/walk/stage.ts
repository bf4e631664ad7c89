/** What the panels of a turn-based map and a real-time one have in common. */

import type { ComponentChildren } from "preact";
import type { Mixer } from "../audio/mixer";
import type { Game } from "../game";
import type { Scene, Walk } from "../protocol";

export interface StageProps {
  game: Game;
  mixer: Mixer;
  scene: Scene;
  walk: Walk;
  children: ComponentChildren;
}

export const gains = (scene: Scene): string[] =>
  scene.received.map(([name, amount]) => `${amount > 0 ? "+" : "−"}${Math.abs(amount)} ${name}`);

/** Gives the function that stops it. */
export function everyFrame(draw: (now: number) => void): () => void {
  const tick = (now: number): void => {
    draw(now);
    frame = requestAnimationFrame(tick);
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}
