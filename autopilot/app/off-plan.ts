import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import { BY_MAIL, type AlertSettings } from '../../src/domain/history/alerts';
import { compareNaturally } from '../../src/domain/shared/text';
import type { RequestContext } from '../access/authorize';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import { groupIdsIn, liveAlertOf, type LiveAlert } from '../rules/alert-coverage';
import type { Cause } from '../rules/causes';
import { withAlertGroups } from '../rules/group-messages';
import { offPlanRoomOf } from '../rules/off-plan';
import { offPlanMessage } from '../rules/off-plan-messages';
import { GATHER_MS, offPlanNews, type Straying } from '../rules/off-plan-news';
import { byRecipient } from '../rules/recipients';
import { isOpenAt } from '../rules/store-time';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
import { followedGroupsOf } from './followed-groups';
import { tellOnce, type Addressed } from './tell-once';

const byTitle = (a: OffPlanRoom, b: OffPlanRoom) => compareNaturally(a.title, b.title);

const problemOf = (link: Link | undefined): Cause | undefined =>
  link && link.status !== 'refused' ? link.health.problem : 'link-stopped';

/** Those of a user's players, and those that their link holds although its list lacks them. */
async function strayingFor({ settingStates, links }: Storage, userId: string, byMs: number) {
  const settings = await settingStates.offPlanFor(userId, byMs);
  const problems = new Map<string, Cause | undefined>();
  for (const holder of new Set(settings.map(({ link }) => link)))
    problems.set(holder, problemOf(await links.of(holder)));
  return settings.flatMap(({ link, atMs, notedAtMs, ...setting }) =>
    offPlanRoomOf(setting, problems.get(link)).map((room) => ({
      // A store's buyer does not learn what its seller called a plan.
      room: notedAtMs > Date.parse(room.dueAt) && link !== userId ? { ...room, name: '' } : room,
      atMs,
      isOwn: link === userId,
    })),
  );
}

export async function listOffPlan({ storage, caller, clock }: RequestContext) {
  const own = await caller.players();
  const straying = await strayingFor(storage, caller.userId, clock.now());
  const rooms = straying.flatMap(({ room, isOwn }) => (isOwn || own.has(room.player) ? room : []));
  return { rooms: rooms.sort(byTitle) };
}

/** For the operator alone: those of every account, each with the link that holds it. */
export async function everyOffPlanRoom({ settingStates }: Storage, links: Link[], nowMs: number) {
  const byUser = new Map(links.map((link) => [link.userId, link]));
  return (await settingStates.offPlan(nowMs))
    .flatMap((setting) => {
      const link = byUser.get(setting.link);
      return offPlanRoomOf(setting, problemOf(link)).map((room) => ({ room, link }));
    })
    .sort((a, b) => byTitle(a.room, b.room));
}

/** What a link that has stopped, or is stopping, has yet to put back. */
export async function leftRoomsOf({ settingStates }: Storage, link: Link): Promise<OffPlanRoom[]> {
  const held = await settingStates.heldBy(link.userId);
  return held.flatMap((setting) => offPlanRoomOf(setting, undefined)).sort(byTitle);
}

/** A user's alerts, and how they stand to these rooms. */
async function coverageOf(
  { storage }: Context,
  { userId }: Link,
  settings: AlertSettings,
  straying: Straying[],
  nowMs: number,
) {
  const isNeeded = straying.length > 0 && settings.alerts.length > 0;
  // No list may show such a room, and these still say where it was.
  const periods = isNeeded ? await storage.accessPeriods.of(userId) : [];
  const places = new Map(periods.map(({ player, place }) => [player, place ?? '']));
  const placed = ({ player }: OffPlanRoom) => ({ player, place: places.get(player) ?? '' });
  const rooms = isNeeded ? straying.map(({ room }) => placed(room)) : [];
  const times = await storage.hours.of(rooms.map(({ place }) => place));
  const groups = await followedGroupsOf(storage, userId, isNeeded ? groupIdsIn(settings) : []);

  /** A room that is muted or loud is news at any hour. */
  function isCovered(alerts: LiveAlert[], room: OffPlanRoom): boolean {
    const at = placed(room);
    const store = { timeZone: room.timeZone, hours: times.get(at.place)?.hours };
    return alerts.some(
      ({ covers, hours }) => covers(at) && (room.isMutedOrLoud || isOpenAt(hours, store, nowMs)),
    );
  }
  return { alerts: settings.alerts.map((alert) => liveAlertOf(alert, groups)), placed, isCovered };
}

/** Tells a link's alerts of the rooms that they cover, and its user of those that their own plans have left wrong. */
export async function raiseOffPlan(
  context: Context,
  link: Link,
  isAway: (player: string) => boolean,
): Promise<void> {
  const { storage, clock, mailer } = context;
  const nowMs = clock.now();
  const stored = await storage.alerts.of(link.userId);
  const straying = await strayingFor(storage, link.userId, nowMs + GATHER_MS);
  if (!straying.length && !stored.memory.offPlan) return;

  const mailsAuthor = mailer && stored.settings.linkMail;
  const forAuthor = new Set(
    straying.flatMap(({ room, isOwn }) =>
      mailsAuthor && isOwn && (room.isMutedOrLoud || link.health.problem) ? room : [],
    ),
  );
  const {
    alerts: all,
    placed,
    isCovered,
  } = await coverageOf(context, link, stored.settings, straying, nowMs);
  const recipients = new Map([[BY_MAIL, []], ...byRecipient(all)]);
  const memories: [string, string[]][] = [];
  const messages: Addressed[] = [];
  for (const [recipient, alerts] of recipients) {
    await giveWay();
    const isOwed = (room: OffPlanRoom) => recipient === BY_MAIL && forAuthor.has(room);
    const isWanted = ({ room }: Straying) => isOwed(room) || isCovered(alerts, room);
    const before = stored.memory.offPlan?.[recipient] ?? [];
    const { told, news } = offPlanNews(before, straying, isWanted, isAway, nowMs);
    if (told.length) memories.push([recipient, told]);
    if (!news.length) continue;
    const message = offPlanMessage(news, news.some(isOwed));
    messages.push([recipient, withAlertGroups(message, alerts, news.map(placed))]);
  }
  const offPlan = memories.length ? Object.fromEntries(memories) : undefined;
  await tellOnce(context, link, stored, { ...stored.memory, offPlan }, messages);
}
