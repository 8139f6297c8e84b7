import { isDeepStrictEqual } from 'node:util';
import { BY_MAIL } from '../../src/domain/history/alerts';
import type { Hours } from '../../src/domain/history/hours';
import { playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { groupBy } from '../../src/domain/shared/group-by';
import { placesOf, visiblePlayersOf } from '../access/visible-players';
import type { Context } from '../context';
import { outboxMessageOf } from '../delivery/deliver';
import { lasting, type ApiOutage } from '../rules/api-outage';
import { isApiOutageNews, review, toldNothing, type WatchedStore } from '../rules/incidents';
import {
  apiOutageMessage,
  digestMessage,
  REFUSED_MESSAGE,
  reportMessage,
  type Message,
} from '../rules/messages';
import { presenceOf } from '../rules/presence';
import { byRecipient, recipientsFor } from '../rules/recipients';
import { isUnreported, weekDueAt } from '../rules/report-week';
import type { AlertMemory } from '../storage/alert-rows';
import type { Link } from '../storage/links';
import { readReport } from './read-uptime';

/** What a link's turn has learnt: its players, or why it could not see them. */
export interface PollResult {
  players: Player[];
  apiOutage: ApiOutage | undefined;
  cause: string;
}

type Addressed = [recipient: string, message: Message];

async function watchedOf(
  { storage }: Context,
  link: Link,
  { players, apiOutage }: PollResult,
): Promise<WatchedStore[]> {
  const zones = await storage.zones.of(players.map(placeKeyOf));
  const misses = groupBy(
    await storage.alerts.missesSeenBy({ userId: link.userId, players: players.map(playerKey) }),
    ({ player }) => player,
  );
  return players.map((report) => ({
    player: playerKey(report),
    title: report.title,
    timeZone: zones.get(placeKeyOf(report)) ?? link.timeZone,
    presence: presenceOf(report, apiOutage),
    misses: misses.get(playerKey(report)) ?? [],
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

/** Puts what is news in the outbox. It is remembered as told in the same transaction, so it is raised once. */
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
    const before = stored.memory.told[recipient] ?? toldNothing(nowMs);
    const { told, news } = review(before, theirs, ongoing ? [] : stores, nowMs);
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
  if (JSON.stringify(memory) === JSON.stringify(stored.memory)) return;

  await storage.edit(async (edited) => {
    // The user, or another instance, has been here meanwhile. The next list starts from that.
    if (!isDeepStrictEqual(await edited.alerts.of(link.userId), stored)) return;
    await edited.alerts.put(link.userId, { ...stored, memory });
    for (const [recipient, message] of messages)
      await edited.outbox.add(outboxMessageOf(link, recipient, message, nowMs), nowMs);
  });
}

/** Deletes the password, and tells its user. Nothing happens if they have given another since. */
export function breakLink({ storage, clock, mailer }: Context, link: Link): Promise<void> {
  return storage.edit(async ({ links, alerts, outbox }) => {
    if ((await links.of(link.userId))?.sealedPassword !== link.sealedPassword) return;
    await links.setStatus(link, 'refused', clock.now());
    for (const recipient of recipientsFor('link', (await alerts.of(link.userId)).settings))
      if (mailer || recipient !== BY_MAIL)
        await outbox.add(
          outboxMessageOf(link, recipient, REFUSED_MESSAGE, clock.now()),
          clock.now(),
        );
  });
}
