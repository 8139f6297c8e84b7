import { isItOnly } from '../../src/domain/account/user';
import { actionsOpenTo } from '../../src/domain/passes/pass';
import { remembered } from '../../src/domain/schedules/remembered';
import { Refusal } from '../refusal';
import type { StoredPass } from '../rules/stored-pass';
import type { Storage } from '../storage/storage';
import type { Caller, OwnPlayers } from './callers';

/** A pass as it stands towards one caller. */
export interface PassView extends StoredPass {
  /** Those of its players that its maker still has. */
  present: string[];
  isLinkOn: boolean;
}

/**
 * Those of these passes that the caller has made, or all of whose rooms they may steer. A store's
 * buyer looks like a colleague, so its maker's list must have shown each room since the caller's has.
 */
export async function visiblePasses(
  { accessPeriods, links, passes }: Storage,
  { userId, user }: Caller,
  own: OwnPlayers,
  ids: string[],
): Promise<PassView[]> {
  const sinceOf = new Map(
    (await accessPeriods.of(userId)).map((one) => [one.player, one.notedAtMs]),
  );
  const makerOf = remembered(async (maker: string) => ({
    lost: await accessPeriods.missingFrom(maker),
    had: new Set((await accessPeriods.of(maker)).map(({ player }) => player)),
    listedAtMs: (await accessPeriods.lastListedMs(maker)) ?? 0,
    isLinkOn: (await links.of(maker))?.status === 'on',
  }));
  const views: PassView[] = [];
  for (const pass of await passes.byIds(ids)) {
    const { lost, had, listedAtMs, isLinkOn } = await makerOf(pass.maker);
    const present = pass.players.filter((player) => had.has(player) && !lost.has(player));
    const isShared = (player: string) =>
      own.has(player) && listedAtMs >= (sinceOf.get(player) ?? Infinity);
    if (pass.maker === userId || (!isItOnly(user) && present.length && present.every(isShared)))
      views.push({ ...pass, present, isLinkOn });
  }
  return views;
}

export const noSuchPass = (): Refusal =>
  new Refusal('not-found', 'There is no such pass. It may have been revoked.');

export async function visiblePass(
  storage: Storage,
  caller: Caller,
  own: OwnPlayers,
  id: string,
): Promise<PassView> {
  const [view] = await visiblePasses(storage, caller, own, [id]);
  if (view) return view;
  throw noSuchPass();
}

/** Nobody hands out what they may not do themselves. */
export function requireMayGive({ user }: Caller, { may }: Pick<StoredPass, 'may'>, field: string) {
  if (actionsOpenTo(user, may).length === may.length) return;
  const message = isItOnly(user)
    ? 'This account cannot change the music, so its passes can only read.'
    : 'This account cannot change the volume or mute, so its passes cannot either.';
  throw new Refusal('forbidden', message, { field });
}
