import { keysIn, PLAYERS_RULE } from '../schedules/plan-form';
import { required, type FormRules } from '../shared/form';
import { LONG_TEXT_LIMIT, nameKey } from '../shared/text';
import { MINUTE_MS } from '../shared/time-units';
import { webhookProblem, type Alert } from './alerts';
import { lengthText } from './days';
import { ALL_HOURS, hoursIn, isGiven, USUAL_HOURS, type CountedHours } from './hours';

export const hoursFields = (hours: CountedHours) => {
  const { days, start, end } = isGiven(hours) ? hours : USUAL_HOURS;
  return {
    hasHours: isGiven(hours),
    isAllHours: hours === ALL_HOURS,
    days: days.join(''),
    start,
    end,
  };
};

export type HoursFields = ReturnType<typeof hoursFields>;

export function hoursOf({ hasHours, isAllHours, days, start, end }: HoursFields): CountedHours {
  if (hasHours) return hoursIn(`${days},${start},${end}`);
  return isAllHours ? ALL_HOURS : null;
}

export const hoursRules = ({ hasHours }: HoursFields): FormRules<HoursFields> =>
  hasHours
    ? {
        days: { label: 'Days', isRequired: true, missing: 'Choose a day', separator: '' },
        start: required('Opens'),
        end: required('Closes'),
      }
    : {};

const DELAYS_MINUTES = [15, 30, 60, 120, 240, 1440];

export const NEW_ALERT: Alert = {
  name: '',
  players: null,
  delayMinutes: 15,
  hours: null,
  tellsOfMutes: true,
  tellsOfRange: true,
  byMail: true,
  webhookUrl: null,
};

export const alertFields = (alert: Alert) => ({
  name: alert.name,
  group: alert.group ?? '',
  isForAll: alert.players === null,
  players: alert.players?.join('\n') ?? '',
  delayMinutes: String(alert.delayMinutes),
  ...hoursFields(alert.hours),
  tellsOfMutes: !!alert.tellsOfMutes,
  tellsOfRange: !!alert.tellsOfRange,
  byMail: alert.byMail,
  webhookUrl: alert.webhookUrl ?? '',
});

export type AlertFields = ReturnType<typeof alertFields>;

export const alertOf = (fields: AlertFields): Alert => ({
  name: fields.name,
  players: fields.group || fields.isForAll ? null : keysIn(fields.players),
  ...(fields.group && { group: fields.group }),
  delayMinutes: Number(fields.delayMinutes),
  hours: hoursOf(fields),
  tellsOfMutes: fields.tellsOfMutes,
  tellsOfRange: fields.tellsOfRange,
  byMail: fields.byMail,
  webhookUrl: fields.webhookUrl || null,
});

export const isSameAlert = (a: Alert | undefined, b: Alert | undefined): boolean =>
  JSON.stringify(a && alertFields(a)) === JSON.stringify(b && alertFields(b));

export function alertRules(
  fields: AlertFields,
  saved: AlertFields,
  others: Alert[],
  { webhookHosts, canMail }: { webhookHosts: string[]; canMail: boolean },
): FormRules<AlertFields> {
  const isTaken = (text: string) => others.some(({ name }) => nameKey(name) === nameKey(text));
  const delays = new Set([...DELAYS_MINUTES.map(String), saved.delayMinutes, fields.delayMinutes]);
  const noRecipient = canMail ? 'Choose e-mail, a webhook or both' : 'Give a webhook’s address';
  function webhookCheck(text: string) {
    const problem = webhookProblem(text, webhookHosts);
    return problem && `The address ${problem}`;
  }
  return {
    name: {
      ...required('Name'),
      check: (text) => (isTaken(text) ? 'You have an alert of this name already' : null),
    },
    ...(!fields.group && !fields.isForAll && { players: PLAYERS_RULE }),
    delayMinutes: {
      ...required('Tell me after a store has been offline for'),
      choices: [...delays].map((minutes) => [minutes, lengthText(Number(minutes) * MINUTE_MS)]),
    },
    ...hoursRules(fields),
    byMail: {
      label: 'E-mail',
      problem: fields.byMail || fields.webhookUrl.trim() ? null : noRecipient,
    },
    webhookUrl: { label: 'Webhook address', limit: LONG_TEXT_LIMIT, check: webhookCheck },
  };
}
