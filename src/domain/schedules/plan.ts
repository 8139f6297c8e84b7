import type { CommandKind } from '../playback/command';
import type { VolumeRange } from '../playback/volume-range';
import { nameKey } from '../shared/text';

export const PLAN_LIMITS = {
  players: 5000,
  schedules: 200,
  events: 500,
  blocks: 100,
  rooms: 50,
  groups: 500,
  dates: 100,
};

/** What is set in one room. The rest is left alone. */
export interface RoomSound {
  /** By name, since ids differ by zone. */
  mix?: string;
  volume?: number;
  muted?: boolean;
  volumeRange?: VolumeRange;
}

/** What a block or an event sets. */
export interface Sound extends RoomSound {
  /** By a room's name, in any letter case: what it gets in place of the rest. */
  rooms?: Record<string, RoomSound>;
}

export type Value = string | number | boolean;

export const KINDS: CommandKind[] = ['mute', 'volume', 'mix'];

export const valueIn = (sound: Sound, kind: CommandKind): Value | undefined =>
  kind === 'mute' ? sound.muted : sound[kind];

export const setsValue = ({ mix, volume, muted }: Sound): boolean =>
  (mix ?? volume ?? muted) !== undefined;

export const isSameValue = (a: Value | undefined, b: Value | undefined): boolean =>
  typeof a === 'string' && typeof b === 'string' ? nameKey(a) === nameKey(b) : a === b;

export interface Block extends Sound {
  name?: string;
  /** The days on which it starts, from 1 for Monday. */
  days: number[];
  /** As `20:00`, `open` or `close-30`. `block-times.ts` says when that is. */
  start: string;
  end: string;
}

interface PlanHead {
  id: string;
  name: string;
  /** By `playerKey`. With `group` or `everyone`, those that it covers at present. */
  players: string[];
  /** A shared group's id. */
  group?: string;
  everyone?: true;
  /** By `placeKeyOf`, the stores that a plan for a group or everyone has given up to another. */
  except?: string[];
  isPaused?: boolean;
  /** How many players it covers, where `players` has only some of them. */
  reach?: number;
}

/** Its own range and rooms hold at all hours. */
export interface Schedule extends PlanHead, Pick<Sound, 'volumeRange' | 'rooms'> {
  kind: 'schedule';
  blocks: Block[];
  whenClosed?: Sound;
}

export interface DatedEvent extends PlanHead, Sound {
  kind: 'event';
  /** As `2027-03-05T19:00`, in each store's own time. */
  start: string;
  end: string;
  /** A change made once, by its end at the latest, and not put back. */
  keeps?: boolean;
  /** A pass's mute or mix, which runs between these instants and beats every other plan. */
  byPass?: { fromMs: number; toMs: number };
}

export type Plan = Schedule | DatedEvent;

/** Whom a plan covers. The first beats the second, which beats the third. */
export const RANKS = ['players', 'group', 'everyone'] as const;
export type Rank = (typeof RANKS)[number];

export const rankOf = ({ group, everyone }: Pick<Plan, 'group' | 'everyone'>): Rank =>
  everyone ? 'everyone' : group ? 'group' : 'players';

export const isByPass = (plan: Plan): boolean => plan.kind === 'event' && !!plan.byPass;

export const withRooms = (sound: Sound): Sound[] => [sound, ...Object.values(sound.rooms ?? {})];

/** All that a plan sets, at any time and in any room. */
export const soundsOf = (plan: Plan): Sound[] =>
  (plan.kind === 'event' ? [plan] : [...plan.blocks, plan, plan.whenClosed ?? {}]).flatMap(
    withRooms,
  );

/** What it takes to tell each store's own time. */
export interface StoreClocks {
  /** By `playerKey`. */
  zoneOf: (player: string) => string;
  nowMs: number;
}
