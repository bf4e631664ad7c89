/** One sound as it plays: a recording or a score, once or in a loop. */

import type { Score } from "../protocol";
import type { Outlet, Synth } from "./synth";

export type Sound = Score | AudioBuffer;

/** Notes are handed to the browser this far ahead, which is longer than a hidden tab's timers sleep. */
const AHEAD_SECONDS = 1.6;
const TOP_UP_MS = 300;

export class Channel {
  private readonly faders: GainNode[];
  private source: AudioBufferSourceNode | undefined;
  private timer: number | undefined;

  constructor(
    private readonly context: AudioContext,
    outlet: Outlet,
    readonly name: string,
  ) {
    this.faders = [outlet.dry, outlet.wet].map((node) => {
      const fader = new GainNode(context);
      fader.connect(node);
      return fader;
    });
  }

  /** Gives its length in seconds. */
  start(sound: Sound, synth: Synth, delaySeconds: number, loops: boolean): number {
    const [dry, wet] = this.faders;
    const start = this.context.currentTime + 0.02 + delaySeconds;
    if (!dry || !wet) return 0;
    if (sound instanceof AudioBuffer) {
      this.source = new AudioBufferSourceNode(this.context, { buffer: sound, loop: loops });
      this.source.connect(dry);
      this.source.start(start);
      return sound.duration;
    }
    const inputs = synth.patch(sound, { dry, wet });
    let done = 0;
    const topUp = (): void => {
      const now = this.context.currentTime - start;
      const [from, until] = [done > 0 ? Math.max(done, now) : 0, Math.max(now, 0) + AHEAD_SECONDS];
      const lastLap = loops ? Math.floor(until / sound.seconds) : 0;
      for (let lap = Math.floor(from / sound.seconds); lap <= lastLap; lap++) {
        const origin = lap * sound.seconds;
        synth.play(sound, inputs, start + origin, from - origin, until - origin);
      }
      done = until;
    };
    topUp();
    this.timer = setInterval(topUp, TOP_UP_MS);
    return sound.seconds + Math.max(0, ...sound.voices.map((voice) => 1.5 * voice.release));
  }

  fadeIn(seconds: number): void {
    const now = this.context.currentTime;
    for (const { gain } of this.faders) gain.setValueAtTime(0, now).setTargetAtTime(1, now, seconds / 4);
  }

  stop(fadeSeconds: number): void {
    for (const { gain } of this.faders) gain.setTargetAtTime(0, this.context.currentTime, fadeSeconds / 4);
    clearInterval(this.timer);
    setTimeout(() => {
      this.source?.stop();
      for (const fader of this.faders) fader.disconnect();
    }, 1500 * fadeSeconds);
  }
}
