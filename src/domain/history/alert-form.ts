import { keysIn, PLAYERS_RULE } from '../schedules/plan-form';
import { required, type FormRules } from '../shared/form';
import { counted, LONG_TEXT_LIMIT, nameKey } from '../shared/text';
import { MINUTE_MS } from '../shared/time-units';
import { webhookProblem, type Alert } from './alerts';
import { lengthText } from './days';
import { hoursIn, hoursText, USUAL_HOURS, type Hours } from './hours';

export const hoursFields = (hours: Hours | null) => {
  const { days, start, end } = hours ?? USUAL_HOURS;
  return { hasHours: hours !== null, days: days.join(''), start, end };
};

export type HoursFields = ReturnType<typeof hoursFields>;

export const hoursOf = ({ hasHours, days, start, end }: HoursFields): Hours | null =>
  hasHours ? hoursIn(`${days},${start},${end}`) : null;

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
  byMail: true,
  webhookUrl: null,
};

export const alertFields = ({ name, players, delayMinutes, hours, byMail, webhookUrl }: Alert) => ({
  name,
  isForAll: players === null,
  players: players?.join('\n') ?? '',
  delayMinutes: String(delayMinutes),
  ...hoursFields(hours),
  byMail,
  webhookUrl: webhookUrl ?? '',
});

export type AlertFields = ReturnType<typeof alertFields>;

export const alertOf = (fields: AlertFields): Alert => ({
  name: fields.name,
  players: fields.isForAll ? null : keysIn(fields.players),
  delayMinutes: Number(fields.delayMinutes),
  hours: hoursOf(fields),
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
    ...(!fields.isForAll && { players: PLAYERS_RULE }),
    delayMinutes: {
      ...required('Tell me after a store has been silent for'),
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

export const alertText = ({ players, delayMinutes, hours }: Alert): string =>
  [
    players ? counted(players.length, 'player') : 'All players',
    `after ${lengthText(delayMinutes * MINUTE_MS)}`,
    hoursText(hours),
  ].join(' · ');
