// What a simulation plays, as plain data. Times are seconds from its start, and rooms are places in `rooms`.

export type Kind = 'mute' | 'volume' | 'mix';
export type Value = boolean | number | string;
export type Person = 'ann' | 'bob';

export const KINDS: Kind[] = ['mute', 'volume', 'mix'];
export const DAILY = 'Daily Playlists';
export const NO_LIST = 'NO_LIST';
/** With their lengths in seconds. */
export const MIXES: Record<string, number> = { Jazz: 10_800, Brunch: 1200, Rock: 7200, Soul: 7200 };
export const POLL_S = 300;
/** A Monday at 23:00 in the stores, so that most runs cross their midnight. */
export const START_MS = Date.parse('2027-01-04T23:00+09:00');
export const ZONE = { name: 'Asia/Tokyo', offsetMs: 9 * 3_600_000 };

export type Quirk =
  | 'rounds'
  | 'reports-late'
  | 'queues-while-offline'
  | 'shows-zero-when-muted'
  | 'stays-at-zero'
  | 'hides-mute';

export type Sound = Partial<Record<Kind, Value>>;

export interface Run {
  fromS: number;
  toS: number;
  sound: Sound;
}

export interface Plan {
  name: string;
  kind: 'schedule' | 'event' | 'one-time';
  by: Person;
  rooms: number[];
  /** A schedule's come back each week. The others have one. */
  runs: Run[];
}

export type Act = { atS: number } & (
  | { act: 'save'; plan: Plan }
  | { act: 'delete'; name: string }
  | { act: 'hand'; room: number; kind: Kind; value: Value; isLogged: boolean }
  | { act: 'resume'; room: number }
);

/** A status with the API's own JSON, a firewall's page, a broken connection, or no answer at all. */
export type Refusal = 400 | 404 | 429 | 500 | 503 | 'page' | 'reset' | 'silence';

export type Death = 'at-once' | 'before-a-command' | 'after-a-command';

/** One without a `room` strikes them all. */
export type Fault = { fromS: number; toS: number; room?: number } & (
  | { fault: 'offline' | 'ignores' | 'frozen-report' | 'unlisted' | 'stale-twin' | 'no-mixes' }
  | { fault: 'restart'; to: Sound }
  | { fault: 'slow'; byS: number }
  | { fault: 'unreadable'; kind: Kind }
  | { fault: 'api-down' | 'writes-refused' | 'answers-lost'; how: Refusal }
  | { fault: 'user-fails'; how: Refusal | 'no-id' }
  | { fault: 'retry-after' | 'signed-out' | 'sign-in-limit' }
  | { fault: 'rate-limit'; perMinute: number }
  | { fault: 'wrong-date' | 'wrong-clock'; byS: number }
  | { fault: 'killed'; when: Death }
  // The backup is made at its start, and restored at its end.
  | { fault: 'restored' }
  // Ann turns Autopilot on again at the end.
  | { fault: 'password-changed' | 'turned-off' | 'stopped-now' }
);

export interface Scenario {
  rooms: { volume: number; quirks: Quirk[] }[];
  /** All have every room, and Autopilot on. */
  people: Person[];
  acts: Act[];
  faults: Fault[];
}
