import type { StepCounts, WeeklyReport } from '../../contract/autopilot/history';
import { counted, formatNumber } from '../shared/text';
import { wallFormat } from '../shared/time-format';
import { dayAfter } from './days';
import { percentOf, uptimeOf, uptimeText } from './uptime';

const monthAndDay = wallFormat({ month: 'short', day: 'numeric' });
const wholeDate = wallFormat({ dateStyle: 'medium' });

export const weekText = (week: string): string =>
  `${monthAndDay(Date.parse(week))} to ${wholeDate(Date.parse(dayAfter(week, 6)))}`;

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
    'accepted with no way to confirm': accepted,
    'unconfirmed after three tries': unconfirmed,
    'still waiting': planned - confirmed - accepted - unconfirmed - missed,
  }).flatMap(([words, count]) => (count ? `${formatNumber(count)} ${words}` : []));
  return `Players confirmed ${formatNumber(confirmed)} of ${counted(planned, 'planned change')}.${others.length ? ` The rest: ${others.join(', ')}.` : ''}`;
}
