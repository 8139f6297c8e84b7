// The rows that json-server holds. Times are epoch seconds on the mock's clock.

export const OPTION = { lastFive: 12, itOnly: 16, creative: 27, accounting: 28, volume: 35 };
export const PLAYER_TYPE = { physical: 1, virtual: 2, mobile: 3, wsl: 4 };

export const STYLES = [
  'acoustic',
  'jazz',
  'soul',
  'electronic',
  'ambient',
  'bossa',
  'pop',
  'piano',
] as const;
export type Style = (typeof STYLES)[number];

export interface Account {
  id: number;
  email: string;
  password: string;
  firstName: string;
  lastName: string;
  optionIds: number[];
  mustResetPassword: boolean;
  hasSamples: boolean;
  hasDocuments: boolean;
  isChain: boolean;
  /** Signs in to the franchise portal, as does the number of any of the account's stores. */
  storeNumber: string | null;
  /** Other accounts' zones that this user shares, as a colleague with some of the stores would. */
  sharedZoneIds?: number[];
}

interface LocationDetails {
  name: string;
  category: string;
  address_1: string;
  address_2: string;
  city: string;
  state: string;
  postal: string;
  country: string;
  phone: string;
  contact_first_name: string;
  contact_last_name: string;
  contact_email: string;
  contact_role: string;
}

export interface Location {
  id: number;
  accountId: number;
  storeNumber: string;
  details: LocationDetails;
}

export interface Zone {
  id: number;
  accountId: number;
  locationId: number;
  name: string;
  stationCode: string;
  demoSignupStatusId: number | null;
  mixIds: number[];
}

export interface Mix {
  id: number;
  name: string;
  style: Style;
  duration: number;
  userCanShuffle: boolean;
  shuffle: boolean;
  loopForever: boolean;
}

export interface Track {
  id: number;
  code: string;
  title: string;
  artist: string;
  album: string;
  recordLabel: string;
  cover: string | null;
  duration: number;
  /** Null for a track made through a control route, which stays out of every rotation. */
  style: Style | null;
}

export interface Play {
  trackId: number;
  startedAt: number;
}

export type Programme =
  | { kind: 'daily' }
  | { kind: 'none' }
  | { kind: 'mix'; mixId: number; shuffled: boolean; endsAt: number | null };

export type Command =
  | { kind: 'volume'; percent: number }
  | { kind: 'mute'; muted: boolean }
  | { kind: 'skip'; trackId: number }
  | { kind: 'switch'; programme: Programme };

export interface Player {
  id: number;
  accountId: number;
  zoneId: number;
  playerTypeId: number;
  locationZonePlayerId: number | null;
  contactId: number | null;
  model: string | null;
  version: string;
  startedUpAt: number;
  online: boolean;
  lastCheckin: number;
  isShutdown: boolean;
  ignoresCommands: boolean;
  canSkip: boolean;
  canVote: boolean;
  canShuffle: boolean;
  volume: number;
  muted: boolean;
  programme: Programme;
  /** How far the player has got through its rotation. */
  cursor: number;
  current: Play | null;
  /** Newest first. */
  history: Play[];
  queue: { dueAt: number; command: Command }[];
}

export interface Vote {
  id: string;
  accountId: number;
  /** A zone's station code or a sample playlist's code. */
  stationCode: string;
  trackCode: string;
  /** 1 love, 2 leave, -1 neutral. */
  vote: number | null;
  reasonId: number | null;
  comment: string | null;
}

export interface SamplePlaylist {
  id: number;
  code: string;
  name: string;
  description: string;
  interactive: boolean;
  clipTypeId: number | null;
  trackIds: number[];
  brokenTrackId: number | null;
}

export interface Article {
  id: number;
  title: string;
  summary: string;
  category: string;
  publishedAt: string;
  picture: number;
  paragraphs: string[];
  links: { label: string; url: string }[];
}

/** The text of a one-page PDF. A section's `blanks` are lines to fill in by hand. */
export interface Paper {
  title: string;
  sections: { heading: string; text?: string; blanks?: string[] }[];
}

export interface Document {
  id: number;
  name: string;
  description: string;
  category: string;
  fileName: string;
  updatedAt: string;
  /** Null for the one document that is a picture. */
  paper: Paper | null;
}

export type PaymentFate = 'approve' | 'decline' | 'field-errors' | 'time-out';

/** Something that reached the provider's back office. */
export interface Received {
  id: number;
  receivedAt: string;
  /** The signed-in account's e-mail address, if there was one. */
  from: string | null;
  fields: Record<string, unknown>;
}

export interface Tables {
  accounts: Account[];
  sessions: { id: string; accountId: number; expiresAt: number }[];
  csrfTokens: { id: string }[];
  resetEmails: { id: string; to: string; link: string; sentAt: number; used: boolean }[];
  locations: Location[];
  zones: Zone[];
  players: Player[];
  mixes: Mix[];
  tracks: Track[];
  votes: Vote[];
  samplePlaylists: SamplePlaylist[];
  articles: Article[];
  documents: Document[];
  paymentTokens: { id: string; fate: PaymentFate; expiresAt: number; used: boolean }[];
  /** By zone id. A zone has a row only once its customer has saved one. */
  briefs: { id: number; updatedAt: string; fields: Record<string, unknown> }[];
  websites: { id: number; updatedAt: string; fields: Record<string, unknown> }[];
  events: Received[];
  payments: Received[];
  activations: Received[];
  supportRequests: Received[];
}
