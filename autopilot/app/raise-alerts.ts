import { BY_MAIL } from '../../src/domain/history/alerts';
import type { Hours } from '../../src/domain/history/hours';
import { playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { placesOf, visiblePlayersOf } from '../access/visible-players';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import { lasting, type ApiOutage } from '../rules/api-outage';
import { isApiOutageNews, review, TOLD_NOTHING, type WatchedStore } from '../rules/incidents';
import { apiOutageMessage, digestMessage, reportMessage, type Message } from '../rules/messages';
import { presenceOf } from '../rules/presence';
import { byRecipient } from '../rules/recipients';
import { isUnreported, weekDueAt } from '../rules/report-week';
import type { AlertMemory } from '../storage/alert-rows';
import type { Link } from '../storage/links';
import { readReport } from './read-uptime';
import { tellOnce, type Addressed } from './tell-once';

/** What a link's turn has learnt: its players, or why it could not see them. */
export interface PollResult {
  players: Player[];
  apiOutage: ApiOutage | undefined;
  cause: string;
}

async function watchedOf(
  { storage }: Context,
  link: Link,
  { players, apiOutage }: PollResult,
): Promise<WatchedStore[]> {
  const zones = await storage.hours.zonesOf(players.map(placeKeyOf));
  return players.map((report) => ({
    player: playerKey(report),
    title: report.title,
    timeZone: zones.get(placeKeyOf(report)) ?? link.timeZone,
    presence: presenceOf(report, apiOutage),
  }));
}

async function reportFor(
  context: Context,
  link: Link,
  players: Player[],
  week: string,
  hours: Hours | null,
): Promise<Message> {
  const { userId, timeZone } = link;
  const visible = await visiblePlayersOf(context.storage, userId, placesOf(players), timeZone);
  const titles = new Map(players.map((player) => [playerKey(player), player.title]));
  return reportMessage(
    await readReport(context, { userId, timeZone, visible }, week, hours),
    (player) => titles.get(player) ?? player,
  );
}

/** Tells of outages, and sends the weekly report. */
export async function raiseAlerts(context: Context, link: Link, poll: PollResult): Promise<void> {
  const { storage, clock } = context;
  const stored = await storage.alerts.of(link.userId);
  const { alerts, report } = stored.settings;
  const [nowMs, { players, apiOutage, cause }] = [clock.now(), poll];
  const ongoing = lasting(apiOutage);
  const stores = alerts.length ? await watchedOf(context, link, poll) : [];
  const zones = [...new Set([link.timeZone, ...stores.map(({ timeZone }) => timeZone)])];

  const memory: AlertMemory = { ...stored.memory, told: {} };
  const messages: Addressed[] = [];
  for (const [recipient, theirs] of byRecipient(alerts)) {
    await giveWay();
    const before = stored.memory.told[recipient] ?? TOLD_NOTHING;
    const { told, news } = review(before, theirs, ongoing ? [] : stores);
    if (news.length) messages.push([recipient, digestMessage(news)]);
    if (ongoing && isApiOutageNews(told, theirs, ongoing, zones, nowMs)) {
      told.blindFromMs = ongoing.fromMs;
      messages.push([recipient, apiOutageMessage(ongoing.fromMs, link.timeZone, cause)]);
    }
    memory.told[recipient] = told;
  }
  const week = report && !ongoing && weekDueAt(link.timeZone, context.clockWatch.steadyNow());
  if (week && isUnreported(week, memory.reportedWeek)) {
    memory.reportedWeek = week;
    messages.push([BY_MAIL, await reportFor(context, link, players, week, report.hours)]);
  }
  await tellOnce(context, link, stored, memory, messages);
}
