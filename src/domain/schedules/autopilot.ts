import type { CommandKind } from '../playback/command';
import type { Plan, Value } from './plan';
import type { StepStatus } from './step';

// What the portal and Autopilot say to each other. Instants are ISO text.

export interface LinkState {
  status: 'off' | 'on' | 'closing' | 'refused';
  /** This sign-in has shown the password, and so may make changes. */
  isProved: boolean;
  timeZone: string | null;
  lastSeenAt: string | null;
  problem: string | null;
  /** The API's requests a minute. Autopilot uses half. */
  rateLimit: number | null;
  /** Autopilot's own time. */
  now: string;
  /** In a demo, whose history starts with made-up days. */
  madeUpUntil?: string;
}

/** A plan as one user sees it: with their players alone. */
export type SeenPlan = Plan & {
  revision: number;
  /** It has players that are not this user's, who therefore cannot change it. */
  hasOthers: boolean;
  isRunning: boolean;
};

export interface LoggedStep {
  player: string;
  kind: CommandKind;
  name: string;
  value: Value;
  isPutBack: boolean;
  status: StepStatus;
  reason: string | null;
  dueAt: string;
  sentAt: string | null;
}

export interface LogPage<Row> {
  rows: Row[];
  nextPage: number | null;
}

export const isoOf = (ms: number): string => new Date(ms).toISOString();

/** One setting that a plan holds now. */
export interface HeldSetting {
  kind: CommandKind;
  name: string;
  value: Value;
  until: string;
  /** Null where it is then put back. */
  then: Value | null;
  isByHand: boolean;
  /** What the player last confirmed, while no step is under way. */
  confirmed: Value | null;
  /** When that was read, in epoch seconds on the API's clock. */
  confirmedAtS: number;
}

export interface PlayerStatus {
  player: string;
  timeZone: string;
  settings: HeldSetting[];
  next: { name: string; at: string } | null;
}

export const mayEdit = (link: LinkState | null): boolean => link?.status === 'on' && link.isProved;
