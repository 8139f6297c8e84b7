export type Vote = 'love' | 'leave';

export interface Note {
  reasonId: string | null;
  comment: string;
}

/** What a customer thinks of one track. */
export interface Opinion extends Note {
  vote: Vote | null;
}

export const NO_OPINION: Opinion = { vote: null, reasonId: null, comment: '' };

export interface TrackSummary {
  code: string;
  title: string;
  artist: string;
  cover: string | null;
}

export interface Track extends TrackSummary {
  id: string | null;
  album: string;
  label: string;
  durationS: number | null;
  /** On the server's clock. */
  startedAtS: number | null;
  opinion: Opinion;
}

export const trackKey = (track: Track | null | undefined): string =>
  track ? `${track.id}/${track.code}` : '';
