import type { StepCounts, WeeklyReport } from '../../contract/autopilot/history';
import { counted, formatNumber } from '../shared/text';
import { dayAfter, dayText } from './days';
import { percentOf, uptimeOf, uptimeText } from './uptime';

export const weekText = (week: string): string =>
  `${dayText(week).slice(5)} to ${dayText(dayAfter(week, 6)).slice(5)}, ${dayAfter(week, 6).slice(0, 4)}`;

export function trendText({ total, before }: Pick<WeeklyReport, 'total' | 'before'>): string {
  const [now, then] = [uptimeOf(total), uptimeOf(before)];
  if (now === null) return 'Nothing was recorded in this week.';
  if (then === null) return 'There is no earlier week to compare it with.';
  const points = Number((percentOf(now) - percentOf(then)).toFixed(2));
  return points
    ? `${points > 0 ? 'Up' : 'Down'} ${counted(Math.abs(points), 'point')} from ${uptimeText(before)} the week before.`
    : 'The same as the week before.';
}

export function stepsText(counts: StepCounts): string {
  const { planned, confirmed, accepted, unconfirmed, missed } = counts;
  if (!planned) return 'No change was planned.';
  const others = Object.entries({
    missed,
    'accepted with no report to show for it': accepted,
    'left unconfirmed after three tries': unconfirmed,
    'still open': planned - confirmed - accepted - unconfirmed - missed,
  }).flatMap(([words, count]) => (count ? `${formatNumber(count)} ${words}` : []));
  return `Confirmed by their players: ${formatNumber(confirmed)} of ${counted(planned, 'planned change')}${others.length ? ` (${others.join(', ')})` : ''}.`;
}
