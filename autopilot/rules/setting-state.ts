import type { StepStatus } from '../../src/contract/autopilot/players';
import type { Expectation } from '../../src/domain/playback/pending-command';
import { isoOf } from '../../src/domain/schedules/autopilot';
import type { Value } from '../../src/domain/schedules/plan';
import type { Cause } from './causes';

/** One change of one setting of one player. */
export interface Step {
  /** Counts up for each player and kind, and so is the step's key. */
  seq: number;
  /** Of the block or event that starts or ends. */
  name: string;
  isPutBack: boolean;
  value: Value;
  dueAtMs: number;
  status: StepStatus;
  /** What it waits for, or why it ended as it did. */
  reason?: Cause;
  /** It goes out although the report shows its value: that is old, or about to change. */
  isForced?: boolean;
  sent?: Expectation & {
    atMs: number;
    /** The same moment on the API's clock, which check-ins go by. */
    serverS: number;
    tries: number;
    isReplay: boolean;
    wentOffline?: boolean;
  };
}

/** What Autopilot knows of one setting of one player. */
export interface SettingState {
  /** What it last acted on. Null once that has ended. */
  cause: string | null;
  name: string;
  untilMs: number;
  keeps?: boolean;
  /** The last value that may have reached the player, which is to be put back. */
  given?: Value;
  /** The volume to go back to. */
  volumeBefore?: number;
  /** What the player last confirmed, and at which check-in. */
  confirmed?: { value: Value; checkinS: number; atS: number };
  isByHand?: boolean;
  /** When the timed mix that was sent runs out. */
  mixEndsAtMs?: number;
  /** The latest. */
  step?: Step;
}

export const AT_REST: SettingState = { cause: null, name: '', untilMs: 0 };

export const isOpen = (step: Step | undefined): step is Step =>
  !!step && ['due', 'sending', 'sent', 'unknown'].includes(step.status);

export const withStep = (state: SettingState, changes: Partial<Step>): SettingState =>
  state.step ? { ...state, step: { ...state.step, reason: undefined, ...changes } } : state;

/** The next report acts as at a boundary, and so ends a change by hand. */
export const backToSchedule = (state: SettingState): SettingState =>
  state.cause && !isOpen(state.step)
    ? { ...state, cause: 'by hand', isByHand: false, confirmed: undefined }
    : state;

export const logged = ({ name, value, isPutBack, status, reason, dueAtMs, sent }: Step) => ({
  name,
  value,
  isPutBack,
  status,
  reason: reason ?? null,
  dueAt: isoOf(dueAtMs),
  sentAt: sent ? isoOf(sent.atMs) : null,
});
