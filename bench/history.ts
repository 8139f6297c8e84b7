import express from 'express';
import { sql } from 'kysely';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { trackAccessPeriods } from '../autopilot/access/track-access-periods';
import { prune } from '../autopilot/app/prune';
import { recordList } from '../autopilot/app/record-history';
import { createAutopilot } from '../autopilot/autopilot';
import type { Context } from '../autopilot/context';
import type { TimeRange } from '../autopilot/rules/history-cursor';
import { openStorage } from '../autopilot/storage/storage';
import { ApiClient } from '../autopilot/upstream/api-client';
import { Vault } from '../autopilot/vault';
import { Dice } from '../mock-api/media/dice';
import { DEMO_PASSWORD } from '../mock-api/personas';
import { parseConfig } from '../src/adapters/browser/config-file';
import { playerKey } from '../src/domain/players/player';
import { DAY_MS, HOUR_MS } from '../src/domain/shared/time-units';
import { commandTimes, signIn, wall } from './autopilot';
import { control, medians, printTable, targetRow, type Lab } from './lab';

const [PLAYERS, TRACKS, TRACK_S] = [2000, 20_000, 240];
const ROOMS_READ = 20;
/** What counts as no slower, given the noise between two runs. */
const SLOWER = 1.25;

const dice = new Dice(1);
const CATALOGUE = Array.from({ length: TRACKS }, (_, index) => ({
  code: `TRK${index}`,
  title: `A title of a usual length ${index}`,
  artist: `The Artist ${index % 3000}`,
  cover: `https://covers.example.com/albums/${index}/600x600.jpg`,
  durationS: TRACK_S,
}));

/** An hour of every player at a time, so that pages split as they do in use. */
async function addDays({ storage }: Context, players: string[], fromMs: number, days: number) {
  for (let hourMs = fromMs; hourMs < fromMs + days * DAY_MS; hourMs += HOUR_MS) {
    const plays = players.flatMap((player, index) =>
      Array.from({ length: 3600 / TRACK_S }, (_, turn) => ({
        player,
        startedAtMs: hourMs + (turn * TRACK_S + (index % TRACK_S)) * 1000,
        track: dice.pick(CATALOGUE),
      })),
    );
    await storage.edit((edited) => edited.plays.add(plays));
    // Lets idle connections close in their own time.
    await setImmediate();
  }
}

