import {
  BY_MAIL,
  webhookProblem,
  type Alert,
  type SeenAlerts,
} from '../../src/domain/history/alerts';
import { saveSettings } from '../app/save-alert-settings';
import { deliver, outboxMessageOf } from '../delivery/deliver';
import { LISTS_TO_LEAVE } from '../rules/access-periods';
import { toldNothing } from '../rules/incidents';
import { TEST_MESSAGE } from '../rules/messages';
import { byRecipient } from '../rules/recipients';
import { weekDueAt } from '../rules/report-week';
import { logQuery } from './bodies';
import { alertsBody, testBody } from './history-bodies';
import { invalid, parsed, Problem } from './problem';
import { notePortal, paged, workingLink, type Route, type Visit } from './route';

const MOST_TESTS = 5;

const playersIn = (alerts: Alert[]) => alerts.flatMap(({ players }) => players ?? []);

async function settingsFor({ caller, storage, mailer, webhookHosts }: Visit): Promise<SeenAlerts> {
  const gone = new Set(
    (await storage.accessPeriods.of(caller.userId)).flatMap(({ player, absences }) =>
      absences < LISTS_TO_LEAVE ? [] : player,
    ),
  );
  const { settings, revision } = await storage.alerts.of(caller.userId);
  const isProved = await storage.verifiedSessions.has(caller.tokenHash, caller.userId);
  return {
    ...settings,
    alerts: settings.alerts.map(({ players, webhookUrl, ...alert }) => ({
      ...alert,
      players: players && players.filter((player) => !gone.has(player)),
      // Whoever has a webhook's address can post to it.
      webhookUrl: webhookUrl && (isProved ? webhookUrl : new URL(webhookUrl).origin),
    })),
    revision: isProved ? revision : null,
    mailTo: mailer && caller.user.email,
    webhookHosts,
  };
}

function requireWebhook({ webhookHosts }: Visit, url: string, field: string): void {
  const problem = webhookProblem(url, webhookHosts);
  if (problem) throw invalid(field, `${field} ${problem}.`);
}

export const alertRoutes: Route[] = [
  { endpoint: 'GET /alerts', handle: settingsFor },
  {
    endpoint: 'PUT /alerts',
    async handle(visit) {
      const { caller, storage, clock } = visit;
      const { revision, alerts, report, linkMail } = parsed(alertsBody, visit.body);
      const link = await workingLink(visit);
      // One bad list must not stand in the way of a save, or cost an alert its players.
      const chosen = new Set(playersIn((await storage.alerts.of(link.userId)).settings.alerts));
      await caller.owning(playersIn(alerts).filter((player) => !chosen.has(player)));
      await storage.edit(async (edited) => {
        const stored = await edited.alerts.of(link.userId);
        if (revision !== stored.revision)
          throw new Problem(409, 'Your alerts have been changed elsewhere since you opened them.', {
            code: 'changed',
          });
        // One whose host has left the list must not stand in the way of other changes.
        const known = byRecipient(stored.settings.alerts);
        alerts.forEach(({ webhookUrl }, index) => {
          if (webhookUrl && (webhookUrl === BY_MAIL || !known.has(webhookUrl)))
            requireWebhook(visit, webhookUrl, `alerts.${index}.webhookUrl`);
        });
        const memory = {
          told: Object.fromEntries(
            [...byRecipient(alerts).keys()].map((to) => [
              to,
              stored.memory.told[to] ?? toldNothing(clock.now()),
            ]),
          ),
          // The first report is the next Monday's.
          reportedWeek: stored.settings.report
            ? stored.memory.reportedWeek
            : weekDueAt(link.timeZone, clock.now()),
        };
        await saveSettings(
          edited,
          link.userId,
          { ...stored, memory },
          { alerts, report, linkMail },
        );
        await notePortal(visit, edited);
      });
      return settingsFor(visit);
    },
  },
  {
    endpoint: 'POST /alerts/test',
    async handle(visit) {
      const { storage, clock, origin } = visit;
      const { to } = parsed(testBody, visit.body);
      const link = await workingLink(visit);
      if (to !== BY_MAIL) requireWebhook(visit, to, 'to');
      const outgoing = {
        ...outboxMessageOf(
          { ...link, portal: origin ?? link.portal },
          to,
          TEST_MESSAGE,
          clock.now(),
        ),
        tries: 1,
      };
      await storage.edit(async ({ verifiedSessions, outbox }) => {
        if (
          !(await verifiedSessions.beginAttempt(`tests of ${link.userId}`, clock.now(), MOST_TESTS))
        )
          throw new Problem(
            429,
            `At most ${MOST_TESTS} tests are sent in a minute. Wait, and try again.`,
          );
        await outbox.add(outgoing, null);
      });
      const { status, result } = await deliver(visit, outgoing, { mayRetry: false });
      return { id: outgoing.id, status, result };
    },
  },
  {
    endpoint: 'GET /deliveries',
    async handle({ caller, storage, query }) {
      const { rows, nextPage } = await paged(parsed(logQuery, query).page, (...part) =>
        storage.outbox.log(caller.userId, ...part),
      );
      return { deliveries: rows, nextPage };
    },
  },
];
