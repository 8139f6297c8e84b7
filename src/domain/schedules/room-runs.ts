import { occurrencesOf, type Occurrence, type RoomFacts } from './occurrences';
import { isByPass, KINDS, rankOf, RANKS, valueIn, type Plan } from './plan';

const placeOf = (plan: Plan) => (isByPass(plan) ? -1 : RANKS.indexOf(rankOf(plan)));
const reachOf = ({ reach, players }: Plan) => reach ?? players.length;

/** Of a room's plans, oldest first, the one schedule that runs there. */
export const winningSchedule = <P extends Plan>(plans: P[]): P | undefined =>
  plans
    .filter(({ kind, isPaused }) => kind === 'schedule' && !isPaused)
    .sort((a, b) => placeOf(a) - placeOf(b))[0];

/** A one-time change is a manager's own, and has only the one chance, so it ends a pass's mute or mix. */
function untilOneTime(run: Occurrence, changes: Occurrence[]): Occurrence {
  const setsTheSame = ({ sound }: Occurrence) =>
    KINDS.some((kind) => [sound, run.sound].every((one) => valueIn(one, kind) !== undefined));
  const later = changes.filter((one) => one.fromMs > run.fromMs && setsTheSame(one));
  return { ...run, toMs: Math.min(run.toMs, ...later.map(({ fromMs }) => fromMs)) };
}

/** `runsInRoom`, for a caller that remembers each plan's occurrences. */
export function inPrecedence(plans: Plan[], runsOf: (plan: Plan) => Occurrence[]): Occurrence[] {
  const live = plans.filter(({ isPaused }) => !isPaused);
  const events = live.filter(({ kind }) => kind === 'event');
  const schedule = winningSchedule(live);
  const winners = [
    ...events.sort((a, b) => placeOf(a) - placeOf(b)),
    ...(schedule ? [schedule] : []),
  ];
  const widestFirst = live.sort((a, b) => reachOf(b) - reachOf(a) || placeOf(b) - placeOf(a));
  const oneTime = () =>
    events.flatMap((plan) =>
      isByPass(plan) ? [] : runsOf(plan).filter(({ sound }) => sound.keeps),
    );
  return [
    ...winners.flatMap((plan) =>
      isByPass(plan)
        ? runsOf(plan).map((run) => untilOneTime(run, oneTime()))
        : runsOf(plan).filter(({ range }) => !range),
    ),
    ...widestFirst.flatMap((plan) => runsOf(plan).filter(({ range }) => range)),
  ];
}

/**
 * All that says what a room should play between two times, for `wantedAt` and `rangeAt`, strongest
 * first. `plans` are those that cover the room and whose links are on, oldest first.
 */
export const runsInRoom = (plans: Plan[], facts: RoomFacts, fromMs: number, toMs: number) =>
  inPrecedence(plans, (plan) => occurrencesOf(plan, facts, fromMs, toMs));
