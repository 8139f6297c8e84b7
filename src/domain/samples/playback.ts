import type { Queue } from './queue';
import type { SamplePlaylist, SampleTrack } from './sample';

export type PlaybackStatus = 'playing' | 'paused' | 'buffering' | 'error';

export const AUDIO_FAULTS = {
  unplayable: 'Its file is missing, out of reach, or of a kind that this browser cannot play.',
  interrupted: 'The connection was lost while it was downloading.',
  timeout: 'Its file took too long to arrive.',
};

export type AudioFault = keyof typeof AUDIO_FAULTS;

export interface Playback {
  playlist: SamplePlaylist;
  queue: Queue<SampleTrack>;
  status: PlaybackStatus;
  /** Set in the error state only. */
  fault: AudioFault | null;
}

export interface Progress {
  positionS: number;
  durationS: number | null;
  /** 0 until the file is known, and where its host ignores Range requests. */
  seekableToS: number;
}

/** Sound is coming out, or will as soon as there is some. */
export const isRunning = (status: PlaybackStatus | null | undefined): boolean =>
  status === 'playing' || status === 'buffering';

/** There are eight levels, from 0 to 7 eighths of full volume. */
export const TOP_LEVEL = 7;

export const gainOf = (level: number): number => level / (TOP_LEVEL + 1);

export const isLevel = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= TOP_LEVEL;
