/** Plays what the game asks for, from the player's first input on. */

import { type Game, panelsOf } from "../game";
import { flightSeconds } from "../grid/chart";
import type { Moment, Score, Update } from "../protocol";
import { settings } from "../settings";
import { Channel, type Sound } from "./channel";
import { noise, type Outlet, Synth } from "./synth";

const EFFECT_CHANNELS = 8;
const CROSS_FADE_SECONDS = 1.5;
const CUT_SECONDS = 0.2;
const MOST_PRELOADED = 64;
const MUSIC_LEVEL = 0.5;

/** For a game with no `bump` of its own. */
const BEEP: Score = {
  seconds: 0.1,
  voices: [
    {
      ...{ wave: "square", volume: 0.15, attack: 0.005, decay: 0.1, sustain: 0.7, release: 0.03 },
      ...{ filter: 1200, vibrato: 0, echo: 0, pan: 0, notes: [{ at: 0, length: 0.09, pitch: 57, to: 57 }] },
    },
  ],
};

interface Desk {
  context: AudioContext;
  synth: Synth;
  master: GainNode;
  music: Outlet;
  effects: Outlet;
}

function openDesk(): Desk {
  const context = new AudioContext();
  const [master, limiter] = [new GainNode(context), new DynamicsCompressorNode(context, { threshold: -8 })];
  const room = new ConvolverNode(context, { buffer: noise(context, 1.8, 2, 3) });
  room.connect(limiter).connect(master).connect(context.destination);
  const quietly = (node: AudioNode): AudioNode => {
    const level = new GainNode(context, { gain: MUSIC_LEVEL });
    level.connect(node);
    return level;
  };
  const music = { dry: quietly(limiter), wet: quietly(room) };
  return { context, synth: new Synth(context), master, music, effects: { dry: limiter, wet: room } };
}

export class Mixer {
  private desk: Desk | undefined;
  private track: Channel | undefined;
  /** Played in place of the scene's music, until the next scene. `null` is silence. */
  private interlude: string | null | undefined;
  private playing: Channel[] = [];
  private readonly sounds = new Map<string, Promise<Sound | undefined>>();

  constructor(private readonly game: Game) {
    for (const input of ["pointerdown", "pointerup", "keydown"]) addEventListener(input, () => this.wake(), true);
    game.watch((update) => this.hear(update));
    settings.watch(() => this.adjust());
  }

  interpose(music: string | null): void {
    this.interlude = music;
    this.followMusic();
  }

  /** Plays one of the game's effects, if it has it. */
  cue(name: string): void {
    if (this.game.effects.includes(name)) this.effect(name, 0);
  }

  private wake(): void {
    if (!this.desk) {
      this.desk = openDesk();
      this.adjust();
      this.preload();
    }
    if (this.desk.context.state === "suspended") this.desk.context.resume();
  }

  private adjust(): void {
    if (this.desk) this.desk.master.gain.value = settings.isMuted ? 0 : settings.volume ** 2;
    this.followMusic();
  }

  private preload(): void {
    for (const name of this.desk ? this.game.effects.slice(0, MOST_PRELOADED) : []) {
      this.load(this.game.asset("sfx", name));
    }
  }

  private hear(update: Update | undefined): void {
    if (update?.kind === "welcome") this.preload();
    if (update?.kind === "achieved") this.cue("achievement");
    if (update?.kind === "refusal") this.effect("bump", 0);
    if (update?.kind !== "scene") return;
    this.interlude = undefined;
    this.followMusic();
    let delay = 0;
    for (const moment of update.moments) delay += this.play(moment, delay);
  }

  /** Gives how long the sounds after it should wait. */
  private play(moment: Moment, delay: number): number {
    if (moment.kind === "flight") return flightSeconds(moment) + 0.15;
    if (moment.kind === "sound") this.effect(moment.name, delay);
    else if (moment.kind === "hush") this.hush((channel) => moment.name === "" || channel.name === moment.name);
    return 0;
  }

  private hush(isMeant: (channel: Channel) => boolean): void {
    for (const channel of this.playing.filter(isMeant)) channel.stop(0.05);
    this.playing = this.playing.filter((channel) => !isMeant(channel));
  }

  private async effect(name: string, delay: number): Promise<void> {
    if (!this.desk || settings.isMuted) return;
    const [{ context, effects, synth }, oldest] = [this.desk, this.playing.at(-EFFECT_CHANNELS)];
    const channel = new Channel(context, effects, name);
    this.hush((other) => other === oldest);
    this.playing.push(channel);
    const sound = this.game.effects.includes(name) ? await this.load(this.game.asset("sfx", name)) : BEEP;
    const seconds = sound && this.playing.includes(channel) ? channel.start(sound, synth, delay, false) : 0;
    setTimeout(() => this.hush((other) => other === channel), 1000 * (delay + seconds + 0.2));
  }

  private async followMusic(): Promise<void> {
    const { interlude, game } = this;
    const name = interlude === undefined ? game.scene?.view.music : interlude;
    const isSudden = interlude !== undefined || (game.scene && panelsOf(game.scene, "arena").length > 0);
    const seconds = isSudden ? CUT_SECONDS : CROSS_FADE_SECONDS;
    const address = name && !settings.isMuted ? this.game.asset("music", name) : undefined;
    if (!this.desk || address === this.track?.name) return;
    this.track?.stop(seconds);
    const track = address ? new Channel(this.desk.context, this.desk.music, address) : undefined;
    this.track = track;
    const sound = address && (await this.load(address));
    if (sound && track && track === this.track) {
      track.fadeIn(seconds);
      track.start(sound, this.desk.synth, 0, true);
    }
  }

  /** A sound that cannot be fetched or decoded is left out, and tried again next time. */
  private load(address: string): Promise<Sound | undefined> {
    const read = async (): Promise<Sound | undefined> => {
      const response = await this.game.origin.fetch(address);
      if (response.headers.get("content-type") === "application/json") return response.json();
      return this.desk?.context.decodeAudioData(await response.arrayBuffer());
    };
    const forget = (): undefined => void this.sounds.delete(address);
    const sound = this.sounds.get(address) ?? read().catch(forget);
    this.sounds.set(address, sound);
    return sound;
  }
}
