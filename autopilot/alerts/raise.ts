import { isDeepStrictEqual } from 'node:util';
import { BY_MAIL, byRecipient, recipientsFor } from '../../src/domain/history/alerts';
import type { Hours } from '../../src/domain/history/hours';
import {
  isBlindnessNews,
  review,
  toldNothing,
  type WatchedStore,
} from '../../src/domain/history/incidents';
import {
  blindLetter,
  digestLetter,
  REFUSED_LETTER,
  reportLetter,
  type Letter,
} from '../../src/domain/history/letters';
import { weekDueAt } from '../../src/domain/history/report';
import { lasting, sightingOf, type Blindness } from '../../src/domain/history/sighting';
import { playerKey, type Player } from '../../src/domain/players/player';
import { placeKeyOf } from '../../src/domain/schedules/planner';
import { groupBy } from '../../src/domain/shared/group-by';
import type { Context } from '../context';
import { readReport } from '../history/read-uptime';
import { placesOf, sightOf } from '../history/sight';
import type { AlertMemory } from '../storage/alert-rows';
import type { Link } from '../storage/links';
import { parcelOf } from './deliver';

/** What a link's turn has learnt: its players, or why it could not see them. */
export interface Outlook {
  players: Player[];
  blindness: Blindness | undefined;
  cause: string;
}

type Addressed = [recipient: string, letter: Letter];

async function watchedOf(
  { storage }: Context,
  link: Link,
  { players, blindness }: Outlook,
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
    sighting: sightingOf(report, blindness),
    misses: misses.get(playerKey(report)) ?? [],
  }));
}

async function reportFor(
  context: Context,
  link: Link,
  players: Player[],
  week: string,
  hours: Hours | null,
): Promise<Letter> {
  const { userId, timeZone } = link;
  const sight = await sightOf(context.storage, userId, placesOf(players), timeZone);
  const titles = new Map(players.map((player) => [playerKey(player), player.title]));
  return reportLetter(
    await readReport(context, { userId, timeZone, sight }, week, hours),
    (player) => titles.get(player) ?? player,
  );
}

/** Puts what is news in the outbox. It is remembered as told in the same transaction, so it is raised once. */
export async function raiseAlerts(context: Context, link: Link, outlook: Outlook): Promise<void> {
  const { storage, clock } = context;
  const stored = await storage.alerts.of(link.userId);
  const { alerts, report } = stored.settings;
  const [nowMs, { players, blindness, cause }] = [clock.now(), outlook];
  const blind = lasting(blindness);
  const stores = alerts.length ? await watchedOf(context, link, outlook) : [];
  const zones = [...new Set([link.timeZone, ...stores.map(({ timeZone }) => timeZone)])];

  const memory: AlertMemory = { ...stored.memory, told: {} };
  const letters: Addressed[] = [];
  for (const [recipient, theirs] of byRecipient(alerts)) {
    const before = stored.memory.told[recipient] ?? toldNothing(nowMs);
    const { told, news } = review(before, theirs, blind ? [] : stores, nowMs);
    if (news.length) letters.push([recipient, digestLetter(news)]);
    if (blind && isBlindnessNews(told, theirs, blind, zones, nowMs)) {
      told.blindFromMs = blind.fromMs;
      letters.push([recipient, blindLetter(blind.fromMs, link.timeZone, cause)]);
    }
    memory.told[recipient] = told;
  }
  const week = report && !blind && weekDueAt(link.timeZone, nowMs);
  if (week && week > (memory.reportedWeek ?? '')) {
    memory.reportedWeek = week;
    letters.push([BY_MAIL, await reportFor(context, link, players, week, report.hours)]);
  }
  if (JSON.stringify(memory) === JSON.stringify(stored.memory)) return;

  await storage.edit(async (edited) => {
    // The user, or another instance, has been here meanwhile. The next list starts from that.
    if (!isDeepStrictEqual(await edited.alerts.of(link.userId), stored)) return;
    await edited.alerts.put(link.userId, { ...stored, memory });
    for (const [recipient, letter] of letters)
      await edited.outbox.add(parcelOf(link, recipient, letter, nowMs), nowMs);
  });
}

/** Deletes the password, and tells its user. Nothing happens if they have given another since. */
export function breakLink({ storage, clock, mailer }: Context, link: Link): Promise<void> {
  return storage.edit(async ({ links, alerts, outbox }) => {
    if ((await links.of(link.userId))?.sealedPassword !== link.sealedPassword) return;
    await links.setStatus(link, 'refused', clock.now());
    for (const recipient of recipientsFor('link', (await alerts.of(link.userId)).settings))
      if (mailer || recipient !== BY_MAIL)
        await outbox.add(parcelOf(link, recipient, REFUSED_LETTER, clock.now()), clock.now());
  });
}
