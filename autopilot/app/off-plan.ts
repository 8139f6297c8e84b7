import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import { BY_MAIL, type Alert } from '../../src/domain/history/alerts';
import { compareNaturally } from '../../src/domain/shared/text';
import type { RequestContext } from '../access/authorize';
import { giveWay } from '../chunks';
import type { Context } from '../context';
import type { Cause } from '../rules/causes';
import { offPlanRoomOf } from '../rules/off-plan';
import { offPlanMessage } from '../rules/off-plan-messages';
import { GATHER_MS, offPlanNews, type Straying } from '../rules/off-plan-news';
import { byRecipient } from '../rules/recipients';
import { isOpenAt } from '../rules/store-time';
import type { Link } from '../storage/links';
import type { Storage } from '../storage/storage';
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

/** A room that is muted or loud is news at any hour. */
function coverageOf(alerts: Alert[], nowMs: number) {
  const covers = alerts.map(({ players, hours }) => ({
    players: players && new Set(players),
    hours,
  }));
  return ({ player, isMutedOrLoud, timeZone }: OffPlanRoom) =>
    covers.some(
      ({ players, hours }) =>
        players?.has(player) !== false && (isMutedOrLoud || isOpenAt(hours, timeZone, nowMs)),
    );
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
  const recipients = new Map([[BY_MAIL, []], ...byRecipient(stored.settings.alerts)]);
  const memories: [string, string[]][] = [];
  const messages: Addressed[] = [];
  for (const [recipient, alerts] of recipients) {
    await giveWay();
    const isCovered = coverageOf(alerts, nowMs);
    const isOwed = (room: OffPlanRoom) => recipient === BY_MAIL && forAuthor.has(room);
    const isWanted = ({ room }: Straying) => isOwed(room) || isCovered(room);
    const before = stored.memory.offPlan?.[recipient] ?? [];
    const { told, news } = offPlanNews(before, straying, isWanted, isAway, nowMs);
    if (told.length) memories.push([recipient, told]);
    if (news.length) messages.push([recipient, offPlanMessage(news, news.some(isOwed))]);
  }
  const offPlan = memories.length ? Object.fromEntries(memories) : undefined;
  await tellOnce(context, link, stored, { ...stored.memory, offPlan }, messages);
}
