import type { TimelineEntry, TimelinePage } from '../../contract/autopilot/timeline';
import { zonedLabel } from '../schedules/wording';
import { groupBy } from '../shared/group-by';
import { counted } from '../shared/text';
import { dayIn } from './days';

type Outage = Extract<TimelineEntry, { type: 'offline' }>;

const OUTAGES_TOLD = 2;

export interface RoomProblems {
  player: string;
  /** On its store's own calendar, which may not be the one that was asked for. */
  day: string;
  text: string;
  wasOffline: boolean;
}

function outageText({ at, until, isEarlier }: Outage, day: string, timeZone: string): string {
  const isThatDay = (iso: string) => dayIn(timeZone, Date.parse(iso)) === day;
  const timeOf = (iso: string) =>
    zonedLabel(Date.parse(iso), timeZone, isThatDay(iso) ? Date.parse(iso) : null);
  if (!until) return `${isEarlier ? 'all day' : `from ${timeOf(at)}`}, and not seen online since`;
  if (!isEarlier) return `from ${timeOf(at)} until ${timeOf(until)}`;
  return isThatDay(until) ? `until ${timeOf(until)}` : 'all day';
}

const isMuteByHand = (entry: TimelineEntry) =>
  entry.type === 'change' && entry.kind === 'mute' && entry.value === true && !entry.isUnsure;

function mutesText([first, ...more]: TimelineEntry[], timeZone: string) {
  if (!first) return null;
  const time = zonedLabel(Date.parse(first.at), timeZone, Date.parse(first.at));
  return `Muted by hand ${more.length ? `${counted(more.length + 1, 'time')}, first ` : ''}at ${time}.`;
}

function textOf(outages: Outage[], others: TimelineEntry[], day: string, timeZone: string) {
  const told = outages.slice(0, OUTAGES_TOLD).map((one) => outageText(one, day, timeZone));
  if (outages.length > told.length) told.push(counted(outages.length - told.length, 'more time'));
  const statuses = others.map((one) =>
    one.type === 'planned' ? one.status : isMuteByHand(one) ? '' : 'unconfirmed',
  );
  const countOf = (wanted: string) => statuses.filter((status) => status === wanted).length;
  const [missed, unconfirmed] = [countOf('missed'), countOf('unconfirmed')];
  return [
    told.length > 0 && `Offline ${told.join(', and ')}.`,
    mutesText(others.filter(isMuteByHand), timeZone),
    missed > 0 && `Missed ${counted(missed, 'planned change')}.`,
    unconfirmed > 0 && `Did not confirm ${counted(unconfirmed, 'change')}.`,
    others.some((one) => one.type === 'planned' && one.wasOffPlan) && 'Went off plan.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** A day's page of problems, as a line for each room. The longest outages come first. */
export function problemsByRoom(
  { entries, timeZone }: Pick<TimelinePage, 'entries' | 'timeZone'>,
  day: string,
  nowMs: number,
): RoomProblems[] {
  // The start of an outage tells of its end too.
  const oldestFirst = entries.filter(({ type }) => type !== 'online').reverse();
  return [...groupBy(oldestFirst, ({ player }) => player)]
    .map(([player, own]) => {
      const outages = own.filter((one) => one.type === 'offline');
      const others = own.filter(({ type }) => type !== 'offline');
      const first = own.find(({ isEarlier }) => !isEarlier);
      return {
        player,
        day: first ? dayIn(first.timeZone, Date.parse(first.at)) : day,
        text: textOf(outages, others, day, timeZone),
        wasOffline: outages.length > 0,
        offlineMs: outages.reduce(
          (ms, { at, until }) => ms + (until ? Date.parse(until) : nowMs) - Date.parse(at),
          0,
        ),
      };
    })
    .sort((a, b) => b.offlineMs - a.offlineMs);
}
