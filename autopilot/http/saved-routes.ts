import { savedKey } from '../../src/domain/board/saved';
import { formatNumber } from '../../src/domain/shared/text';
import { savedBody, savedQuery } from './bodies';
import { invalid, parsed } from './problem';
import { requireLink, type Route } from './route';

const MOST_SAVED = 1000;

/** Groups and scenes steer nothing by themselves, so the user's token is enough for them. */
export const savedRoutes: Route[] = [
  {
    endpoint: 'GET /saved',
    handle: async ({ storage, caller }) => ({ items: await storage.saved.of(caller.userId) }),
  },
  {
    endpoint: 'PUT /saved',
    status: 204,
    async handle(visit) {
      const { items } = parsed(savedBody, visit.body);
      await requireLink(visit);
      await visit.storage.edit(async ({ saved }) => {
        const keys = new Set([...(await saved.of(visit.caller.userId)), ...items].map(savedKey));
        if (keys.size > MOST_SAVED)
          throw invalid(
            'items',
            `A user can have at most ${formatNumber(MOST_SAVED)} groups and scenes.`,
          );
        for (const item of items) await saved.put(visit.caller.userId, item);
      });
    },
  },
  {
    endpoint: 'DELETE /saved',
    status: 204,
    handle: ({ storage, caller, query }) =>
      storage.saved.remove(caller.userId, parsed(savedQuery, query).key),
  },
];
