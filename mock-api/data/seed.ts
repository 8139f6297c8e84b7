import { createHash } from 'node:crypto';
import { faker } from '@faker-js/faker/locale/en';
import { DEFAULT_COMPANY, type Settings } from '../options';
import { DEMO_PASSWORD, fleetStoreOwner, personas, storeOwners } from '../personas';
import { articlesAsOf } from './articles';
import { BUSINESSES } from './businesses';
import { inventTracks, mixesNamed, samplePlaylistsFrom } from './catalogue';
import { seedManager } from './manager';
import { documentsFor } from './papers';
import { seedRestaurants } from './restaurants';
import { cycle } from './rows';
import { OPTION, type Account, type Tables } from './tables';
import { districtName, MODELS, VenueBuilder, type PlayerPlan } from './venues';

const everyFeature = (): Partial<Account> => ({
  optionIds: [OPTION.lastFive, OPTION.creative, OPTION.accounting, OPTION.volume],
  hasSamples: true,
  hasDocuments: true,
});

function tablesWithContent({ seed, company, kind, selling }: Settings, now: number): Tables {
  const tracks = inventTracks(seed);
  return {
    accounts: [],
    sessions: [],
    csrfTokens: [],
    resetEmails: [],
    locations: [],
    zones: [],
    players: [],
    mixes: mixesNamed(BUSINESSES[kind].mixes),
    tracks,
    votes: [],
    samplePlaylists: samplePlaylistsFrom(tracks).filter(
      ({ trackIds, brokenTrackId }) => !selling || (trackIds.length > 0 && !brokenTrackId),
    ),
    articles: articlesAsOf(now),
    documents: documentsFor(company, now),
    paymentTokens: [],
    briefs: [],
    websites: [],
    events: [],
    payments: [],
    activations: [],
    supportRequests: [],
  };
}

/** A browser keeps scenes and changes by user id, so each prospect's users have ids of their own. */
const firstAccountId = (company: string): number =>
  company === DEFAULT_COMPANY
    ? 1
    : createHash('sha256').update(company).digest().readUIntBE(0, 3) * 100 + 1;

export function seedTables(settings: Settings, now: number): Tables {
  faker.seed(settings.seed);
  const tables = tablesWithContent(settings, now);

  function account(email: string, traits: Partial<Account> = {}): VenueBuilder {
    const row: Account = {
      id: firstAccountId(settings.company) + tables.accounts.length,
      email,
      password: DEMO_PASSWORD,
      firstName: faker.person.firstName(),
      lastName: faker.person.lastName(),
      optionIds: [],
      mustResetPassword: false,
      hasSamples: false,
      hasDocuments: false,
      isChain: false,
      storeNumber: null,
      ...traits,
    };
    tables.accounts.push(row);
    return new VenueBuilder(tables, row, now);
  }

  /** Player ids are the account's place in hundreds: 201, 202 and so on for the second account. */
  function oneVenue(email: string, traits: Partial<Account>, name: string, plans: PlayerPlan[]) {
    const venues = account(email, traits);
    const location = venues.location(name, traits.storeNumber ?? '1');
    plans.forEach((plan, index) => {
      const locationZonePlayerId = tables.accounts.length * 100 + index + 1;
      venues.player(location, { locationZonePlayerId, model: cycle(MODELS, index), ...plan });
    });
  }

  seedManager(account(personas.manager.email, everyFeature()), settings);
  oneVenue(personas.basic.email, {}, 'Thistle Street Books', [
    { zoneName: 'Shop Floor' },
    { zoneName: 'Reading Room' },
  ]);
  oneVenue(personas.it.email, { optionIds: [OPTION.itOnly] }, 'The Alder Quay Hotel', [
    { zoneName: 'Lobby' },
    { zoneName: 'Spa' },
    { zoneName: 'Pool', offlineForS: 5400 },
  ]);
  oneVenue(
    personas.forcedReset.email,
    { ...everyFeature(), mustResetPassword: true },
    'Saffron Door Kitchen',
    [{ zoneName: 'Dining Room' }],
  );
  oneVenue(personas.demoSignup.email, everyFeature(), 'Little Wren Salon', [
    { zoneName: 'Studio', demoSignupStatusId: 12 },
  ]);

  const { oneStore, manyStores, noStores } = storeOwners;
  const ownerOf = ({ storeNumber }: { storeNumber: string }) => ({ isChain: true, storeNumber });
  oneVenue(oneStore.email, ownerOf(oneStore), `Store ${oneStore.storeNumber} - Midtown`, [
    { zoneName: 'Counter' },
  ]);
  account(personas.noPlayers.email, everyFeature());
  account(personas.fleet.email, { ...everyFeature(), storeNumber: fleetStoreOwner.storeNumber });
  account(noStores.email, ownerOf(noStores));

  const stores = account(manyStores.email, ownerOf(manyStores));
  for (let index = 0; index < 14; index++) {
    const storeNumber = String(Number(manyStores.storeNumber) + index);
    stores.location(`Store ${storeNumber} - ${districtName(index)}`, storeNumber);
  }
  seedRestaurants(account(personas.restaurants.email, everyFeature()));
  return tables;
}
