import type { RequestContext } from '../access/authorize';
import { causeText } from '../rules/causes';
import type { Reader } from '../storage/access-periods';
import { paged } from './paging';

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
  const { rows, nextPage } = await paged(page, (...part) => log.seenBy(reader, ...part));
  const steps = rows.map((step) => ({ ...step, reason: step.reason && causeText(step.reason) }));
  return { steps, nextPage };
}

export async function listChanges(request: RequestContext, { player, page }: LogQuery) {
  const [{ changes }, reader] = [request.storage, await readerOf(request, player)];
  const { rows, nextPage } = await paged(page, (...part) => changes.seenBy(reader, ...part));
  return { changes: rows, nextPage };
}

export async function listDeliveries({ caller, storage }: RequestContext, page: number) {
  const { rows, nextPage } = await paged(page, (...part) =>
    storage.outbox.log(caller.userId, ...part),
  );
  return { deliveries: rows, nextPage };
}
