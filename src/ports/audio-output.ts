import type { Observable } from 'rxjs';
import type { AudioFault, Progress } from '../domain/samples/playback';

export interface AudioReport extends Progress {
  /** A browser that refuses to start reports `paused`. */
  status: 'playing' | 'paused' | 'buffering' | 'ended';
  fault: AudioFault | null;
}

/** The speakers. They hold one file at a time. */
export abstract class AudioOutput {
  /** Holds the file, paused, and reports on it. Unsubscribing silences and drops it. */
  abstract load(file: string, fromS: number): Observable<AudioReport>;
  /** Fetches the file that `load` will probably get next. Null drops it. */
  abstract preload(file: string | null): void;
  abstract play(): void;
  abstract pause(): void;
  abstract seek(toS: number): void;
  /** From 0 to 1. */
  abstract setGain(gain: number): void;
  /** False on a device that leaves the volume to its own buttons. */
  abstract canSetGain(): Observable<boolean>;
}
