import express from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { tap, timer } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
import { demoConfig } from '../../mock-api/demo-config';
import type { MockOptions } from '../../mock-api/options';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { minuteOfDay, wallText } from '../../src/domain/schedules/wall-time';
import { DAY_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { readMetrics } from '../app/health';
import { createAutopilot } from '../autopilot';
import type { Context, Log } from '../context';
import { serverFor } from '../http/server';
import { Vault } from '../vault';
import { newStorage } from './database';
import { mockStage } from './mock-stage';

const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const MONDAY_MS = Date.parse('2027-01-04T00:00Z');
const vault = new Vault('a secret for tests alone');

/**
 * Autopilot over a mock, on a clock that stands still but for its jumps from one turn to the next, so that
 * neither the day nor the machine's speed changes what a test sees. It starts on a Monday at 00:00 UTC.
 */
export async function startRig({
  pollS = 300,
  onPostgres,
  given,
  ...options
}: MockOptions & { pollS?: number; onPostgres?: boolean; given?: Partial<Context> } = {}) {
  vi.useFakeTimers({ toFake: ['Date'], now: MONDAY_MS - DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
  const app = express().use('/autopilot', (...call) => autopilot.router(...call));
  const server = serverFor(app).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const stage = await mockStage(
    options,
    () => `http://127.0.0.1:${(server.address() as AddressInfo).port}/autopilot`,
  );

  const now = () => Math.round(stage.world.clock.now() * 1000);
  const jumpTo = (ms: number) => stage.world.clock.advance(Math.max(ms - now(), 0) / 1000);
  jumpTo(MONDAY_MS);

  const config = parseConfig(
    { apiBaseUrl: stage.apiUrl, volumeTables: demoConfig.volumeTables },
    '',
  );
  // A request's time limit is real. Any other wait passes at once.
  const after = (ms: number) =>
    ms === config.requestTimeoutSeconds * 1000
      ? timer(ms)
      : timer(0).pipe(tap(() => jumpTo(now() + ms)));
  const logs: object[] = [];
  let aheadMs = 0;
  const setup = {
    config,
    vault,
    storage: await newStorage(onPostgres),
    clock: { now: () => now() + aheadMs, after },
    monotonicNow: now,
    pollMs: pollS * 1000,
    log: ((level, event, fields) => void logs.push({ level, event, ...fields })) as Log,
    ...given,
  };
  let autopilot = createAutopilot(setup);

  /** `Tue 09:00`, in the first week. */
  const at = (time: string | number) =>
    typeof time === 'number'
      ? time
      : MONDAY_MS +
        DAYS.indexOf(time.slice(0, 3)) * DAY_MS +
        minuteOfDay(time.slice(4)) * MINUTE_MS;

  return {
    ...stage,
    storage: setup.storage,
    context: () => autopilot.context,
    logs,
    now,
    at,
    wall: (time: string) => wallText(at(time) / MINUTE_MS),
    metrics: () => readMetrics(autopilot.context),
    async runUntil(time: string | number, beforeEachTurn?: () => void) {
      for (
        let isLast = false;
        !isLast;
        jumpTo(Math.min(Math.max(autopilot.supervisor.dueAtMs() - aheadMs, now() + 100), at(time)))
      ) {
        isLast = now() >= at(time);
        beforeEachTurn?.();
        await autopilot.supervisor.tick();
        await autopilot.supervisor.settled();
      }
    },
    /** Puts the machine's clock this far ahead of the true time, which is the mock's and the test's. */
    setClock: (ms: number) => void (aheadMs = ms),
    /** Autopilot is down until then, and remembers only what it has stored. */
    async restartAt(time: string | number, changed?: Partial<Context>) {
      await autopilot.supervisor.stop();
      jumpTo(at(time));
      autopilot = createAutopilot(Object.assign(setup, changed));
    },
  };
}
