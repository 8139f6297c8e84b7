import { playerKey } from '../players/player';
import { yearProblem } from '../shared/dates';
import { required, type FieldRule, type FormRules } from '../shared/form';
import { namesText } from '../shared/text';
import { isAllDay } from './all-day';
import { clashAmong } from './clashes';
import { PLAN_LIMITS, rankOf, type Plan, type Schedule, type StoreClocks } from './plan';
import { coveredBy, coversAlike, storeNamesOf, type Chain } from './plan-coverage';
import { hasEnded } from './planner';
import {
  closedRules,
  firstProblem,
  listIn,
  NO_SOUND,
  rangeRules,
  roomsRule,
  soundFields,
  soundFieldsIn,
  soundIn,
  soundRules,
} from './sound-form';
import { wallMinuteOf, wallText } from './wall-time';
import { blocksOf, piecesOf, placedIn, type Piece } from './week';
import { HAS_PASSED } from './wording';

// A form holds text alone, so that it can be kept as a draft: lists are kept in it as lines or as JSON.

export const keysIn = (lines: string): string[] => lines.split('\n').filter(Boolean);

export const PLAYERS_RULE: FieldRule = {
  label: 'Rooms',
  isRequired: true,
  missing: 'Choose at least one room',
  limit: Infinity,
  separator: '\n',
};

export const BLANK_PLAN = {
  name: '',
  /** A `Rank`. */
  cover: 'players',
  players: '',
  group: '',
  except: '',
  pieces: '[]',
  /** The fields of what holds when closed. Empty for nothing. */
  closed: '',
  start: '',
  end: '',
  allDay: '',
  ...NO_SOUND,
  revision: '',
};
export type PlanFields = typeof BLANK_PLAN;

export const planFields = (plan: Plan): PlanFields => ({
  ...BLANK_PLAN,
  name: plan.name,
  cover: rankOf(plan),
  players: rankOf(plan) === 'players' ? plan.players.join('\n') : '',
  group: plan.group ?? '',
  except: plan.except?.join('\n') ?? '',
  ...soundFields(plan),
  ...(plan.kind === 'event'
    ? { start: plan.start, end: plan.end, allDay: plan.start && isAllDay(plan) ? 'true' : '' }
    : {
        pieces: piecesText(piecesOf(plan.blocks)),
        closed: plan.whenClosed ? JSON.stringify(soundFields(plan.whenClosed)) : '',
      }),
});

/** The same whichever store the pieces were drawn for. */
export const piecesText = (pieces: Piece[]): string =>
  JSON.stringify(pieces.map((piece) => placedIn(piece, undefined)));

export const piecesIn = (json: string): Piece[] =>
  (listIn(json) as Piece[]).filter((piece) =>
    [piece?.day, piece?.from, piece?.minutes].every(Number.isInteger),
  );

export const showsAllDay = (fields: PlanFields): boolean => !!fields.allDay && isAllDay(fields);

const USUAL_EVENT_MINUTES = 180;

/** An end to offer for an event that has none. Empty while the start is still being typed. */
export function usualEndOf(start: string): string {
  const minute = yearProblem(start) ? NaN : wallMinuteOf(start);
  return Number.isNaN(minute) ? '' : wallText(minute + USUAL_EVENT_MINUTES);
}

type CoverageFields = Pick<PlanFields, 'cover' | 'players' | 'group' | 'except'>;

/** The stores that a plan has given up count only while it covers what it did. */
export function coverageIn({ cover, players, group, except }: CoverageFields, base: Plan) {
  const coverage: Pick<Plan, 'players' | 'group' | 'everyone' | 'except'> =
    cover === 'everyone'
      ? { players: [], everyone: true }
      : cover === 'group'
        ? { players: [], ...(group && { group }) }
        : { players: keysIn(players) };
  return except && coversAlike(coverage, base) ? { ...coverage, except: keysIn(except) } : coverage;
}

export function planIn(fields: PlanFields, base: Plan): Plan {
  const { id, isPaused } = base;
  const head = { id, name: fields.name.trim(), ...coverageIn(fields, base), isPaused };
  const { start, end, closed } = fields;
  if (base.kind === 'event')
    return { ...head, kind: 'event', start, end, keeps: base.keeps, ...soundIn(fields) };
  const { volumeRange, rooms } = soundIn(fields);
  return {
    ...head,
    kind: 'schedule',
    blocks: blocksOf(piecesIn(fields.pieces)),
    ...(closed && { whenClosed: soundIn(soundFieldsIn(closed)) }),
    volumeRange,
    rooms,
  };
}

function weekProblem({ blocks, whenClosed, volumeRange, rooms }: Schedule): string | null {
  if (blocks.length > PLAN_LIMITS.blocks)
    return `A schedule can have at most ${PLAN_LIMITS.blocks} blocks`;
  if (!blocks.length && !whenClosed && !volumeRange && !rooms) return 'Add at least one block';
  return clashAmong(blocks);
}

function coverageRules({ cover, group }: PlanFields, { groups, stored }: Chain) {
  if (cover === 'everyone') return {};
  if (cover !== 'group') return { players: PLAYERS_RULE };
  const isKnown = group === stored?.group || groups.some(({ id }) => id === group);
  return { group: { label: 'Group', problem: isKnown ? null : 'Choose a group' } };
}

export function planRules(
  fields: PlanFields,
  base: Plan,
  { zoneOf, nowMs }: StoreClocks,
  chain: Chain,
): FormRules<PlanFields> {
  const plan = planIn(fields, base);
  const stores = () => namesText(storeNamesOf(coveredBy(plan, chain)));
  const head = { name: required('Name'), ...coverageRules(fields, chain) };
  if (plan.kind === 'schedule') {
    const closed = soundFieldsIn(fields.closed);
    return {
      ...head,
      pieces: { label: 'Week', limit: Infinity, problem: weekProblem(plan) },
      closed: {
        label: 'When closed',
        limit: Infinity,
        check: () => firstProblem(closedRules(closed, stores), closed),
      },
      ...rangeRules(fields, stores),
      rooms: roomsRule(fields.rooms, stores),
    };
  }
  const check = (text: string) =>
    yearProblem(text) ?? (Number.isNaN(wallMinuteOf(text)) ? 'Enter a date and a time' : null);
  const keys = rankOf(plan) === 'players' ? plan.players : coveredBy(plan, chain).map(playerKey);
  const zones = [...new Set(keys.map(zoneOf))];
  const isOver =
    !check(fields.end) && zones.length > 0 && zones.every((zone) => hasEnded(plan, zone, nowMs));
  const isDated = showsAllDay(fields);
  return {
    ...head,
    start: { ...required(isDated ? 'First day' : 'Starts'), check },
    end: {
      ...required(isDated ? 'Last day' : 'Ends'),
      check,
      problem:
        fields.end <= fields.start
          ? 'The event must end after it starts'
          : isOver
            ? HAS_PASSED
            : null,
    },
    ...soundRules(fields, stores),
  };
}
