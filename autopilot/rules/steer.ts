import type { User } from '../../src/domain/account/user';
import { isReplay, mixNamed, type Reason } from '../../src/domain/board/bulk-plan';
import {
  isCarriedOut,
  obstacleTo,
  type Command,
  type CommandKind,
} from '../../src/domain/playback/command';
import { DAILY, playbackOf, type Mix } from '../../src/domain/playback/mix';
import { COMMAND_TIMEOUT_MS } from '../../src/domain/playback/pending-command';
import { nearestStep, percentAt, stepsFor } from '../../src/domain/playback/volume';
import type { Player } from '../../src/domain/players/player';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import type { Wanted } from '../../src/domain/schedules/planner';
import { readingOf } from '../../src/domain/schedules/reading';
import type { VolumeTables } from '../../src/domain/shared/config';
import { confirmedOn, detectManualChange, followStep } from './follow-step';
import { AT_REST, isOpen, withStep, type SettingState, type Step } from './setting-state';

/** Less than this of a block is not worth starting its mix again for. */
const SHORTEST_REPLAY_MS = 60_000;

export interface Situation {
  kind: CommandKind;
  player: Player;
  wanted: Wanted | null;
  /** The author of the link. */
  user: User;
  tables: VolumeTables;
  /** Undefined until they have been read. */
  mixes: Mix[] | undefined;
  nowMs: number;
}

export interface Steering {
  state: SettingState;
  /** The step that a boundary has taken the place of, as it ended. */
  superseded?: Step;
  /** What to send now. */
  command?: Command;
  needsMixes?: boolean;
}

/** A change that is to be kept counts once it has gone out, or was in place. */
const isKept = ({ keeps, step }: SettingState) =>
  Boolean(keeps && (step?.sent ?? step?.status === 'needless'));

/** What a setting goes back to when nothing follows. Undefined leaves it as it is. */
function wayBackOf(state: SettingState, { kind, player, nowMs }: Situation): Value | undefined {
  if (state.given === undefined || isKept(state)) return undefined;
  if (kind === 'mute') return state.given ? false : undefined;
  if (kind === 'volume') return state.isByHand ? undefined : state.volumeBefore;
  // Long after the block, another mix is somebody's own choice.
  const isLate = nowMs - state.untilMs > COMMAND_TIMEOUT_MS;
  return isLate && !isSameValue(readingOf(player, kind), state.given) ? undefined : DAILY.name;
}

const nextStep = (state: SettingState, step: Omit<Step, 'seq' | 'status'>): Step => ({
  ...step,
  seq: (state.step?.seq ?? 0) + 1,
  status: 'due',
});

function atBoundary(state: SettingState, situation: Situation): Steering {
  const { wanted, kind, nowMs } = situation;
  const last = state.step;
  const superseded: Step | undefined = isOpen(last)
    ? {
        ...last,
        status: 'missed',
        reason: last.status === 'due' ? (last.reason ?? 'ran-out-unsent') : 'ran-out-unseen',
      }
    : undefined;
  // What was sent and never shown may still arrive, and a player may be muted without saying so.
  const isForced =
    !!last?.sent &&
    !state.confirmed &&
    (kind === 'mute' || (isOpen(last) && !isSameValue(last.value, wanted?.value)));
  const value = wanted?.value ?? wayBackOf(state, situation);
  const { name, untilMs } = wanted ?? state;
  const kept =
    isKept(state) || (state.isByHand && kind === 'volume')
      ? { given: undefined, volumeBefore: undefined }
      : {};
  const moved = {
    ...state,
    ...kept,
    cause: wanted?.cause ?? null,
    name,
    untilMs,
    keeps: wanted?.keeps,
    isByHand: false,
    step: superseded ?? last,
  };
  if (value === undefined) return { state: moved };
  return {
    superseded,
    state: {
      ...moved,
      step: nextStep(state, { name, value, isPutBack: !wanted, isForced, dueAtMs: nowMs }),
    },
  };
}

function commandFor(
  value: Value,
  { player, tables, mixes, wanted, nowMs }: Situation,
): Command | Reason {
  if (typeof value === 'boolean') return { kind: 'mute', muted: value };
  if (typeof value === 'number') {
    const steps = stepsFor(player.model, tables);
    return {
      kind: 'volume',
      percent: wanted ? percentAt(steps, nearestStep(steps, value)) : value,
    };
  }
  if (isSameValue(value, DAILY.name)) return { kind: 'mix', playback: DAILY };
  const mix = mixNamed(value, player, new Map(mixes && [[player.zoneId ?? '', mixes]]));
  if (typeof mix === 'string') return mix;
  // Never a loop, so that the store falls back to its daily music if Autopilot dies.
  const remainderS = Math.ceil(((wanted?.untilMs ?? nowMs) - nowMs) / 1000);
  const lengthS = Math.round(mix.durationS) || remainderS;
  const durationS = Math.max(1, wanted?.keeps ? lengthS : Math.min(remainderS, lengthS));
  return {
    kind: 'mix',
    playback: playbackOf(mix, player, { label: '', durationS, loop: false }, false),
  };
}

