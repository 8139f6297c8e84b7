import { DAILY, NO_LIST } from '../../src/domain/playback/mix';
import { isSameValue, type Value } from '../../src/domain/schedules/plan';
import type { SettingState, Target } from './setting-state';
import { checkinMsOf, isNear, isNewer, valueToSend, type Reading, type Report } from './situation';

/** A check-in this long after a command shows what became of it. */
export const TELLING_AFTER_MS = 60_000;
/** A mix may report its end a little before our own count does. */
const EXPIRY_SLACK_S = 60;

export type Verdict =
  'unproved' | 'expired' | 'reached' | 'lost' | 'restarted' | 'by-hand' | 'nothing-new';

/** A clock that leaps ahead does not make the check-in from before a try a later one. */
export const isAfterLastTry = ({ sentAtMs, checkinS }: Target, { player }: Report): boolean =>
  sentAtMs === undefined ||
  (player.lastCheckin !== checkinS && checkinMsOf(player) >= sentAtMs + TELLING_AFTER_MS);

/** The facts that the table is written in. */
function factsOf(state: SettingState, target: Target, { report, value, range }: Reading) {
  const { player, steps } = report;
  const { before, reached, isByHand, isForced, accepted, sentAtMs } = target;
  const aim = valueToSend(target, steps, range);
  const isChanged = !isSameValue(value, state.seen);
  const hasMoved = before !== undefined && !isSameValue(value, before);
  const isAwaited = !reached && !isByHand;
  const shows = (other: Value) =>
    isSameValue(value, other) || (isChanged && isNear(value, other, steps));
  const isTelling = isAfterLastTry(target, report) && (!isChanged || isNewer(state, player));
  // A second try would start a mix from the top, so one that may have arrived is enough.
  const wasTaken = typeof aim === 'string' ? sentAtMs !== undefined : !!accepted;
  const { endsAtMs = 0, endsAtS = 0 } = state.mix ?? {};
  return {
    isAwaited,
    /** It may change the state, although it is not the target. */
    counts: isTelling && (isChanged || (isAwaited && target.status !== 'missed')),
    isTarget: isAwaited
      ? (isSameValue(value, aim) && (!isForced || (wasTaken && isTelling))) ||
        (hasMoved && isNear(value, aim, steps))
      : isSameValue(value, aim) ||
        (reached ? isSameValue(value, reached.value) : sentAtMs !== undefined && shows(aim)),
    isUnmovedNearby:
      !hasMoved &&
      value !== aim &&
      value !== 0 &&
      typeof value === 'number' &&
      isNear(value, aim, steps),
    // A player that rounds does not move for a volume that is next to its own.
    isLogged:
      !!state.logged &&
      (shows(state.logged.value) ||
        (isNear(value, state.logged.value, steps) && !isNear(value, aim, steps))),
    // Until the target shows, the mix from before it may end at any time.
    isAfterTimedMix:
      value === DAILY.name &&
      !target.isPutBack &&
      !isByHand &&
      (!reached ||
        player.receivedAtMs >= endsAtMs - EXPIRY_SLACK_S * 1000 ||
        player.reportedAtS >= endsAtS - EXPIRY_SLACK_S),
    isAsBefore: !hasMoved,
    isUnseenTarget: !!state.unseen?.some((earlier) => shows(earlier.value)),
    isSilence: value === NO_LIST || (value === 0 && state.mutedBy !== undefined),
    isAfterGap: !!state.hadGap,
  };
}

/** The first row that fits applies. */
const TABLE: [Verdict, (facts: ReturnType<typeof factsOf>) => boolean][] = [
  ['by-hand', (it) => it.isLogged],
  ['reached', (it) => it.isTarget],
  ['unproved', (it) => it.isAwaited && it.isUnmovedNearby],
  ['nothing-new', (it) => !it.counts],
  ['lost', (it) => (it.isAwaited && it.isAsBefore) || it.isUnseenTarget],
  ['expired', (it) => it.isAfterTimedMix],
  ['restarted', (it) => it.isSilence || it.isAfterGap],
];

/** What a readable value means for a target. */
export function verdictOn(state: SettingState, target: Target, reading: Reading): Verdict {
  const facts = factsOf(state, target, reading);
  return TABLE.find(([, fits]) => fits(facts))?.[0] ?? 'by-hand';
}
