/** Plays a battle's beats one after another, and holds what the screen shows meanwhile. */

import type { Mixer } from "../audio/mixer";
import { type Performer, panelsOf } from "../game";
import type { Arena, Beat, BeatKind, Combatant, Scene } from "../protocol";
import { settings } from "../settings";

const LINES_SHOWN = 4;
const MS_A_LETTER = 16;
const BRISK_SHARE = 0.4;
/** How long each lasts, besides the time to read it. */
const BEAT_MS: Record<BeatKind, number> = {
  ...{ say: 450, act: 200, hit: 250, critical: 400, heal: 250, status: 250, fall: 350, arrive: 350 },
  ...{ phase: 1500, victory: 900, defeat: 1300, escape: 500, reward: 250 },
};

/** A beat that is being shown on someone. */
export interface Flourish {
  id: number;
  beat: Beat;
}

export class Show implements Performer {
  combatants: Combatant[] = [];
  background: string | null = null;
  lines: { id: number; text: string; kind: BeatKind | "level-up" }[] = [];
  flourishes: Flourish[] = [];
  /** The key of whoever is making a move. */
  acting: number | null = null;
  isPlaying = false;
  /** Whether it goes on only at the player's word. */
  isWaiting = false;

  private count = 0;
  private isCut = false;
  private wake = (): void => {};

  constructor(
    private readonly mixer: Mixer,
    private readonly redraw: () => void,
  ) {}

  get isWon(): boolean {
    return this.lines[0]?.kind === "victory";
  }

  /** Shows the battle as it stands. */
  settle(arena: Arena): void {
    [this.combatants, this.background, this.acting] = [arena.combatants, arena.background, arena.acting];
  }

  /** The words with which the story starts a fight. */
  async introduce(texts: string[]): Promise<void> {
    await this.play(texts.map(narration), false);
  }

  async perform(scene: Scene): Promise<void> {
    const beats = scene.moments.flatMap((moment) => (moment.kind === "beat" ? [moment.beat] : []));
    const [arena] = panelsOf(scene, "arena");
    const isWon = beats.some((beat) => beat.kind === "victory");
    await this.play(beats, isWon);
    if (!arena) return;
    if (isWon || beats.length === 0) this.flourishes = [];
    this.settle(arena);
    if (isWon) this.lines = [];
    await this.introduce([...scene.notes, ...scene.told]);
    // A move that waits for its timing goes on in the next scene.
    if (!arena.timing) this.lines = [];
  }

  hurry(): void {
    this.wake();
  }

  cutShort(): void {
    this.isCut = true;
    this.wake();
  }

  private async play(beats: Beat[], waitsAtEnd: boolean): Promise<void> {
    if (beats.length === 0) return;
    [this.isPlaying, this.isCut] = [true, false];
    for (const beat of beats) {
      if (this.isCut) break;
      this.begin(beat);
      await this.pause((BEAT_MS[beat.kind] + MS_A_LETTER * beat.text.length) * (settings.isBrisk ? BRISK_SHARE : 1));
    }
    this.isWaiting = waitsAtEnd && !this.isCut;
    if (this.isWaiting) await this.pause(undefined);
    [this.isPlaying, this.isWaiting] = [false, false];
    this.redraw();
  }

  private begin(beat: Beat): void {
    const [{ kind, text, subject }, id] = [beat, this.count++];
    if (kind === "act" || kind === "victory") [this.lines, this.acting] = [[], subject?.key ?? null];
    if (text) this.lines = [...this.lines, { id, text, kind: beat.sound === "level-up" ? beat.sound : kind }];
    if (!this.isWon) this.lines = this.lines.slice(-LINES_SHOWN);
    if (subject) {
      const others = this.combatants.filter(({ key }) => key !== subject.key);
      this.combatants = [...others, subject].sort((a, b) => a.key - b.key);
      this.flourishes = [...this.flourishes, { id, beat }].slice(-8);
    }
    this.background = beat.background ?? this.background;
    if (beat.sound) this.mixer.cue(beat.sound);
    if (beat.music) this.mixer.interpose(beat.music);
  }

  private pause(ms: number | undefined): Promise<void> {
    this.redraw();
    return new Promise((resolve) => {
      const timer = ms === undefined ? undefined : setTimeout(resolve, ms);
      this.wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

function narration(text: string): Beat {
  return {
    kind: "say",
    text,
    subject: null,
    amount: null,
    animation: null,
    sound: null,
    music: null,
    background: null,
  };
}
