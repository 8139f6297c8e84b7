import type { CommandKind } from '../playback/command';
import { nameKey } from '../shared/text';

export const PLAN_LIMITS = { players: 5000, schedules: 200, events: 500, blocks: 100 };

/** What a block or an event sets. It leaves the rest alone. */
export interface Sound {
  /** By name, since ids differ by zone. */
  mix?: string;
  volume?: number;
  muted?: boolean;
}

export type Value = string | number | boolean;

export const KINDS: CommandKind[] = ['mute', 'volume', 'mix'];

export const valueIn = (sound: Sound, kind: CommandKind): Value | undefined =>
  kind === 'mute' ? sound.muted : sound[kind];

export const isSameValue = (a: Value | undefined, b: Value | undefined): boolean =>
  typeof a === 'string' && typeof b === 'string' ? nameKey(a) === nameKey(b) : a === b;

export interface Block extends Sound {
  name?: string;
  /** The days on which it starts, from 1 for Monday. */
  days: number[];
  /** As `20:00`. An end that is not after the start is on the next day. */
  start: string;
  end: string;
}

interface PlanHead {
  id: string;
  name: string;
  /** By `playerKey`. */
  players: string[];
}

interface Schedule extends PlanHead {
  kind: 'schedule';
  blocks: Block[];
}

export interface DatedEvent extends PlanHead, Sound {
  kind: 'event';
  /** As `2027-03-05T19:00`, in each store's own time. */
  start: string;
  end: string;
  /** A change made once, by its end at the latest, and not put back. */
  keeps?: boolean;
}

export type Plan = Schedule | DatedEvent;

export const soundsOf = (plan: Plan): Sound[] => (plan.kind === 'event' ? [plan] : plan.blocks);

/** What it takes to tell each store's own time. */
export interface StoreClocks {
  /** By `playerKey`. */
  zoneOf: (player: string) => string;
  nowMs: number;
}
