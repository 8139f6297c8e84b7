// Laravel's default for an API: 60 requests a minute for each user, or else each address.
import type { Request, Response } from 'express';
import type { World } from '../world';

const LIMIT = 60;
const WINDOW_S = 60;

/** Counts the request, sets the headers that tell of the limit, and says whether it is past it. */
export function isThrottled(world: World, request: Request, response: Response): boolean {
  const now = world.clock.now();
  const token = request.get('authorization')?.replace('Bearer ', '');
  const caller = world.tables.sessions.find(({ id }) => id === token)?.accountId ?? request.ip;
  const open = world.rateWindows.get(caller);
  const window = open && open.endsAt > now ? open : { endsAt: now + WINDOW_S, count: 0 };
  world.rateWindows.set(caller, window);
  const isPast = ++window.count > LIMIT;
  response.set({
    'X-RateLimit-Limit': LIMIT,
    'X-RateLimit-Remaining': Math.max(LIMIT - window.count, 0),
    ...(isPast && {
      'Retry-After': Math.ceil(window.endsAt - now),
      'X-RateLimit-Reset': Math.ceil(window.endsAt),
    }),
  });
  return isPast;
}
