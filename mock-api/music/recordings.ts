import type { Track } from '../data/tables';
import { compose, PIECE_LENGTH_S, type Note } from './composer';
import { fade, isDrum, SAMPLE_RATE, soundOfDrum, soundOfNote } from './instruments';

/** A recording takes about 2 MB. */
const MOST_CACHED = 16;
const ECHOES_S = [0.067, 0.109, 0.173, 0.251];
const ECHO_LOUDNESS = 0.11;
const PEAK = 0.8 * 0x7fff;

function perform(notes: Note[]): Float32Array {
  const mix = new Float32Array(PIECE_LENGTH_S * SAMPLE_RATE);
  const sounds = new Map<string, Float32Array>();

  for (const { voice, pitch, atS, heldS, loudness } of notes) {
    const key = `${voice} ${pitch} ${heldS}`;
    const sound =
      sounds.get(key) ?? (isDrum(voice) ? soundOfDrum(voice) : soundOfNote(voice, pitch, heldS));
    sounds.set(key, sound);
    const span = mix.subarray(Math.round(atS * SAMPLE_RATE));
    const length = Math.min(sound.length, span.length);
    for (let i = 0; i < length; i++) span[i] = (span[i] ?? 0) + (sound[i] ?? 0) * loudness;
  }
  return mix;
}

function addRoom(mix: Float32Array): Float32Array {
  for (const echoS of ECHOES_S) {
    const delay = Math.round(echoS * SAMPLE_RATE);
    for (let i = delay; i < mix.length; i++) {
      mix[i] = (mix[i] ?? 0) + (mix[i - delay] ?? 0) * ECHO_LOUDNESS;
    }
  }
  return mix;
}

/** Mono, 16-bit PCM. */
function wav(mix: Float32Array): Buffer {
  let loudest = 0;
  for (let i = 0; i < mix.length; i++) loudest = Math.max(loudest, Math.abs(mix[i] ?? 0));
  const samples = new Int16Array(mix.length);
  for (let i = 0; i < mix.length; i++) samples[i] = ((mix[i] ?? 0) * PEAK) / loudest;

  const header = Buffer.alloc(44);
  header.write('RIFF', 0);
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16); // length of the format chunk
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 2, 28); // bytes per second
  header.writeUInt16LE(2, 32); // bytes per sample
  header.writeUInt16LE(16, 34); // bits per sample
  header.write('data', 36);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

const record = (track: Track) =>
  wav(fade(addRoom(perform(compose(track.style ?? 'piano', track.id))), 0.02, 3));

/** Least recently played first. A piece follows from its key alone, so every world shares them. */
const recordings = new Map<string, Buffer>();

export function recordingOf(track: Track): Buffer {
  const key = `${track.style} ${track.id}`;
  const recording = recordings.get(key) ?? record(track);
  recordings.delete(key);
  recordings.set(key, recording);
  for (const old of [...recordings.keys()].slice(0, -MOST_CACHED)) recordings.delete(old);
  return recording;
}