function carryOn(state: SettingState, situation: Situation): Steering {
  const { kind, player, user, tables, nowMs } = situation;
  const { step } = state;
  if (step?.status !== 'due') return { state };
  const command = obstacleTo(kind, player, user) ?? commandFor(step.value, situation);
  if (typeof command === 'string') {
    const mayPass = ['offline', 'pending', 'shut-down', 'mixes-unknown'].includes(command);
    const status = mayPass ? 'due' : 'missed';
    return {
      state: withStep(state, { status, reason: command }),
      needsMixes: command === 'mixes-unknown',
    };
  }
  // A mix that somebody else started may be about to end, or may loop for ever.
  const endsAtMs = state.mixEndsAtMs ?? 0;
  const isOurs = !isReplay(command, player) || endsAtMs > nowMs;
  const isSet =
    !step.isForced &&
    isOurs &&
    readingOf(player, kind) !== undefined &&
    isCarriedOut(command, player, tables);
  if (!isSet) return { state: withStep(state, {}), command };
  const done = withStep(
    state,
    step.sent ? { status: 'confirmed' } : { status: 'needless', reason: 'already-set' },
  );
  const taken = step.isPutBack
    ? {}
    : { given: step.value, volumeBefore: state.volumeBefore ?? (player.volume || undefined) };
  return { state: confirmedOn({ ...done, ...taken }, player, kind) };
}

/** A put-back that waited for its player gives way to whoever has set the player since. */
function unlessOvertaken(state: SettingState, { kind, player, nowMs }: Situation): SettingState {
  const { step, confirmed } = state;
  const value = readingOf(player, kind);
  const hasWaited =
    step?.status === 'due' && step.isPutBack && nowMs - step.dueAtMs > COMMAND_TIMEOUT_MS;
  const isOvertaken =
    hasWaited &&
    kind !== 'mute' &&
    confirmed &&
    value !== undefined &&
    !isSameValue(value, confirmed.value);
  return isOvertaken ? withStep(state, { status: 'needless', reason: 'changed-since' }) : state;
}

function againIfOutlasted(state: SettingState, { wanted, nowMs }: Situation): SettingState {
  const isOver = (state.mixEndsAtMs ?? Infinity) <= nowMs && !state.isByHand && !isOpen(state.step);
  if (!wanted || wanted.keeps || !isOver || wanted.untilMs - nowMs < SHORTEST_REPLAY_MS)
    return state;
  const step = nextStep(state, {
    name: wanted.name,
    value: wanted.value,
    isPutBack: false,
    dueAtMs: nowMs,
  });
  return { ...state, step, mixEndsAtMs: undefined };
}

/** Takes in a report and the time, and says what is to be done about one setting. */
export function steer(held: SettingState, situation: Situation): Steering {
  const { kind, player, wanted, tables } = situation;
  const seen = detectManualChange(followStep(held, player, kind, tables), player, kind);
  const { state: next, superseded }: Steering =
    (wanted?.cause ?? null) === seen.cause
      ? {
          state: againIfOutlasted({ ...seen, untilMs: wanted?.untilMs ?? seen.untilMs }, situation),
        }
      : atBoundary(seen, situation);
  const { state, ...action } = carryOn(unlessOvertaken(next, situation), situation);
  const ended = seen.step?.seq !== state.step?.seq ? (superseded ?? seen.step) : undefined;
  const isAtRest = !state.cause && !isOpen(state.step);
  return {
    ...action,
    superseded: ended,
    state: isAtRest ? { ...AT_REST, step: state.step } : state,
  };
}

/**
 * Some players mute by going to zero, so only the mute's state knows their volume. If one stays at zero
 * when it is unmuted, the volume's state acts as at a boundary.
 */
export function withVolumeBeforeMute(
  volume: SettingState,
  muteBefore: SettingState,
  mute: SettingState,
  player: Player,
): SettingState {
  const isJustUnmuted =
    isOpen(muteBefore.step) && mute.step?.status === 'confirmed' && mute.step.value === false;
  const volumeBefore = volume.volumeBefore ?? muteBefore.volumeBefore;
  if (player.muted && !player.volume && volumeBefore !== volume.volumeBefore)
    return { ...volume, volumeBefore };
  return isJustUnmuted && player.volume === 0 && volumeBefore
    ? {
        ...volume,
        cause: 'unmuted',
        name: muteBefore.name,
        given: volume.given ?? 0,
        volumeBefore,
        confirmed: undefined,
        isByHand: false,
      }
    : volume;
}
