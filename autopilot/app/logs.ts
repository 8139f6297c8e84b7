import type { LoggedChange } from '../../src/contract/autopilot/changes';
import type { Outage } from '../../src/contract/autopilot/history';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { DAY_MS } from '../../src/domain/shared/time-units';
import type { RequestContext } from '../access/authorize';
import { causeText } from '../rules/causes';
import type { Span } from '../rules/spans';
import type { Reader } from '../storage/access-periods';
import { paged } from './paging';
import { requireTimeZone } from './set-hours';

const OUTAGES_IN_A_PAGE = 5000;

interface LogQuery {
  player?: string;
  page: number;
}

/** The caller's players, or the one that they name. */
async function readerOf({ caller }: RequestContext, player?: string): Promise<Reader> {
  const own = await caller.players(player ? [player] : []);
  return { userId: caller.userId, players: player ? [player] : [...own.keys()] };
}

export async function listSteps(request: RequestContext, { player, page }: LogQuery) {
  const [log, reader] = [request.storage.steps, await readerOf(request, player)];
  const { rows, nextPage } = await paged(page, (...part) =>
    log.seenBy(reader, request.clock.now(), ...part),
  );
  const steps = rows.map((step) => ({ ...step, reason: step.reason && causeText(step.reason) }));
  return { steps, nextPage };
}

export const withoutUser = (change: LoggedChange): LoggedChange =>
  change.source === 'portal' ? { ...change, by: undefined } : change;

export async function listChanges(request: RequestContext, { player, page }: LogQuery) {
  const [{ changes }, reader] = [request.storage, await readerOf(request, player)];
  const { rows, nextPage } = await paged(page, (...part) =>
    changes.seenBy(reader, request.clock.now(), ...part),
  );
  return { changes: request.caller.isPass ? rows.map(withoutUser) : rows, nextPage };
}

export async function listOutages(
  request: RequestContext,
  query: LogQuery & { timeZone?: string },
) {
  requireTimeZone(query.timeZone ?? 'UTC');
  const [{ storage, clock, keptDays }, reader] = [request, await readerOf(request, query.player)];
  const kept: Span = [clock.now() - keptDays.outages * DAY_MS, clock.now()];
  const { rows, nextPage } = await paged(
    query.page,
    (...part) => storage.outages.seenBy(reader, kept, ...part),
    OUTAGES_IN_A_PAGE,
  );
  const outages = rows.map(({ player, span: [fromMs, toMs] }): Outage => ({
    player,
    from: isoOf(fromMs),
    to: toMs === Infinity ? null : isoOf(toMs),
  }));
  return { outages, nextPage };
}

export async function listDeliveries({ caller, storage, clock }: RequestContext, page: number) {
  const { rows, nextPage } = await paged(page, (...part) =>
    storage.outbox.log(caller.userId, clock.now(), ...part),
  );
  return { deliveries: rows, nextPage };
}
