import { firstValueFrom, from, of, timeout } from 'rxjs';
import type { SeenAlerts } from '../../src/contract/autopilot/alerts';
import {
  BY_MAIL,
  webhookProblem,
  type Alert,
  type AlertSettings,
} from '../../src/domain/history/alerts';
import { chatServiceAt } from '../../src/domain/history/chat-services';
import { isVerified, type LinkedRequest, type RequestContext } from '../access/authorize';
import type { OwnPlayers } from '../access/callers';
import { visibleGroup } from '../access/group-access';
import type { Context } from '../context';
import { outboxMessageOf } from '../delivery/deliver';
import { changedMeanwhile, invalid, Refusal } from '../refusal';
import { LISTS_TO_LEAVE } from '../rules/access-periods';
import { groupIdsIn } from '../rules/alert-coverage';
import { TOLD_NOTHING } from '../rules/incidents';
import { TEST_MESSAGE } from '../rules/messages';
import { byRecipient, withoutMailOf, type Topic } from '../rules/recipients';
import { weekDueAt } from '../rules/report-week';
import type { StoredAlerts } from '../storage/alert-rows';
import type { Storage } from '../storage/storage';
import { followedGroupsOf } from './followed-groups';
import { notePortal } from './links';

const MOST_TESTS = 5;
const UNANSWERED = {
  status: 'unconfirmed',
  result: 'There is no answer yet. Deliveries will show it when it comes.',
} as const;

const playersIn = (alerts: Alert[]) => alerts.flatMap(({ players }) => players ?? []);

export async function readAlerts(request: RequestContext): Promise<SeenAlerts> {
  const { caller, storage, mailer, webhookHosts } = request;
  const gone = new Set(
    (await storage.accessPeriods.of(caller.userId)).flatMap(({ player, absences }) =>
      absences < LISTS_TO_LEAVE ? [] : player,
    ),
  );
  const { settings, revision } = await storage.alerts.of(caller.userId);
  const ids = groupIdsIn(settings);
  const groups = [...(await followedGroupsOf(storage, caller.userId, ids)).values()];
  const isProved = await isVerified(request);
  const isSigned = settings.alerts.some(
    ({ webhookUrl }) => webhookUrl && !chatServiceAt(webhookUrl),
  );
  return {
    ...settings,
    alerts: settings.alerts.map(({ players, webhookUrl, ...alert }) => ({
      ...alert,
      players: players && players.filter((player) => !gone.has(player)),
      // Whoever has a webhook's address can post to it.
      webhookUrl: webhookUrl && (isProved ? webhookUrl : new URL(webhookUrl).origin),
    })),
    ...(ids.length > 0 && {
      groupNames: Object.fromEntries(groups.map(({ id, name }) => [id, name])),
    }),
    revision: isProved ? revision : null,
    mailTo: mailer && caller.user.email,
    webhookHosts,
    signingKey: isProved && isSigned ? await storage.alerts.signingKeyOf(caller.userId) : null,
  };
}

export async function replaceSigningKey(request: LinkedRequest): Promise<SeenAlerts> {
  await request.storage.alerts.forgetSigningKey(request.link.userId);
  return readAlerts(request);
}

function requireWebhook({ webhookHosts }: Context, url: string, field: string): void {
  const problem = webhookProblem(url, webhookHosts);
  if (problem) throw invalid(field, `${field} ${problem}.`);
}

/** One that has gone since it was chosen must not stand in the way of other changes. */
async function requireGroups(
  request: LinkedRequest,
  edited: Storage,
  own: OwnPlayers,
  { alerts, report }: Pick<AlertSettings, 'alerts' | 'report'>,
  stored: AlertSettings,
): Promise<void> {
  const known = new Set(groupIdsIn(stored));
  async function check(group: string | null | undefined, field: string) {
    if (group && !known.has(group))
      known.add((await visibleGroup(request, edited, own, group, field)).id);
  }
  for (const [index, { group, players }] of alerts.entries()) {
    if (group && players?.length)
      throw invalid(`alerts.${index}.players`, 'Give an alert players or a group, and not both.');
    await check(group, `alerts.${index}.group`);
  }
  await check(report?.group, 'report.group');
}

