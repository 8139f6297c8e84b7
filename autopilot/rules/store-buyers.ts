import type { AccessPeriod } from './access-periods';

/** One user's period for a player. */
interface Holder extends Pick<AccessPeriod, 'notedAtMs' | 'missedAtMs' | 'lastSeenMs'> {
  userId: string;
  isLinked: boolean;
}

/** They had it before the other lost it, as a colleague has and a buyer has not. */
export const hasSharedWith = (
  { notedAtMs }: Pick<Holder, 'notedAtMs'>,
  { lastSeenMs }: Pick<Holder, 'lastSeenMs'>,
): boolean => notedAtMs <= (lastSeenMs ?? 0);

/**
 * Who has bought a player, if this change in one user's list shows a sale. The list of a user without
 * a link is read only when they visit, so it cannot show that they still have the player.
 */
export function buyersAfter(
  userId: string,
  [before, after]: [AccessPeriod | undefined, AccessPeriod],
  others: Holder[],
): string[] {
  const present = others.filter(({ missedAtMs }) => missedAtMs === null);
  const linked = present.filter(({ isLinked }) => isLinked);
  if (after.missedAtMs !== null) {
    if (before?.missedAtMs !== null || linked.some((one) => hasSharedWith(one, after))) return [];
    return present.flatMap((one) => (hasSharedWith(one, after) ? [] : one.userId));
  }
  if (before) {
    const isUndone =
      before.missedAtMs !== null && others.some((one) => !hasSharedWith(one, before));
    return isUndone ? [userId] : [];
  }
  const sellers = others.filter(({ missedAtMs }) => missedAtMs !== null);
  const isKept = linked.some(
    (one) => !sellers.length || sellers.some((seller) => hasSharedWith(one, seller)),
  );
  return isKept || !others.length ? [] : [userId, ...linked.map((one) => one.userId)];
}
