import type { PassBody, SeenPass } from '../../contract/autopilot/passes';
import { playerKey } from '../players/player';
import { isoOf } from '../schedules/autopilot';
import type { GroupStore } from '../schedules/group-stores';
import { keysIn } from '../schedules/plan-form';
import { rangeIn, rangeRules } from '../schedules/sound-form';
import { localDay, yearProblem } from '../shared/dates';
import { required, type FormRules } from '../shared/form';
import { compareNaturally, formatNumber, lengthProblem } from '../shared/text';
import { DAY_MS } from '../shared/time-units';
import { PASS_ACTIONS, PASS_LIMITS, type PassAction } from './pass';

const USUAL_DAYS = 90;
const USUAL_ACTIONS: PassAction[] = ['volume', 'skip'];
/** From this long before its end, a pass's maker is told to replace it. */
const ENDS_SOON_MS = 7 * DAY_MS;
const CONTROL_CHARACTERS = /\p{Cc}+/gu;

export interface EndFields {
  hasEnd: boolean;
  lastDay: string;
}

/** Lists are kept as lines of text, so that the form can be a draft. */
export interface PassFields extends EndFields {
  name: string;
  /** Of one pass. */
  players: string;
  /** Whose stores get a pass each. Empty for all stores. */
  group: string;
  may: string;
  mixes: string;
  min: string;
  max: string;
}

/** `open` is what its maker may give. One who cannot steer starts with a key for scripts. */
export function newPassFields(players: string[], open: PassAction[], nowMs: number): PassFields {
  const usual = USUAL_ACTIONS.filter((action) => open.includes(action));
  return {
    name: '',
    players: players.join('\n'),
    group: '',
    may: (usual.length ? usual : open).join('\n'),
    mixes: '',
    min: '',
    max: '',
    hasEnd: true,
    lastDay: localDay(nowMs + USUAL_DAYS * DAY_MS),
  };
}

/** A draft may tick what its user has since lost the right to give. */
export const actionsIn = ({ may }: Pick<PassFields, 'may'>, open: PassAction[]): PassAction[] =>
  PASS_ACTIONS.filter((action) => open.includes(action) && keysIn(may).includes(action));

export const endsSoon = ({ expiresAt }: SeenPass, nowMs: number): boolean =>
  expiresAt !== null && Date.parse(expiresAt) - nowMs <= ENDS_SOON_MS;

const endFieldsOf = ({ expiresAt }: SeenPass, nowMs: number): EndFields => ({
  hasEnd: expiresAt !== null,
  lastDay: localDay(expiresAt ? Date.parse(expiresAt) : nowMs + USUAL_DAYS * DAY_MS),
});

/** A pass near its end is offered as long again as it has had, up to the usual time. */
export function offeredEnd(pass: SeenPass, nowMs: number): EndFields {
  if (!pass.expiresAt || !endsSoon(pass, nowMs)) return endFieldsOf(pass, nowMs);
  const endMs = Date.parse(pass.expiresAt);
  const days = Math.min(Math.floor((endMs - Date.parse(pass.createdAt)) / DAY_MS), USUAL_DAYS);
  return { hasEnd: true, lastDay: localDay(Math.max(endMs, nowMs + days * DAY_MS)) };
}

/** The end of the last day, where the user is. */
const expiryIn = ({ hasEnd, lastDay }: EndFields): string | null =>
  hasEnd ? isoOf(new Date(`${lastDay}T23:59:59`).getTime()) : null;

/** Undefined keeps the present end, which a script may have set to the minute. */
export function newExpiry(pass: SeenPass, fields: EndFields, nowMs: number) {
  const { expiresAt } = pass;
  const isKept =
    fields.hasEnd &&
    expiresAt !== null &&
    Date.parse(expiresAt) > nowMs &&
    fields.lastDay === endFieldsOf(pass, nowMs).lastDay;
  return isKept ? undefined : expiryIn(fields);
}

export const endRules = ({ hasEnd }: EndFields, nowMs: number): FormRules<EndFields> =>
  hasEnd
    ? {
        lastDay: {
          ...required('Last day'),
          check: (day) =>
            yearProblem(day) ?? (day < localDay(nowMs) ? 'That day has passed' : null),
        },
      }
    : {};

const oneLine = (text: string) => text.replace(CONTROL_CHARACTERS, ' ').trim();

/** All but the rules of its rooms, which differ between one pass and one for each store. */
export function passRules(
  fields: PassFields,
  open: PassAction[],
  nowMs: number,
): FormRules<PassFields> {
  const [may, mixes] = [actionsIn(fields, open), keysIn(fields.mixes).length];
  const mixProblem = !mixes
    ? 'Tick at least one mix'
    : mixes > PASS_LIMITS.mixes
      ? `A pass can have at most ${PASS_LIMITS.mixes} mixes; this one has ${formatNumber(mixes)}`
      : null;
  return {
    name: { ...required('Name'), clean: oneLine },
    may: { label: 'What it may do', problem: may.length ? null : 'Tick at least one of these' },
    ...(may.includes('volume') && rangeRules(fields, () => 'this pass')),
    ...(may.includes('mix') && { mixes: { label: 'Mixes', limit: Infinity, problem: mixProblem } }),
    ...endRules(fields, nowMs),
  };
}

export function passIn(fields: PassFields, open: PassAction[], players: string[]): PassBody {
  const may = actionsIn(fields, open);
  const volumeRange = may.includes('volume') && rangeIn(fields);
  return {
    name: fields.name,
    players,
    may,
    ...(volumeRange && { volumeRange }),
    ...(may.includes('mix') && { mixes: keysIn(fields.mixes) }),
    expiresAt: expiryIn(fields),
  };
}

/** Each is named after its store too, since a log or a mail gives only the name. */
export const passForEach = (fields: PassFields, open: PassAction[], stores: GroupStore[]) =>
  [...stores]
    .sort((a, b) => compareNaturally(a.name, b.name))
    .map(({ name: store, rooms }) => {
      const name = oneLine(`${fields.name}, ${store}`);
      const named = lengthProblem('', name) ? fields : { ...fields, name };
      return passIn(named, open, rooms.map(playerKey));
    });