/** A poor month: Autopilot is away for a while each day, and each player fails on one day in five. */
async function addMonth({ storage }: Context, players: string[], nowMs: number) {
  const days = Array.from({ length: 30 }, (_, day) => nowMs - (day + 1) * DAY_MS);
  const spellsOn = (ms: number): TimeRange[] => [
    { kind: 'unknown', span: [ms, ms + HOUR_MS / 4] },
    ...(dice.fraction() < 0.2
      ? [{ kind: 'outage', span: [ms + HOUR_MS, ms + 3 * HOUR_MS] } satisfies TimeRange]
      : []),
  ];
  await storage.cursors.save(
    players.map((player) => ({
      player,
      cursor: { seenAtMs: nowMs, known: [nowMs - 30 * DAY_MS, nowMs], recent: [], readings: {} },
      ranges: days.flatMap(spellsOn),
    })),
    nowMs,
  );
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** Autopilot runs in this process, on SQLite in a file, and is read over HTTP. */
export async function history(lab: Lab): Promise<void> {
  await control(lab, '/reset', { fleetSize: PLAYERS });
  const folder = mkdtempSync(join(tmpdir(), 'roomtone-'));
  const autopilot = createAutopilot({
    config: parseConfig({ apiBaseUrl: `${lab.url}/api` }, ''),
    storage: await openStorage({ folder }),
    vault: new Vault('a secret for the benchmark'),
    log() {},
  });
  const { context, supervisor } = autopilot;
  const server = express().use(autopilot.router).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const authorization = (await signIn(lab)).headers.get('Authorization') ?? '';
  async function call(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
    const reply = await fetch(url, {
      method,
      headers: { authorization },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json() as Promise<{ plays?: unknown[] }>;
  }
  const api = new ApiClient(context, authorization.replace('Bearer ', ''));
  const players = (await api.list()).rows.map(playerKey);
  await call('PUT', '/link', { password: DEMO_PASSWORD, timeZone: 'UTC' });
  await call('GET', '/outages');

  const firstMs = (Math.floor(Date.now() / DAY_MS) - 10) * DAY_MS;
  const roomDay = () =>
    medians(async () => {
      let totalMs = 0;
      for (let room = 0; room < ROOMS_READ; room++)
        totalMs += await timed(async () => {
          const { plays = [] } = await call(
            'GET',
            `/plays?player=${dice.pick(players)}&day=${wall(firstMs).slice(0, 10)}`,
          );
          if (plays.length !== DAY_MS / 1000 / TRACK_S)
            throw new Error(`A day had ${plays.length} plays.`);
        });
      return { ms: totalMs / ROOMS_READ };
    }).then(({ ms }) => ms);

  await addMonth(context, players, Date.now() - 1000);
  await addDays(context, players, firstMs, 1);
  await roomDay();
  const oneDayMs = await roomDay();
  await addDays(context, players, firstMs + DAY_MS, 6);
  const sevenDaysMs = await roomDay();
  const { uptimeMs } = await medians(async () => ({
    uptimeMs: await timed(() => call('GET', '/uptime')),
  }));
  await sql`pragma wal_checkpoint(truncate)`.execute(context.storage.db);
  const count = (7 * PLAYERS * DAY_MS) / 1000 / TRACK_S;
  const bytes = statSync(join(folder, 'autopilot.db')).size / count;
  const { pollMs } = await medians(async () => {
    await control(lab, '/time', { advanceSeconds: 300 });
    const [listing, user] = [await api.list({ withTracks: true }), await api.user()];
    return {
      pollMs: await timed(() =>
        trackAccessPeriods(context, user.id, listing).then(() => recordList(context, listing.rows)),
      ),
    };
  });
  await addDays(context, players, firstMs + 7 * DAY_MS, 3);
  const tenDaysMs = await roomDay();

  await supervisor.tick();
  await supervisor.settled();
  supervisor.start();
  async function secondsToSend(some: string[], sent: number) {
    const savedAtMs = Date.now();
    await call('POST', '/events', {
      name: 'Hush',
      players: some,
      start: wall(savedAtMs - HOUR_MS),
      end: wall(savedAtMs + HOUR_MS),
      muted: true,
    });
    // The mock's clock is ahead by the five polls.
    return (Math.max(...(await commandTimes(lab, sent))) - 5 * 300_000 - savedAtMs) / 1000;
  }
  const idleS = await secondsToSend(players.slice(0, 1), 1);
  const pruning = timed(() =>
    prune(
      { ...context, keptDays: { ...context.keptDays, plays: 3 } },
      new AbortController().signal,
    ),
  );
  const busyS = await secondsToSend(players.slice(1, 2), 2);
  const pruneMs = await pruning;
  server.close().closeAllConnections();
  await autopilot.stop();
  rmSync(folder, { recursive: true });

  printTable(
    [`With ${count / 1e6} million plays of ${PLAYERS} players`, 'Figure', 'At most', 'Target'],
    [
      targetRow('A room’s day, ms', sevenDaysMs, 50),
      targetRow('The uptime table, ms', uptimeMs, 300),
      targetRow('The whole file, in bytes for each play', bytes, 100),
      targetRow('Recording a poll, ms', pollMs, 1000),
      targetRow(
        `A room’s day with ten days stored (${tenDaysMs.toFixed(1)} ms), over that with one (${oneDayMs.toFixed(1)} ms)`,
        tenDaysMs / oneDayMs,
        SLOWER,
      ),
      targetRow(
        `Seconds that ${(pruneMs / 1000).toFixed(0)} s of pruning add to the ${idleS.toFixed(1)} s from saving an event to its call`,
        busyS - idleS,
        1,
      ),
    ],
  );
}