/** What waits for a recipient that the settings drop is cancelled. */
async function putSettings(
  { alerts, outbox }: Storage,
  userId: string,
  stored: StoredAlerts,
  settings: AlertSettings,
): Promise<void> {
  await alerts.put(userId, { ...stored, settings, revision: stored.revision + 1 });
  await outbox.cancelUnwanted(userId, settings);
}

export async function saveAlerts(
  request: LinkedRequest,
  { revision, alerts, report, linkMail }: AlertSettings & { revision: number },
): Promise<SeenAlerts> {
  const { caller, storage, clock, link } = request;
  // One bad list must not stand in the way of a save, or cost an alert its players.
  const chosen = new Set(playersIn((await storage.alerts.of(link.userId)).settings.alerts));
  const own = await caller.players(playersIn(alerts).filter((player) => !chosen.has(player)));
  await storage.edit(async (edited) => {
    const stored = await edited.alerts.of(link.userId);
    if (revision !== stored.revision)
      throw changedMeanwhile('Your alerts have been changed elsewhere since you opened them.');
    // One whose host has left the list must not stand in the way of other changes.
    const known = byRecipient(stored.settings.alerts);
    alerts.forEach(({ webhookUrl }, index) => {
      if (webhookUrl && (webhookUrl === BY_MAIL || !known.has(webhookUrl)))
        requireWebhook(request, webhookUrl, `alerts.${index}.webhookUrl`);
    });
    await requireGroups(request, edited, own, { alerts, report }, stored.settings);
    const memory = {
      ...stored.memory,
      told: Object.fromEntries(
        [...byRecipient(alerts).keys()].map((to) => [to, stored.memory.told[to] ?? TOLD_NOTHING]),
      ),
      // The first report is the next Monday's.
      reportedWeek: stored.settings.report
        ? stored.memory.reportedWeek
        : weekDueAt(link.timeZone, clock.now()),
    };
    const kept = alerts.map((alert) => ({
      ...alert,
      ...(alert.group && { players: null }),
      ...(alert.webhookUrl && { goneWebhookHost: undefined }),
    }));
    await putSettings(
      edited,
      link.userId,
      { ...stored, memory },
      { alerts: kept, report, linkMail },
    );
    await notePortal(request, edited);
  });
  return readAlerts(request);
}

export const stopMail = ({ storage }: Context, userId: string, topic: Topic): Promise<void> =>
  storage.edit(async (edited) => {
    const stored = await edited.alerts.of(userId);
    await putSettings(edited, userId, stored, withoutMailOf(topic, stored.settings));
  });

export async function testAlert(request: LinkedRequest, to: string) {
  const { storage, clock, config, origin, link } = request;
  if (to !== BY_MAIL) requireWebhook(request, to, 'to');
  const outgoing = {
    ...outboxMessageOf({ ...link, portal: origin ?? link.portal }, to, TEST_MESSAGE, clock.now()),
    tries: 1,
  };
  await storage.edit(async ({ verifiedSessions, outbox }) => {
    if (!(await verifiedSessions.beginAttempt(`tests of ${link.userId}`, clock.now(), MOST_TESTS)))
      throw new Refusal(
        'too-often',
        `At most ${MOST_TESTS} tests are sent in a minute. Wait, and try again.`,
      );
    await outbox.add(outgoing, null);
  });
  // A mail server may take longer than the portal waits.
  const { status, result } = await firstValueFrom(
    from(request.sendNow(outgoing)).pipe(
      timeout({ first: config.requestTimeoutSeconds * 1000, with: () => of(UNANSWERED) }),
    ),
  );
  return { id: outgoing.id, status, result };
}
