/** The games that this browser keeps, each as the server's token and a card that says what is in it. */

import { billing } from "./billing";
import type { Card, Roster } from "./protocol";
import { recall, recallKeys, remember } from "./storage";

/** A longer gap between two commands is a break, and no part of the time played. */
const LONGEST_THOUGHT_SECONDS = 120;
const GAME_KEY = `talewright:${billing.home}`;
const FILE_KEY = /^talewright:(\/play\/[^/]+\/)(?:#(\d+))?$/;

export class SaveFile {
  readonly key: string;
  private touchedAt = performance.now();

  /** They count from 1, which is also the only file of a game with no title screen. */
  constructor(
    readonly number: number,
    readonly path = billing.home,
  ) {
    this.key = `talewright:${path}${number === 1 ? "" : `#${number}`}`;
  }

  /** Those of every game on this server. */
  static all(): SaveFile[] {
    const found = recallKeys().map((key) => FILE_KEY.exec(key));
    return found.flatMap((parts) => (parts ? [new SaveFile(Number(parts[2] ?? 1), parts[1])] : []));
  }

  /** The one that this tab had open before it was reloaded. */
  static lastOpen(count: number): SaveFile | undefined {
    const number = Number(recall(GAME_KEY, "sessionStorage"));
    return number >= 1 && number <= count ? new SaveFile(number) : undefined;
  }

  static noteOpen(file: SaveFile | undefined): void {
    remember(GAME_KEY, file ? String(file.number) : null, "sessionStorage");
  }

  get token(): string | null {
    return recall(this.key);
  }

  get card(): Card | undefined {
    try {
      const card = JSON.parse(recall(`${this.key}:card`) ?? "");
      if (Array.isArray(card.party) && Number.isFinite(card.seconds)) return card;
    } catch {}
    return undefined;
  }

  /** Says whether it was kept. */
  write(token: string): boolean {
    return remember(this.key, token);
  }

  /** A scene with no roster keeps the party that the card has, if it follows on from that card. */
  label(place: string, roster: Roster | undefined, isTurn: boolean): void {
    const [old, now] = [this.card, performance.now()];
    const party = roster?.members.map((one) => ({
      name: one.name,
      class: one.class,
      level: one.level,
      portrait: one.portrait,
    }));
    const seconds = (old?.seconds ?? 0) + Math.min(LONGEST_THOUGHT_SECONDS, (now - this.touchedAt) / 1000);
    this.touchedAt = now;
    remember(
      `${this.key}:card`,
      JSON.stringify({ place, party: party ?? (isTurn ? old?.party : undefined) ?? [], seconds } satisfies Card),
    );
  }

  erase(): void {
    remember(this.key, null);
    remember(`${this.key}:card`, null);
  }
}
