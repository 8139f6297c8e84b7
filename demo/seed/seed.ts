import * as v from 'valibot';
import type { Context } from '../../autopilot/context';
import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { playerSummary } from '../../mock-api/simulator/player-reply';
import type { World } from '../../mock-api/world';
import { briefPlayersReply } from '../../src/adapters/players/player-replies';
import type { AlertSettings } from '../../src/domain/history/alerts';
import { dayIn } from '../../src/domain/history/days';
import { playerKey, type Player } from '../../src/domain/players/player';
import { DEMO_PORTAL } from '../mailer';
import { seedChain } from './chains';
import { DemoHistory } from './history';
import { seedDemoChanges, seedDemoLogs } from './logs';
import { seedPasses } from './passes';
import { managersPlans } from './plans';

const MANAGERS_ALERTS: AlertSettings = {
  alerts: [
    {
      name: 'Any store down',
      players: null,
      delayMinutes: 15,
      hours: null,
      tellsOfMutes: true,
      tellsOfRange: true,
      byMail: true,
      webhookUrl: null,
    },
  ],
  report: { hours: null },
  linkMail: true,
};

function playersOf(world: World, accountId: number): Player[] {
  const rows = world.tables.players
    .filter((row) => row.accountId === accountId)
    .map((row) => playerSummary(world, row));
  const reportedAtS = Math.floor(world.clock.now());
  return v
    .parse(briefPlayersReply, rows)
    .rows.map((player) => ({ ...player, reportedAtS, receivedAtMs: reportedAtS * 1000 }));
}

/** Links the personas that have a fleet to look after, with plans and a past. */
export async function seedDemo(
  context: Context,
  world: World,
  timeZone: string,
  counterToken: string,
): Promise<DemoHistory> {
  const { storage, vault, clock } = context;

  const history = new DemoHistory(context, world);
  for (const { email } of [personas.manager, personas.fleet, personas.it, personas.restaurants]) {
    const account = world.accountByEmail(email);
    if (!account) continue;
    const [userId, players] = [String(account.id), playersOf(world, account.id)];
    await storage.links.put(
      { userId, email, timeZone, sealedPassword: vault.seal(DEMO_PASSWORD, userId) },
      clock.now(),
    );
    await storage.links.setPortal(userId, DEMO_PORTAL);
    await history.seed(userId, players);
    const isManager = email === personas.manager.email;
    const plans = [
      ...(await seedChain(storage, world, { userId, email, timeZone }, players)),
      ...(isManager ? managersPlans(world, dayIn(timeZone, clock.now())) : []),
    ];
    for (const plan of plans) {
      await storage.plans.put({ plan, author: userId, revision: 1, savedAtMs: clock.now() });
      const covered = new Set(await storage.plans.playersUnder(userId, plan));
      const rooms = players.filter((player) => covered.has(playerKey(player)));
      await seedDemoLogs(context, plan, rooms, timeZone);
    }
    await seedPasses(context, world, account, players, counterToken);
    if (!isManager) continue;
    await seedDemoChanges(
      context,
      players.map(playerKey),
      `${account.firstName} ${account.lastName}`,
      world.tables.mixes[1]?.name ?? '',
    );
    await storage.alerts.put(userId, {
      revision: 1,
      settings: MANAGERS_ALERTS,
      memory: { told: {} },
    });
  }
  return history;
}
