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
export const DAY_S = 86_400;
/** When that Monday began. */
export const MONDAY_S = -23 * 3600;

export type Quirk =
  | 'rounds'
  | 'reports-late'
  | 'queues-while-offline'
  | 'shows-zero-when-muted'
  | 'stays-at-zero'
  | 'hides-mute';

export type Sound = Partial<Record<Kind, Value>>;

export type Range = [min: number, max: number];
export type Span = [fromS: number, toS: number];
export type RoomSound = Sound & { range?: Range };
export type PlannedSound = RoomSound & { rooms?: Record<string, RoomSound> };

export interface Run {
  fromS: number;
  toS: number;
  sound: PlannedSound;
}

export type Edge = number | [anchor: 'open' | 'close', laterS: number];

/** A block on Mondays that goes by the store's hours. */
export interface TiedRun {
  from: Edge;
  to: Edge;
  sound: PlannedSound;
}

export interface Plan {
  name: string;
  kind: 'schedule' | 'event' | 'one-time';
  by: Person;
  /** Unless it is for a group or everyone. */
  rooms: number[];
  group?: string;
  everyone?: true;
  /** A schedule's come back each week. The others have one. */
  runs: Run[];
  tied?: TiedRun[];
  whenClosed?: PlannedSound;
  /** What a schedule holds at all hours. */
  always?: Pick<PlannedSound, 'range' | 'rooms'>;
}

/** Openings are given as they would fall on the first Monday. A day without any is closed. */
export interface Hours {
  week?: { days: number[]; open: Span[] };
  dates?: { date: string; yearly?: boolean; open: Span[] }[];
  /** With how far its clocks are ahead of those in `ZONE`. */
  zone?: { name: string; aheadS: number };
}

/** A store, a group's name, or `everyone`. */
export type Level = number | string;

/** Ann keeps the groups and the hours. */
export type Edit =
  | { act: 'save'; plan: Plan; move?: boolean }
  | { act: 'delete'; name: string }
  | { act: 'pause' | 'go-on' | 'take-over'; name: string; by: Person; move?: boolean }
  | { act: 'group'; name: string; stores: number[] }
  | { act: 'ungroup'; name: string }
  | { act: 'hours'; of: Level; hours: Hours };

export type RoomAct =
  | { act: 'hand'; room: number; kind: Kind; value: Value; isLogged: boolean }
  | { act: 'resume' | 'join' | 'leave'; room: number };

export interface Pass {
  name: string;
  by: Person;
  rooms: number[];
  may: (Kind | 'skip')[];
  range?: Range;
  mixes?: string[];
  endS?: number;
}

export type Press =
  | { button: 'look' | 'skip' | 'unmute' | 'end-mix' }
  | { button: 'volume'; value: number }
  | { button: 'mute'; minutes: number }
  | { button: 'mix'; value: string; minutes: number }
  // One of a manager's, such as `POST /passes`.
  | { button: 'route'; endpoint: string };

export type Use = Press & {
  act: 'press';
  name: string;
  room: number;
  /** With the card that the pass had before it was replaced. */
  isOldCard?: boolean;
  /** How many press in the same instant. */
  phones?: number;
  repeat?: [times: number, everyS: number];
};

export type PassAct =
  | { act: 'give'; pass: Pass }
  | { act: 'revoke' | 'replace' | 'confirm'; name: string; by: Person }
  | Use;

export type Act = { atS: number } & (Edit | RoomAct | PassAct);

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
  // Bob's account loses a room, or the option to change volumes and to mute.
  | { fault: 'bob-lacks-room' | 'bob-lacks-option' }
  | { fault: 'rate-limit'; perMinute: number }
  | { fault: 'wrong-date' | 'wrong-clock'; byS: number }
  | { fault: 'killed'; when: Death }
  // The backup is made at its start, and restored at its end.
  | { fault: 'restored' }
  // Ann turns Autopilot on again at the end.
  | { fault: 'password-changed' | 'turned-off' | 'stopped-now' }
);

export interface Scenario {
  /** One without a `store` is a store of its own. No list has a new one until it joins. */
  rooms: { volume: number; quirks: Quirk[]; store?: number; name?: string; isNew?: boolean }[];
  /** All have every room, and Autopilot on. */
  people: Person[];
  acts: Act[];
  faults: Fault[];
}
