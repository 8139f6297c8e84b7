import type { User } from '../account/user';
import { isReplay, mixNamed, type Reason } from '../board/bulk-plan';
import { REASON_LABELS } from '../board/bulk-report';
import { isCarriedOut, obstacleTo, type Command, type CommandKind } from '../playback/command';
import { DAILY, playbackOf, type Mix } from '../playback/mix';
import { COMMAND_TIMEOUT_MS } from '../playback/pending-command';
import { nearestStep, percentAt, stepsFor } from '../playback/volume';
import type { Player } from '../players/player';
import type { VolumeTables } from '../shared/config';
import { confirmedOn, followStep, noticeHand } from './follow-step';
import { isOpen, NO_HOLD, readingOf, withStep, type Hold, type Step } from './hold';
import { isSameValue, type Value } from './plan';
import type { Wanted } from './planner';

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
  hold: Hold;
  /** The step that a boundary has taken the place of, as it ended. */
  superseded?: Step;
  /** What to send now. */
  command?: Command;
  needsMixes?: boolean;
}

/** A change that is to be kept counts once it has gone out, or was in place. */
const isKept = ({ keeps, step }: Hold) =>
  Boolean(keeps && (step?.sent ?? step?.status === 'needless'));

/** What a setting goes back to when nothing follows. Undefined leaves it as it is. */
function wayBackOf(hold: Hold, { kind, player, nowMs }: Situation): Value | undefined {
  if (hold.given === undefined || isKept(hold)) return undefined;
  if (kind === 'mute') return hold.given ? false : undefined;
  if (kind === 'volume') return hold.isByHand ? undefined : hold.volumeBefore;
  // Long after the block, another mix is somebody's own choice.
  const isLate = nowMs - hold.untilMs > COMMAND_TIMEOUT_MS;
  return isLate && !isSameValue(readingOf(player, kind), hold.given) ? undefined : DAILY.name;
}

const nextStep = (hold: Hold, step: Omit<Step, 'seq' | 'status'>): Step => ({
  ...step,
  seq: (hold.step?.seq ?? 0) + 1,
  status: 'due',
});

function atBoundary(hold: Hold, situation: Situation): Steering {
  const { wanted, kind, nowMs } = situation;
  const last = hold.step;
  const superseded: Step | undefined = isOpen(last)
    ? {
        ...last,
        status: 'missed',
        reason:
          last.status === 'due'
            ? (last.reason ?? 'Its time ran out before it could be sent')
            : 'Its time ran out before the player showed it',
      }
    : undefined;
  // What was sent and never shown may still arrive, and a player may be muted without saying so.
  const isForced =
    !!last?.sent &&
    !hold.confirmed &&
    (kind === 'mute' || (isOpen(last) && !isSameValue(last.value, wanted?.value)));
  const value = wanted?.value ?? wayBackOf(hold, situation);
  const { name, untilMs } = wanted ?? hold;
  const kept =
    isKept(hold) || (hold.isByHand && kind === 'volume')
      ? { given: undefined, volumeBefore: undefined }
      : {};
  const moved = {
    ...hold,
    ...kept,
    cause: wanted?.cause ?? null,
    name,
    untilMs,
    keeps: wanted?.keeps,
    isByHand: false,
    step: superseded ?? last,
  };
  if (value === undefined) return { hold: moved };
  return {
    superseded,
    hold: {
      ...moved,
      step: nextStep(hold, { name, value, isPutBack: !wanted, isForced, dueAtMs: nowMs }),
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

function carryOn(hold: Hold, situation: Situation): Steering {
  const { kind, player, user, tables, nowMs } = situation;
  const { step } = hold;
  if (step?.status !== 'due') return { hold };
  const command = obstacleTo(kind, player, user) ?? commandFor(step.value, situation);
  if (typeof command === 'string') {
    const mayPass = ['offline', 'pending', 'shut-down', 'mixes-unknown'].includes(command);
    const status = mayPass ? 'due' : 'missed';
    return {
      hold: withStep(hold, { status, reason: REASON_LABELS[command] }),
      needsMixes: command === 'mixes-unknown',
    };
  }
  // A mix that somebody else started may be about to end, or may loop for ever.
  const endsAtMs = hold.mixEndsAtMs ?? 0;
  const isOurs = !isReplay(command, player) || endsAtMs > nowMs;
  const isSet =
    !step.isForced &&
    isOurs &&
    readingOf(player, kind) !== undefined &&
    isCarriedOut(command, player, tables);
  if (!isSet) return { hold: withStep(hold, {}), command };
  const done = withStep(
    hold,
    step.sent
      ? { status: 'confirmed' }
      : { status: 'needless', reason: REASON_LABELS['already-set'] },
  );
  const taken = step.isPutBack
    ? {}
    : { given: step.value, volumeBefore: hold.volumeBefore ?? (player.volume || undefined) };
  return { hold: confirmedOn({ ...done, ...taken }, player, kind) };
}

/** A put-back that waited for its player gives way to whoever has set the player since. */
function unlessOvertaken(hold: Hold, { kind, player, nowMs }: Situation): Hold {
  const { step, confirmed } = hold;
  const value = readingOf(player, kind);
  const hasWaited =
    step?.status === 'due' && step.isPutBack && nowMs - step.dueAtMs > COMMAND_TIMEOUT_MS;
  const isOvertaken =
    hasWaited &&
    kind !== 'mute' &&
    confirmed &&
    value !== undefined &&
    !isSameValue(value, confirmed.value);
  return isOvertaken
    ? withStep(hold, { status: 'needless', reason: REASON_LABELS['changed-since'] })
    : hold;
}

function againIfOutlasted(hold: Hold, { wanted, nowMs }: Situation): Hold {
  const isOver = (hold.mixEndsAtMs ?? Infinity) <= nowMs && !hold.isByHand && !isOpen(hold.step);
  if (!wanted || wanted.keeps || !isOver || wanted.untilMs - nowMs < SHORTEST_REPLAY_MS)
    return hold;
  const step = nextStep(hold, {
    name: wanted.name,
    value: wanted.value,
    isPutBack: false,
    dueAtMs: nowMs,
  });
  return { ...hold, step, mixEndsAtMs: undefined };
}

/** Takes in a report and the time, and says what is to be done about one setting. */
export function steer(held: Hold, situation: Situation): Steering {
  const { kind, player, wanted, tables } = situation;
  const seen = noticeHand(followStep(held, player, kind, tables), player, kind);
  const { hold: next, superseded }: Steering =
    (wanted?.cause ?? null) === seen.cause
      ? { hold: againIfOutlasted({ ...seen, untilMs: wanted?.untilMs ?? seen.untilMs }, situation) }
      : atBoundary(seen, situation);
  const { hold, ...action } = carryOn(unlessOvertaken(next, situation), situation);
  const ended = seen.step?.seq !== hold.step?.seq ? (superseded ?? seen.step) : undefined;
  const isAtRest = !hold.cause && !isOpen(hold.step);
  return { ...action, superseded: ended, hold: isAtRest ? { ...NO_HOLD, step: hold.step } : hold };
}

/**
 * Some players mute by going to zero, so only the mute's hold knows their volume. If one stays at zero
 * when it is unmuted, the volume's hold acts as at a boundary.
 */
export function knowingMute(volume: Hold, muteBefore: Hold, mute: Hold, player: Player): Hold {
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
