/** Turns the notes of a score into sound. */

import type { Note, Score, Voice, Wave } from "../protocol";

/** Where a sound goes: straight out, and into the room's echo. */
export interface Outlet {
  dry: AudioNode;
  wet: AudioNode;
}

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** Each partial of a bell: its ratio to the note, and its loudness. */
const BELL: [number, number][] = [
  [1, 0.7],
  [2.76, 0.2],
  [5.4, 0.08],
];
const VIBRATO_HERTZ = 5.5;

export function noise(context: BaseAudioContext, seconds: number, channels: number, fade: number): AudioBuffer {
  const buffer = context.createBuffer(channels, seconds * context.sampleRate, context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let at = 0; at < samples.length; at++)
      samples[at] = (2 * Math.random() - 1) * (1 - at / samples.length) ** fade;
  }
  return buffer;
}

export class Synth {
  private readonly hiss: AudioBuffer;
  private readonly pulse: PeriodicWave;

  constructor(private readonly context: BaseAudioContext) {
    this.hiss = noise(context, 1, 1, 0);
    const cosines = Array.from({ length: 32 }, (_, n) => (n === 0 ? 0 : Math.sin((n * Math.PI) / 4) / n));
    this.pulse = context.createPeriodicWave(cosines, new Float32Array(cosines.length));
  }

  /** The node that each voice's notes go into. */
  patch(score: Score, outlet: Outlet): AudioNode[] {
    return score.voices.map((voice) => {
      const panner = new StereoPannerNode(this.context, { pan: voice.pan });
      panner.connect(outlet.dry);
      if (voice.echo > 0) panner.connect(new GainNode(this.context, { gain: voice.echo })).connect(outlet.wet);
      if (voice.filter === 0) return panner;
      const filter = new BiquadFilterNode(this.context, { type: "lowpass", frequency: voice.filter });
      filter.connect(panner);
      return filter;
    });
  }

  /** Plays the notes that start between two times of the score, which itself starts at `origin`. */
  play(score: Score, inputs: AudioNode[], origin: number, from: number, until: number): void {
    score.voices.forEach((voice, index) => {
      const input = inputs[index];
      for (const note of voice.notes) {
        if (input && note.at >= from && note.at < until) this.strike(voice, note, origin + note.at, input);
      }
    });
  }

  private strike(voice: Voice, note: Note, start: number, input: AudioNode): void {
    const envelope = new GainNode(this.context, { gain: 0 });
    const [attack, end] = [Math.min(Math.max(voice.attack, 0.002), note.length), start + note.length];
    // A target is all but met after four of its time constants.
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(voice.volume, start + attack);
    envelope.gain.setTargetAtTime(voice.volume * voice.sustain, start + attack, Math.max(voice.decay, 0.01) / 4);
    envelope.gain.setTargetAtTime(0, Math.max(end, start + attack) + 0.001, Math.max(voice.release, 0.01) / 4);
    envelope.connect(input);

    const glide = (frequency: AudioParam, ratio: number): void => {
      const limit = (pitch: number): number => Math.min(ratio * hertz(pitch), this.context.sampleRate / 2);
      frequency.setValueAtTime(limit(note.pitch), start);
      if (note.to !== note.pitch) frequency.exponentialRampToValueAtTime(limit(note.to), end);
    };
    const sources: AudioScheduledSourceNode[] = [];
    if (voice.wave === "noise") {
      const [source, band] = [
        new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true }),
        new BiquadFilterNode(this.context, { type: "bandpass", Q: 1 }),
      ];
      glide(band.frequency, 1);
      // A low band holds little of the noise, so it is made up for.
      const gain = Math.min(6, Math.sqrt(4000 / hertz(note.pitch)));
      source.connect(band).connect(new GainNode(this.context, { gain })).connect(envelope);
      sources.push(source);
    } else {
      const wobble = voice.vibrato > 0 ? new OscillatorNode(this.context, { frequency: VIBRATO_HERTZ }) : undefined;
      const depth = wobble?.connect(new GainNode(this.context, { gain: 100 * voice.vibrato }));
      for (const [ratio, gain] of voice.wave === "bell" ? BELL : [[1, 1] as const]) {
        const oscillator = this.oscillator(voice.wave);
        glide(oscillator.frequency, ratio);
        depth?.connect(oscillator.detune);
        oscillator.connect(new GainNode(this.context, { gain })).connect(envelope);
        sources.push(oscillator);
      }
      if (wobble) sources.push(wobble);
    }
    for (const source of sources) {
      source.start(start);
      source.stop(end + 1.5 * voice.release + 0.05);
      source.onended = () => envelope.disconnect();
    }
  }

  private oscillator(wave: Exclude<Wave, "noise">): OscillatorNode {
    if (wave === "pulse") return new OscillatorNode(this.context, { periodicWave: this.pulse });
    return new OscillatorNode(this.context, { type: wave === "saw" ? "sawtooth" : wave === "bell" ? "sine" : wave });
  }
}
