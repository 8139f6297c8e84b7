import { pathTo } from './paths';

/** `menu` is what an entry or a link calls it. The last two have a title and a guard, but no page yet. */
export const SECTIONS = {
  'whats-on': { path: pathTo('whatsOn'), menu: "What's on", title: "What's On" },
  samples: { path: pathTo('samples'), menu: 'Samples', title: 'Samples' },
  players: { path: pathTo('board'), menu: 'Connectivity', title: 'Player Connectivity' },
  locations: { path: pathTo('locations'), menu: 'Locations', title: 'Locations' },
  documents: { path: pathTo('documents'), menu: 'Documents', title: 'Documents' },
  creative: { path: pathTo('creative'), menu: 'Creative', title: 'Creative' },
  payments: { path: pathTo('payments'), menu: 'Update Payments', title: 'Update Payments' },
  support: { path: pathTo('support'), menu: 'Support', title: 'Support' },
  rooms: { path: pathTo('rooms'), menu: 'Rooms', title: 'Rooms' },
  passes: { path: pathTo('passes'), menu: 'Passes', title: 'Passes' },
  overview: { path: pathTo('overview'), menu: 'Overview', title: 'Overview' },
  schedules: { path: pathTo('schedules'), menu: 'Schedules', title: 'Schedules' },
  history: { path: pathTo('history'), menu: 'History', title: 'History' },
  // A part of Settings that has an address, and can be hidden by itself.
  alerts: { path: pathTo('alerts'), menu: 'Settings', title: 'Settings' },
  settings: { path: pathTo('settings'), menu: 'Settings', title: 'Settings' },
  users: { path: null, menu: null, title: 'Users' },
  account: { path: null, menu: null, title: 'Account Details' },
} as const;

export type SectionId = keyof typeof SECTIONS;

export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

export const sectionAt = (pathname: string): SectionId | null =>
  SECTION_IDS.find((id) => SECTIONS[id].path === `/${pathname.split('/')[1]}`) ?? null;
