import { pathTo } from './paths';

/** In menu order. Those from Rooms to Alerts stand above the specified menu. The last two have a title and a guard, but no page yet. */
export const SECTIONS = {
  'whats-on': { path: pathTo('whatsOn'), menu: "What's on", title: "What's On" },
  samples: { path: pathTo('samples'), menu: 'Samples', title: 'Samples' },
  players: { path: pathTo('board'), menu: 'Connectivity', title: 'Player Connectivity' },
  locations: { path: pathTo('locations'), menu: 'Locations', title: 'Locations' },
  documents: { path: pathTo('documents'), menu: 'Documents', title: 'Documents' },
  creative: { path: pathTo('creative'), menu: 'Creative', title: 'Creative' },
  payments: { path: pathTo('payments'), menu: 'Update Payments', title: 'Update Payments' },
  support: { path: pathTo('support'), menu: 'Support', title: 'Support' },
  rooms: { path: pathTo('rooms'), menu: null, title: 'Rooms' },
  passes: { path: pathTo('passes'), menu: null, title: 'Passes' },
  overview: { path: pathTo('overview'), menu: null, title: 'Overview' },
  schedules: { path: pathTo('schedules'), menu: null, title: 'Schedules' },
  history: { path: pathTo('history'), menu: null, title: 'History' },
  alerts: { path: pathTo('alerts'), menu: null, title: 'Alerts' },
  users: { path: null, menu: null, title: 'Users' },
  account: { path: null, menu: null, title: 'Account Details' },
} as const;

export type SectionId = keyof typeof SECTIONS;

export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

export const sectionAt = (pathname: string): SectionId | null =>
  SECTION_IDS.find((id) => SECTIONS[id].path === `/${pathname.split('/')[1]}`) ?? null;
