/** In menu order. The last two have a title and a guard, but no page yet. */
export const SECTIONS = {
  'whats-on': { path: '/whats-on', menu: "What's on", title: "What's On" },
  samples: { path: '/samples', menu: 'Samples', title: 'Samples' },
  players: { path: '/players', menu: 'Connectivity', title: 'Player Connectivity' },
  locations: { path: '/locations', menu: 'Locations', title: 'Locations' },
  documents: { path: '/documents', menu: 'Documents', title: 'Documents' },
  creative: { path: '/creative', menu: 'Creative', title: 'Creative' },
  payments: { path: '/update_payments', menu: 'Update Payments', title: 'Update Payments' },
  support: { path: '/support', menu: 'Support', title: 'Support' },
  users: { path: null, menu: null, title: 'Users' },
  account: { path: null, menu: null, title: 'Account Details' },
} as const;

export type SectionId = keyof typeof SECTIONS;

export const SECTION_IDS = Object.keys(SECTIONS) as SectionId[];

export const sectionAt = (pathname: string): SectionId | null =>
  SECTION_IDS.find((id) => SECTIONS[id].path === `/${pathname.split('/')[1]}`) ?? null;
