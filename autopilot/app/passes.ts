import { randomBytes, randomUUID } from 'node:crypto';
import type { MadePass, PassBody, SeenPass } from '../../src/contract/autopilot/passes';
import { PASS_LIMITS, PASS_PREFIX } from '../../src/domain/passes/pass';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { compareNaturally, formatNumber } from '../../src/domain/shared/text';
import type { LinkedRequest, RequestContext } from '../access/authorize';
import { hashOf, type Caller } from '../access/callers';
import {
  noSuchPass,
  requireMayGive,
  visiblePass,
  visiblePasses,
  type PassView,
} from '../access/pass-access';
import { inChunks } from '../chunks';
import { invalid } from '../refusal';
import { passStatusOf, remindAtMsOf } from '../rules/stored-pass';
import type { Storage } from '../storage/storage';
import { nameOf } from './log-changes';
import { paged } from './paging';

const TOKEN_BYTES = 18;

const isoOrNull = (ms: number | null) => (ms === null ? null : isoOf(ms));

function seenBy({ caller, clock }: RequestContext, view: PassView): SeenPass {
  const { id, name, present, may, volumeRange = null, mixes, makerName } = view;
  const [isCaller, kept] = [view.maker === caller.userId, new Set(present)];
  return {
    id,
    name,
    players: present,
    missing: isCaller ? view.players.filter((player) => !kept.has(player)) : [],
    may,
    volumeRange,
    mixes,
    status: passStatusOf(view, view.isLinkOn, clock.now()),
    madeBy: { name: makerName, isCaller },
    createdAt: isoOf(view.createdAtMs),
    expiresAt: isoOrNull(view.endsAtMs),
    lastUsedAt: isoOrNull(view.usedAtMs),
  };
}

/** What a pass gets with each new token. */
function issuedBy({ caller, clock }: RequestContext, endsAtMs: number | null, field: string) {
  if (clock.now() >= (endsAtMs ?? Infinity)) throw invalid(field, 'That time has passed.');
  const token = PASS_PREFIX + randomBytes(TOKEN_BYTES).toString('base64url');
  const issued = {
    maker: caller.userId,
    makerName: nameOf(caller.user),
    tokenHash: hashOf(token),
    status: 'active' as const,
    endsAtMs,
    remindAtMs: remindAtMsOf(endsAtMs, clock.now()),
    isLinkOn: true,
  };
  return { token, issued };
}

const msOf = (time: string | null | undefined) => (time ? Date.parse(time) : null);

async function requireRoomFor({ passes }: Storage, { userId }: Caller, more: number) {
  if ((await passes.idsBy([userId])).length + more <= PASS_LIMITS.passes) return;
  const most = formatNumber(PASS_LIMITS.passes);
  throw invalid('name', `You can have at most ${most} passes. Revoke those that have ended.`);
}

function requireSense({ may, mixes = [], volumeRange }: PassBody, prefix: string): void {
  if (volumeRange && volumeRange.min > volumeRange.max)
    throw invalid(`${prefix}volumeRange`, 'The lowest volume is above the highest.');
  if (may.includes('mix') && !mixes.length)
    throw invalid(`${prefix}mixes`, 'Choose at least one mix that this pass may play.');
}

/** All or none. `prefixOf` leads to a pass's fields in the body. */
export async function addPasses(
  request: LinkedRequest,
  bodies: PassBody[],
  prefixOf: (index: number) => string = () => '',
): Promise<MadePass[]> {
  const { caller, storage, clock } = request;
  function make([index, body]: [number, PassBody]) {
    const [prefix, { expiresAt, mixes = [], ...given }] = [prefixOf(index), body];
    requireSense(body, prefix);
    requireMayGive(caller, body, `${prefix}may`);
    const { token, issued } = issuedBy(request, msOf(expiresAt), `${prefix}expiresAt`);
    const view: PassView = {
      ...given,
      ...issued,
      id: randomUUID(),
      mixes: given.may.includes('mix') ? [...new Set(mixes)] : [],
      present: given.players,
      replacedHash: null,
      createdAtMs: clock.now(),
      usedAtMs: null,
    };
    return { view, token };
  }
  const made = await inChunks([...bodies.entries()], (some) => some.map(make));
  await caller.players(bodies.flatMap(({ players }) => players));
  await storage.edit(async (edited) => {
    await requireRoomFor(edited, caller, made.length);
    await edited.passes.add(made.map(({ view }) => view));
  });
  return made.map(({ view, token }) => ({ ...seenBy(request, view), token }));
}

export async function listPasses(request: RequestContext): Promise<{ passes: SeenPass[] }> {
  const { caller, storage } = request;
  const own = await caller.players();
  const makers = new Set([
    caller.userId,
    ...(await storage.accessPeriods.usersOf([...own.keys()])),
  ]);
  const views = await visiblePasses(storage, caller, own, await storage.passes.idsBy([...makers]));
  views.sort((a, b) => compareNaturally(a.name, b.name) || a.createdAtMs - b.createdAtMs);
  return { passes: await inChunks(views, (some) => some.map((view) => seenBy(request, view))) };
}

/** The new token is the caller's to hand out, so it works through their link, and within their rights. */
export async function replacePass(
  request: LinkedRequest,
  id: string,
  expiresAt: string | null | undefined,
): Promise<MadePass> {
  const { caller, storage } = request;
  const own = await caller.players();
  return storage.edit(async (edited) => {
    const old = await visiblePass(edited, caller, own, id);
    requireMayGive(caller, old, 'may');
    const isOwn = old.maker === caller.userId;
    if (!isOwn) await requireRoomFor(edited, caller, 1);
    const endsAtMs = expiresAt === undefined ? old.endsAtMs : msOf(expiresAt);
    const { token, issued } = issuedBy(request, endsAtMs, 'expiresAt');
    const players = isOwn ? old.players : old.present;
    const view = { ...old, ...issued, players, replacedHash: old.tokenHash };
    await edited.passes.replace(view);
    return { ...seenBy(request, view), token };
  });
}

export async function revokePass({ caller, storage, clock }: LinkedRequest, id: string) {
  // Its maker needs no list, so that an outage of the API cannot keep a lost card working.
  const isOwn = (await storage.passes.byIds([id]))[0]?.maker === caller.userId;
  const own = isOwn ? new Map() : await caller.players();
  await storage.edit(async (edited) => {
    await visiblePass(edited, caller, own, id);
    await edited.passes.revoke(id, clock.now());
  });
}

export async function confirmPasses({ caller, storage }: LinkedRequest, ids: string[]) {
  const [own, wanted] = [await caller.players(), [...new Set(ids)]];
  await storage.edit(async (edited) => {
    const views = await visiblePasses(edited, caller, own, wanted);
    if (views.length < wanted.length) throw noSuchPass();
    for (const view of views) if (view.maker !== caller.userId) requireMayGive(caller, view, 'ids');
    await edited.passes.confirm(wanted);
  });
}

export async function listPassChanges(request: RequestContext, id: string, page: number) {
  const { caller, storage, clock } = request;
  const own = await caller.players();
  const { present } = await visiblePass(storage, caller, own, id);
  const reader = { userId: caller.userId, players: present.filter((player) => own.has(player)) };
  const { rows, nextPage } = await paged(page, (...part) =>
    storage.changes.seenBy(reader, clock.now(), ...part, id),
  );
  return { changes: rows, nextPage };
}
