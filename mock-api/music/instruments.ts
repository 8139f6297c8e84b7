import { Dice } from '../media/dice';

export const SAMPLE_RATE = 22_050;

interface Tone {
  attackS: number;
  releaseS: number;
  /** The loudness of each harmonic, from the fundamental up. */
  harmonics: number[];
  /** How fast the fundamental dies away, per second. Higher harmonics die sooner. */
  decay: number;
}

const TONES = {
  piano: { attackS: 0.005, releaseS: 0.35, harmonics: [1, 0.45, 0.2, 0.12, 0.05], decay: 1.2 },
  guitar: { attackS: 0.004, releaseS: 0.4, harmonics: [1, 0.6, 0.35, 0.15, 0.1], decay: 2.4 },
  electricPiano: { attackS: 0.008, releaseS: 0.2, harmonics: [1, 0.3, 0.04, 0.12], decay: 1.1 },
  vibraphone: { attackS: 0.004, releaseS: 0.6, harmonics: [1, 0, 0, 0.25], decay: 1.7 },
  flute: { attackS: 0.06, releaseS: 0.15, harmonics: [0.7, 0.18, 0.06], decay: 0.4 },
  synth: { attackS: 0.006, releaseS: 0.15, harmonics: [1, 0.5, 0.33, 0.25, 0.2], decay: 3.5 },
  pad: { attackS: 0.9, releaseS: 1.4, harmonics: [0.7, 0.25, 0.1], decay: 0.08 },
  bass: { attackS: 0.01, releaseS: 0.08, harmonics: [1, 0.55, 0.22], decay: 1.6 },
} satisfies Record<string, Tone>;

const DRUMS = ['kick', 'snare', 'hat'] as const;

export type Drum = (typeof DRUMS)[number];
export type Instrument = keyof typeof TONES;

export const isDrum = (voice: Drum | Instrument): voice is Drum =>
  DRUMS.some((drum) => drum === voice);

const samplesIn = (seconds: number) => Math.round(seconds * SAMPLE_RATE);

/** `pitch` is a MIDI note number. */
export function soundOfNote(instrument: Instrument, pitch: number, heldS: number): Float32Array {
  const { attackS, releaseS, harmonics, decay } = TONES[instrument];
  const sound = new Float32Array(samplesIn(heldS + releaseS));
  const frequency = 440 * 2 ** ((pitch - 69) / 12);

  harmonics.forEach((loudness, index) => {
    const step = (2 * Math.PI * frequency * (index + 1)) / SAMPLE_RATE;
    if (loudness === 0 || step >= Math.PI) return;
    // A damped sine by recurrence, which is many times cheaper than a Math.sin per sample.
    const damping = Math.exp((-decay * (1 + index * 0.6)) / SAMPLE_RATE);
    const feedback = 2 * damping * Math.cos(step);
    let previous = 0;
    let current = loudness * Math.sin(step);
    for (let i = 0; i < sound.length; i++) {
      sound[i] = (sound[i] ?? 0) + current;
      const next = feedback * current - damping * damping * previous;
      previous = current;
      current = next;
    }
  });

  return fade(sound, attackS, releaseS);
}

export function fade(sound: Float32Array, inS: number, outS: number): Float32Array {
  const [rise, fall] = [samplesIn(inS), samplesIn(outS)];
  const last = sound.length - 1;
  for (let i = 0; i < rise; i++) sound[i] = ((sound[i] ?? 0) * i) / rise;
  for (let i = 0; i < fall; i++) sound[last - i] = ((sound[last - i] ?? 0) * i) / fall;
  return sound;
}

export function soundOfDrum(drum: Drum): Float32Array {
  const dice = new Dice(1);
  const noise = () => dice.fraction() - 0.5;
  const sine = (cycles: number) => Math.sin(2 * Math.PI * cycles);
  const waves = {
    kick: (t: number) => sine(52 * t + 2.4 * (1 - Math.exp(-35 * t))) * Math.exp(-16 * t),
    snare: (t: number) => (noise() * 0.5 + sine(190 * t) * 0.2) * Math.exp(-26 * t),
    hat: (t: number) => noise() * sine(7800 * t) * 0.25 * Math.exp(-60 * t),
  };
  const sound = Float32Array.from({ length: samplesIn(0.3) }, (_, i) =>
    waves[drum](i / SAMPLE_RATE),
  );
  return fade(sound, 0.001, 0.05);
}
