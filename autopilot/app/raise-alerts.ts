import { BY_MAIL } from '../../src/domain/history/alerts';
import type { CountedHours } from '../../src/domain/history/hours';
import { playerKey, type Player } from '../../src/domain/players/player';
import { placesOf, visiblePlayersOf } from '../access/visible-players';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import {
  groupIdsIn,
  isInGroup,
  liveAlertOf,
  type FollowedGroup,
  type LiveAlert,
} from '../rules/alert-coverage';
import { lasting, type ApiOutage } from '../rules/api-outage';
import { withAlertGroups, withReportGroup } from '../rules/group-messages';
import { isApiOutageNews, review, TOLD_NOTHING } from '../rules/incidents';
import { apiOutageMessage, digestMessage, reportMessage, type Message } from '../rules/messages';
import { byRecipient } from '../rules/recipients';
import { isUnreported, weekDueAt } from '../rules/report-week';
import { reviewMutes, reviewRanges } from '../rules/room-incidents';
import type { AlertMemory } from '../storage/alert-rows';
import type { Link } from '../storage/links';
import { followedGroupsOf, placedOf } from './followed-groups';
import { readReport } from './read-uptime';
import { withClocks } from './store-clocks';
import { tellOnce, type Addressed } from './tell-once';
import { watchRooms } from './watch-rooms';

/** What a link's turn has learnt: its players, or why it could not see them. */
export interface PollResult {
  players: Player[];
  apiOutage: ApiOutage | undefined;
  cause: string;
}

type ToldTo = AlertMemory['told'];

async function digestsOf(
  context: Context,
  link: Link,
  alerts: LiveAlert[],
  known: ToldTo,
  poll: PollResult,
) {
  const [told, messages]: [ToldTo, Addressed[]] = [{}, []];
  if (!alerts.length) return { told, messages };
  const { rooms, returns, byPlan } = await watchRooms(
    context,
    link,
    alerts,
    Object.values(known),
    poll,
  );
  for (const [recipient, theirs] of byRecipient(alerts)) {
    await giveWay();
    const before = known[recipient] ?? TOLD_NOTHING;
    const outages = review(before, theirs, rooms);
    const { mutes, news: muted } = reviewMutes(before.mutes, theirs, rooms, byPlan);
    const { outOfRange, news: strayed } = reviewRanges(before.outOfRange, theirs, rooms, returns);
    told[recipient] = { ...outages.told, mutes, outOfRange };
    const news = [...outages.news, ...muted, ...strayed];
    const stores = news.map(({ store }) => store);
    if (news.length)
      messages.push([recipient, withAlertGroups(digestMessage(news), theirs, stores)]);
  }
  return { told, messages };
}

/** Says once to each recipient that Autopilot cannot see. */
async function noticesOf(
  { storage, clock }: Context,
  { userId, timeZone }: Link,
  alerts: LiveAlert[],
  known: ToldTo,
  outage: ApiOutage,
  cause: string,
) {
  const [told, messages]: [ToldTo, Addressed[]] = [{ ...known }, []];
  const untold = [...byRecipient(alerts)].filter(
    ([to]) => known[to]?.blindFromMs !== outage.fromMs,
  );
  const stores = untold.length
    ? await withClocks(storage, await placedOf(storage, userId), timeZone)
    : [];
  for (const [recipient, theirs] of untold) {
    await giveWay();
    if (!isApiOutageNews(theirs, outage, stores, timeZone, clock.now())) continue;
    told[recipient] = { ...(known[recipient] ?? TOLD_NOTHING), blindFromMs: outage.fromMs };
    messages.push([recipient, apiOutageMessage(outage.fromMs, timeZone, cause)]);
  }
  return { told, messages };
}

async function reportFor(
  context: Context,
  { userId, timeZone }: Link,
  players: Player[],
  week: string,
  hours: CountedHours,
  group: FollowedGroup | undefined,
): Promise<Message> {
  const places = new Map(
    [...placesOf(players)].filter(
      ([player, place]) => !group || isInGroup(group, { player, place }),
    ),
  );
  const visible = await visiblePlayersOf(context.storage, userId, places, timeZone);
  const titles = new Map(players.map((player) => [playerKey(player), player.title]));
  return reportMessage(
    await readReport(context, { userId, timeZone, visible, places }, week, hours),
    (player) => titles.get(player) ?? player,
  );
}

/** Tells of outages and of rooms that need a look, and sends the weekly report. */
export async function raiseAlerts(context: Context, link: Link, poll: PollResult): Promise<void> {
  const { storage } = context;
  const stored = await storage.alerts.of(link.userId);
  const { report } = stored.settings;
  const ids = groupIdsIn(stored.settings);
  const listed = ids.length
    ? [...placesOf(poll.players)].map(([player, place]) => ({ player, place }))
    : [];
  const groups = await followedGroupsOf(storage, link.userId, ids, listed);
  const alerts = stored.settings.alerts.map((alert) => liveAlertOf(alert, groups));
  const ongoing = lasting(poll.apiOutage);
  const { told, messages } = ongoing
    ? await noticesOf(context, link, alerts, stored.memory.told, ongoing, poll.cause)
    : await digestsOf(context, link, alerts, stored.memory.told, poll);

  const memory: AlertMemory = { ...stored.memory, told };
  const week = report && !ongoing && weekDueAt(link.timeZone, context.clockWatch.steadyNow());
  if (week && isUnreported(week, memory.reportedWeek)) {
    memory.reportedWeek = week;
    const group = groups.get(report.group ?? '');
    const message = await reportFor(context, link, poll.players, week, report.hours, group);
    messages.push([BY_MAIL, report.group ? withReportGroup(message, group) : message]);
  }
  await tellOnce(context, link, stored, memory, messages);
}
