import { yearProblem } from '../shared/dates';
import { numeric } from '../shared/digits';
import { required, type AllRules, type FieldRule, type FormRules } from '../shared/form';
import { clashAmong } from './clashes';
import { PLAN_LIMITS, type Plan, type Sound, type StoreClocks } from './plan';
import { hasEnded } from './planner';
import { wallMinuteOf } from './wall-time';
import { blocksOf, piecesOf, type Piece } from './week';
import { HAS_PASSED } from './wording';

// A form holds text alone, so that it can be kept as a draft: lists are kept in it as lines or as JSON.

export const keysIn = (lines: string): string[] => lines.split('\n').filter(Boolean);

export const PLAYERS_RULE: FieldRule = {
  label: 'Players',
  isRequired: true,
  missing: 'Choose at least one player',
  limit: Infinity,
  separator: '\n',
};

const NO_SOUND = { mix: '', volume: '', muted: '' };
export type SoundFields = typeof NO_SOUND;

export const soundFields = ({ mix = '', volume, muted }: Sound): SoundFields => ({
  mix,
  volume: String(volume ?? ''),
  muted: String(muted ?? ''),
});

export const soundIn = ({ mix, volume, muted }: SoundFields): Sound => ({
  ...(mix && { mix }),
  ...(volume && { volume: Number(volume) }),
  ...(muted && { muted: muted === 'true' }),
});

export const soundRules = ({ mix, volume, muted }: SoundFields): AllRules<SoundFields> => ({
  mix: { label: 'Mix', problem: mix || volume || muted ? null : 'Set a mix, a volume or a mute' },
  volume: numeric({
    label: 'Volume, %',
    check: (text) => (/^(100|[1-9]\d?)$/.test(text) ? null : 'Enter a volume from 1 to 100'),
  }),
  muted: { label: 'Mute' },
});

export const BLANK_PLAN = {
  name: '',
  players: '',
  pieces: '[]',
  start: '',
  end: '',
  ...NO_SOUND,
  revision: '',
};
export type PlanFields = typeof BLANK_PLAN;

export const planFields = (plan: Plan): PlanFields => ({
  ...BLANK_PLAN,
  name: plan.name,
  players: plan.players.join('\n'),
  ...(plan.kind === 'event'
    ? { start: plan.start, end: plan.end, ...soundFields(plan) }
    : { pieces: JSON.stringify(piecesOf(plan.blocks)) }),
});

export function piecesIn(json: string): Piece[] {
  try {
    return (JSON.parse(json) as Piece[]).filter(({ day, from, minutes }) =>
      [day, from, minutes].every(Number.isInteger),
    );
  } catch {
    return [];
  }
}

export function planIn(fields: PlanFields, base: Plan): Plan {
  const head = { id: base.id, name: fields.name.trim(), players: keysIn(fields.players) };
  return base.kind === 'schedule'
    ? { ...head, kind: 'schedule', blocks: blocksOf(piecesIn(fields.pieces)) }
    : {
        ...head,
        kind: 'event',
        start: fields.start,
        end: fields.end,
        keeps: base.keeps,
        ...soundIn(fields),
      };
}

export function planRules(
  fields: PlanFields,
  base: Plan,
  { zoneOf, nowMs }: StoreClocks,
): FormRules<PlanFields> {
  const plan = planIn(fields, base);
  const head = { name: required('Name'), players: PLAYERS_RULE };
  if (plan.kind === 'schedule') {
    const { length } = plan.blocks;
    const count =
      length > PLAN_LIMITS.blocks
        ? `A schedule can have at most ${PLAN_LIMITS.blocks} blocks`
        : length
          ? null
          : 'Add at least one block';
    return {
      ...head,
      pieces: { label: 'Week', limit: Infinity, problem: count ?? clashAmong(plan.blocks) },
    };
  }
  const check = (text: string) =>
    yearProblem(text) ?? (Number.isNaN(wallMinuteOf(text)) ? 'Enter a date and a time' : null);
  const zones = [...new Set(plan.players.map(zoneOf))];
  const isOver =
    !check(fields.end) && zones.length > 0 && zones.every((zone) => hasEnded(plan, zone, nowMs));
  return {
    ...head,
    start: { ...required('Starts'), check },
    end: {
      ...required('Ends'),
      check,
      problem:
        fields.end <= fields.start ? 'It must end after it starts' : isOver ? HAS_PASSED : null,
    },
    ...soundRules(fields),
  };
}
