// Part of the entry file, so it may import no library.
import { pathTo } from '../../domain/shared/paths';

const LOOK_EVERY_MS = 15_000;

/** The wall shows an error page, and a reload would not end on the browser's own. */
export async function isWallDueToReload(): Promise<boolean> {
  if (!location.pathname.startsWith(pathTo('wall'))) return false;
  if (!document.querySelector('[data-failed]')) return false;
  const signal = AbortSignal.timeout(LOOK_EVERY_MS);
  return fetch(location.href, { cache: 'no-store', signal }).then(
    ({ ok }) => ok,
    () => false,
  );
}

/** Nobody stands by a wall display to press "try again". */
export function watchOverWall(): void {
  setInterval(async () => (await isWallDueToReload()) && location.reload(), LOOK_EVERY_MS);
}
