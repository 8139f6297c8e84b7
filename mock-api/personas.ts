// Plain data with no imports, so that browser tests can load it.

export const DEMO_PASSWORD = 'Demo-pass1!';

/** It opens only the pass that a laptop's demo is seeded with. No other database holds its hash. */
export const DEMO_PASS_TOKEN = 'rtp_demo-pass-of-the-counter';

export const personas = {
  manager: {
    email: 'manager@example.com',
    label: 'Venue manager',
    description: 'Steers the music in every room of every venue.',
  },
  basic: {
    email: 'basic@example.com',
    label: 'Staff member',
    description: 'Skips and votes, and has no say over volume or billing.',
  },
  it: {
    email: 'it@example.com',
    label: 'IT contact',
    description: 'Sees Connectivity and Support only.',
  },
  forcedReset: {
    email: 'reset@example.com',
    label: 'New user',
    description: 'Has to choose a password before going on.',
  },
  demoSignup: {
    email: 'signup@example.com',
    label: 'Trial customer',
    description: 'Is led through setting up a first location.',
  },
  chain: {
    email: 'chain@example.com',
    label: 'Chain user',
    description: 'Is sent on to the franchise portal.',
  },
  noPlayers: {
    email: 'empty@example.com',
    label: 'Empty account',
    description: 'Has no locations or players yet.',
  },
  fleet: {
    email: 'fleet@example.com',
    label: 'Operations lead',
    description: 'Watches and steers a nationwide fleet of players.',
  },
  restaurants: {
    email: 'restaurants@example.com',
    label: 'Restaurant group',
    description: 'Runs seven restaurants by one set of rules.',
  },
} as const;

export const storeOwners = {
  oneStore: {
    email: personas.chain.email,
    storeNumber: '0042',
    label: 'Owner of one store',
    description: 'Goes straight to the payment details.',
  },
  manyStores: {
    email: 'owner@example.com',
    storeNumber: '1201',
    label: 'Owner of 14 stores',
    description: 'Chooses the stores that a payment method covers.',
  },
  noStores: {
    email: 'newowner@example.com',
    storeNumber: '9001',
    label: 'Owner with no stores',
    description: 'Is asked to contact support.',
  },
} as const;

/** Owns one store per fleet player, so `fleetSize` sets the length of the checklist. */
export const fleetStoreOwner = { email: personas.fleet.email, storeNumber: '1' } as const;
