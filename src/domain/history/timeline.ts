import type { StepStatus } from '../../contract/autopilot/players';
import type { TimelineEntry } from '../../contract/autopilot/timeline';
import { REASON_LABELS } from '../board/bulk-report';
import { passText, zonedLabel } from '../schedules/wording';
import { groupBy } from '../shared/group-by';
import { formatNumber } from '../shared/text';
import { MINUTE_MS } from '../shared/time-units';
import { dateLabel } from '../shared/wall-labels';
import { authorText } from './authorship';
import { changeText } from './change-text';
import { dayAfter, dayIn, lengthText } from './days';
import type { TimelineKind } from './timeline-kinds';

export interface TimelineFilter {
  /** A `placeKeyOf`. */
  location?: string;
  player?: string;
  kind?: TimelineKind;
  day?: string;
}

type Planned = Extract<TimelineEntry, { type: 'planned' }>;

export const OUTCOMES: Record<StepStatus, string> = {
  due: 'Waiting',
  sending: 'Being sent',
  sent: 'Sent',
  unknown: 'Not yet known',
  confirmed: 'Confirmed',
  accepted: 'Accepted',
  missed: 'Missed',
  needless: 'Not needed',
  unconfirmed: 'Unconfirmed',
};

/** For a change that has no reason of its own. */
const MEANINGS: Partial<Record<StepStatus, string>> = {
  sent: 'The player has not confirmed it yet',
  accepted: 'The music service took it, but the player cannot show whether it did',
  unconfirmed: 'The player never confirmed it',
};

export function whatText(entry: TimelineEntry): string {
  if (entry.type === 'offline') return 'Player went offline';
  if (entry.type === 'online') return 'Player came back online';
  // A planned one may have been missed, so it is not yet "brought back".
  if (entry.type === 'planned' && entry.isIntoRange)
    return `Volume back into its range, to ${entry.value}%`;
  return `${entry.kind === 'mix' ? 'Mix: ' : ''}${changeText(entry)}`;
}

export function whoText(entry: TimelineEntry): string {
  if (entry.type === 'change') return authorText(entry);
  if (entry.type !== 'planned') return '';
  const { name, isByPass, isPutBack } = entry;
  if (isByPass) return `Asked for with ${passText(name)}`;
  return `By Autopilot, ${isPutBack ? 'after' : 'for'} ${name ? `“${name}”` : 'a plan'}`;
}

/** Null for what nobody sent to a player. Only a plan's change is followed up to a confirmation. */
export function outcomeOf(entry: TimelineEntry): StepStatus | null {
  if (entry.type === 'planned') return entry.status;
  if (entry.type !== 'change' || ['hours', 'time-zone'].includes(entry.kind)) return null;
  if (entry.source === 'elsewhere' || entry.source === 'expiry') return null;
  return entry.isUnsure ? 'unconfirmed' : 'accepted';
}

function plannedNotes(entry: Planned, timeOf: (iso: string) => string): string[] {
  const { at, sentAt, tries, status, reason, wasOffPlan } = entry;
  const isLate = !!sentAt && Date.parse(sentAt) - Date.parse(at) >= MINUTE_MS;
  return [
    reason === REASON_LABELS.offline
      ? 'The player was offline'
      : (reason ?? MEANINGS[status] ?? ''),
    sentAt && tries > 1 ? `Tried ${formatNumber(tries)} times, last at ${timeOf(sentAt)}` : '',
    isLate && tries <= 1 ? `Sent at ${timeOf(sentAt)}` : '',
    wasOffPlan ? 'The room went off plan' : '',
  ].filter(Boolean);
}

/** What else there is to say of it. `timeOf` writes another moment of the same entry. */
export function notesOn(entry: TimelineEntry, timeOf: (iso: string) => string): string[] {
  const lasted = (from: string, to: string) => lengthText(Date.parse(to) - Date.parse(from));
  switch (entry.type) {
    case 'planned':
      return plannedNotes(entry, timeOf);
    case 'online':
      return [`It was offline for ${lasted(entry.since, entry.at)}`];
    case 'offline':
      return [
        entry.until
          ? `Offline for ${lasted(entry.at, entry.until)}, until ${timeOf(entry.until)}`
          : 'It has not been seen online since',
      ];
    case 'change':
      if (entry.source === 'elsewhere')
        return [
          'Perhaps at the player or in another app. Autopilot noticed it at this time, and cannot tell who did it',
        ];
      return outcomeOf(entry) === 'accepted'
        ? ['The music service took it, but the player’s answer is not recorded']
        : [];
  }
}

/** A time in this zone, which has its day only where that is not the entry's. */
export const timeBeside =
  ({ at }: TimelineEntry, timeZone: string) =>
  (iso: string): string => {
    const ms = Date.parse(iso);
    const isSameDay = dayIn(timeZone, ms) === dayIn(timeZone, Date.parse(at));
    return zonedLabel(ms, timeZone, isSameDay ? ms : null, timeZone);
  };

/** The entries of each day of this zone, under its name. */
export function underDays(entries: TimelineEntry[], timeZone: string, nowMs: number) {
  const today = dayIn(timeZone, nowMs);
  const near = { [today]: 'Today', [dayAfter(today, -1)]: 'Yesterday' };
  return [...groupBy(entries, ({ at }) => dayIn(timeZone, Date.parse(at)))].map(([day, some]) => ({
    heading: [near[day], dateLabel(day)].filter(Boolean).join(' · '),
    entries: some,
  }));
}
