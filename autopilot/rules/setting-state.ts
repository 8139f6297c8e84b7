import type { StepStatus } from '../../src/contract/autopilot/players';
import type { VolumeRange } from '../../src/domain/playback/volume-range';
import { isoOf } from '../../src/domain/schedules/autopilot';
import type { Value } from '../../src/domain/schedules/plan';
import type { Cause } from './causes';
import { passIdIn } from './pass-event';

/** What one setting of one player is to be, and so one line of the log. */
export interface Target {
  /** Counts up for each player and kind, and so is the line's key. */
  seq: number;
  /** Of the block or event that starts or ends. */
  name: string;
  value: Value;
  /** It is the way back from that block or event. */
  isPutBack: boolean;
  dueAtMs: number;
  status: StepStatus;
  /** What it waits for, or why it ended as it did. */
  reason?: Cause;
  tries: number;

  planId?: string;
  untilMs?: number;
  /** A one-time change, which has no way back. */
  keeps?: boolean;
  /** A return into the volume range, named after the plan behind that. It has no way back. */
  isIntoRange?: boolean;
  /** What the room showed when this became its target, or last strayed from it. */
  before?: Value;
  /** It goes out although the room shows it, since that may be about to change or to end. */
  isForced?: boolean;
  /** How the player showed it, and when that was read on the API's clock. */
  reached?: { value: Value; atS: number };
  isByHand?: boolean;
  /** Another link than its author's has taken it over. */
  isAdopted?: boolean;

  triedAtMs?: number;
  /** The last try that may have arrived. */
  sentAtMs?: number;
  /** The player's last check-in before that. */
  checkinS?: number | null;
  /** Tries since the gaps between them last started afresh. */
  streak?: number;
  /** Accepted tries that no report has proved wrong. */
  accepted?: number;
  lackingSinceMs?: number;
  wasOffPlan?: boolean;
}

/** An earlier target that the player has not shown, and may yet. */
export interface Unseen {
  name: string;
  value: Value;
  endedAtMs: number;
  /** Absent for a block that passed unrecorded: after a restore, it may have been sent all the same. */
  sentAtMs?: number;
}

/** What Autopilot knows of one setting of one player. */
export interface SettingState {
  /** For messages and for planning, while no list shows the player. */
  room?: { title: string; timeZone: string; name?: string };
  /** Of the block or event in force. */
  cause: string | null;
  /** The latest. */
  target?: Target;
  /** While `target` is a return into range, the one that it stands in front of. */
  aside?: Target;
  /** Of the last return, whose line the next target must not take. */
  returnSeq?: number;
  unseen?: Unseen[];
  /** A plan's value may be on the player, so there must be a way back. */
  isOwed?: boolean;
  /** The last volume that no plan caused. */
  baseline?: number;
  /** A change through the portal that no report has shown yet. */
  logged?: { value: Value; atMs: number };

  /** The last readable value, and the check-in that first showed it. */
  seen?: Value;
  heardS?: number;
  /** `seen`, where it came of an attempt to leave the range. That is never the baseline. */
  attempt?: Value;
  /** What held at the last readable report. An edit leaves no other trace of it. */
  lastRange?: VolumeRange;
  /** It is not listed, or its check-ins are late. */
  isAway?: boolean;
  /** It is not listed, or cannot be steered. */
  isOffline?: boolean;
  /** Its check-ins have had a gap since `seen` was read. */
  hadGap?: boolean;

  /** On a volume: the block whose mute may have taken it to zero. */
  mutedBy?: string;
  /** The timed mix that was last sent. Its end is on both clocks, since either may be wrong. */
  mix?: { id: string; name: string; endsAtMs: number; endsAtS: number };
  /** The ids that plans' mixes were found under, latest first. */
  mixIds?: [planAndName: string, id: string][];
}

export const AT_REST: SettingState = { cause: null };

/** Begins the cause of a volume that only a range asks for. */
export const RANGE_HOLD = 'range';

export const isHeldByRange = ({ cause }: SettingState): boolean =>
  !!cause?.startsWith(`${RANGE_HOLD} `);

export const isOpen = (target: Target | undefined): target is Target & { status: OpenStatus } =>
  OPEN.some((status) => status === target?.status);

const OPEN = ['due', 'sending', 'sent', 'unknown'] as const;
type OpenStatus = (typeof OPEN)[number];

/** The return into range that is under way. */
export const returnOf = ({ target }: SettingState): Target | undefined =>
  target?.isIntoRange && isOpen(target) ? target : undefined;

/** The state as the plans alone have it. */
export const withoutReturn = (state: SettingState): SettingState =>
  returnOf(state) ? { ...state, target: state.aside, aside: undefined } : state;

/** A room that a person has taken over stays theirs meanwhile. */
export const withReturn = (state: SettingState, back: Target | undefined): SettingState =>
  back
    ? {
        ...state,
        target: { ...back, isByHand: state.target?.isByHand },
        aside: state.target,
        returnSeq: back.seq,
      }
    : state;

export const nextSeq = ({ target, returnSeq = 0 }: SettingState): number =>
  Math.max(target?.seq ?? 0, returnSeq) + 1;

/** The target that is being held: a block's, a return, or a way back that has not ended. */
export const targetInForce = (state: SettingState): Target | undefined => {
  const { cause, target, isOwed } = state;
  return cause !== null || (isOwed && target?.isPutBack && !target.reached && !target.isByHand)
    ? target
    : returnOf(state);
};

/** Whether a value of a plan's needs a way back. An unmute does not, nor does a one-time change. */
export const isToBePutBack = ({ value, isPutBack, keeps, isIntoRange }: Target): boolean =>
  !isPutBack && !keeps && !isIntoRange && value !== false;

/** A link has yet to do something about it, or to look at it. */
export const isHeld = (state: SettingState): boolean => {
  const { cause, isOwed, unseen, mutedBy } = state;
  return cause !== null || !!isOwed || !!unseen || mutedBy !== undefined || !!returnOf(state);
};

export const withTarget = (state: SettingState, changes: Partial<Target>): SettingState =>
  state.target ? { ...state, target: { ...state.target, ...changes } } : state;

/** For a player that nobody can steer any more. */
export const givenUp = ({ target, baseline, returnSeq }: SettingState): SettingState => ({
  ...AT_REST,
  baseline,
  returnSeq,
  target: isOpen(target) ? { ...target, status: 'missed', reason: 'gone' } : target,
});

export const logged = (target: Target) => ({
  name: target.name,
  value: target.value,
  isPutBack: target.isPutBack,
  status: target.status,
  reason: target.reason ?? (target.isAdopted ? ('by-colleague' as const) : null),
  dueAt: isoOf(target.dueAtMs),
  sentAt: target.triedAtMs === undefined ? null : isoOf(target.triedAtMs),
  tries: target.tries,
  wasOffPlan: target.wasOffPlan ?? false,
  ...(target.isIntoRange && { isIntoRange: true }),
  ...(!target.isIntoRange && !!passIdIn(target.planId) && { isByPass: true }),
});
