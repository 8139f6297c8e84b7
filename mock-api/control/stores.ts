import * as v from 'valibot';
import { cycle } from '../data/rows';
import { PLAYER_TYPE } from '../data/tables';
import { MODELS, VenueBuilder } from '../data/venues';
import { found, refusedWith } from '../http/refusal';
import { ACCOUNT_LIMIT, companySchema } from '../options';
import { personas } from '../personas';
import { route } from './route';

/** Above every seeded player's. */
const FIRST_FOREIGN_ID = 200_001;
const MOST_ROOMS = 10;
/** Anybody can call a public sandbox, whose memory is shared with others. */
const MOST_OPENED_IN_SANDBOX = 40;

const storeSchema = v.strictObject({
  email: v.optional(v.string(), personas.manager.email),
  name: v.optional(companySchema()),
  rooms: v.optional(v.pipe(v.array(companySchema()), v.nonEmpty(), v.maxLength(MOST_ROOMS)), [
    'Main Floor',
    'Patio',
  ]),
});

export const storeRoutes = [
  route('POST /__mock/stores', ({ world, request }) => {
    const { email, name, rooms } = v.parse(storeSchema, request.body);
    const { tables, settings, clock } = world;
    const account = found(world.accountByEmail(email));
    const isOwn = ({ accountId }: { accountId: number }) => accountId === account.id;
    const opened = tables.players.filter(
      ({ locationZonePlayerId }) => (locationZonePlayerId ?? 0) >= FIRST_FOREIGN_ID,
    ).length;
    if (
      tables.players.filter(isOwn).length + rooms.length > ACCOUNT_LIMIT ||
      (settings.sandbox && opened + rooms.length > MOST_OPENED_IN_SANDBOX)
    )
      throw refusedWith(409, 'This account has no room for more players.');

    const numbers = tables.locations.filter(isOwn).map(({ storeNumber }) => Number(storeNumber));
    const storeNumber = String(Math.max(0, ...numbers) + 1);
    const venues = new VenueBuilder(tables, account, clock.now());
    const location = venues.location(name ?? `New store ${storeNumber}`, storeNumber);
    const players = rooms.map((zoneName, index) => {
      const id = FIRST_FOREIGN_ID + opened + index;
      venues.player(location, { zoneName, locationZonePlayerId: id, model: cycle(MODELS, index) });
      return `${PLAYER_TYPE.physical}-${id}`;
    });
    return { locationId: location.id, storeNumber, name: location.details.name, players };
  }),
];
