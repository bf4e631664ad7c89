/** What a player has chosen for every game in this browser. */

import { recall, remember } from "./storage";

const KEYS = { volume: "volume", isMuted: "muted", isTimed: "timed", isBrisk: "brisk" } as const;

const stored = (name: keyof typeof KEYS): string | null => recall(`talewright:${KEYS[name]}`);

class Settings {
  volume = Math.min(1, Math.max(0, Number(stored("volume") ?? 0.7) || 0));
  isMuted = stored("isMuted") === "true";
  /** Whether battles test the player's timing. */
  isTimed = stored("isTimed") !== "false";
  /** Whether battles are told at a faster pace. */
  isBrisk = stored("isBrisk") === "true";

  private readonly watchers = new Set<() => void>();

  change(changes: Partial<Pick<Settings, keyof typeof KEYS>>): void {
    Object.assign(this, changes);
    for (const name of Object.keys(changes) as (keyof typeof KEYS)[]) {
      remember(`talewright:${KEYS[name]}`, String(this[name]));
    }
    for (const watcher of this.watchers) watcher();
  }

  /** Gives the function that stops the watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export const settings = new Settings();
