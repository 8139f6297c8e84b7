// Part of the entry file, so it may import nothing.

export type AreaName = 'signIn' | 'workspace' | 'franchise' | 'pass';

interface Route {
  path: string;
  /** The workspace, unless it says otherwise. */
  area?: AreaName;
  /** Whose module has the page. Without one, the area draws it. */
  feature?: string;
}

/** Every address of the app. */
export const ROUTES = {
  forgotPassword: { path: '/password/reset', area: 'signIn', feature: 'account' },
  resetLink: { path: '/password/reset/:token', area: 'signIn', feature: 'account' },

  splash: { path: '/jimmyjohns', area: 'franchise' },
  activated: { path: '/signup_success', area: 'franchise' },
  paymentUpdated: { path: '/payment_update_success', area: 'franchise' },
  activation: { path: '/jimmyjohns/jj_signup', area: 'franchise', feature: 'franchise' },
  paymentUpdate: { path: '/jimmyjohns/update_payment', area: 'franchise', feature: 'franchise' },

  /** The pass's token follows as the fragment, which no request carries. */
  pass: { path: '/pass', area: 'pass' },

  home: { path: '/', feature: 'playback' },
  wall: { path: '/wall', feature: 'playback' },
  rooms: { path: '/rooms', feature: 'rooms' },
  roomCards: { path: '/rooms/cards', feature: 'rooms' },
  overview: { path: '/overview', feature: 'overview' },
  schedules: { path: '/schedules', feature: 'schedules' },
  plan: { path: '/schedules/:id', feature: 'schedules' },
  history: { path: '/history', feature: 'history' },
  alerts: { path: '/alerts', feature: 'settings' },
  settings: { path: '/settings', feature: 'settings' },
  passes: { path: '/passes', feature: 'passes' },
  newPass: { path: '/passes/new', feature: 'passes' },
  passCards: { path: '/passes/cards', feature: 'passes' },
  passLog: { path: '/passes/:id', feature: 'passes' },
  whatsOn: { path: '/whats-on', feature: 'whats-on' },
  article: { path: '/whats-on/:id', feature: 'whats-on' },
  samples: { path: '/samples', feature: 'samples' },
  playlist: { path: '/samples/:id', feature: 'samples' },
  board: { path: '/players', feature: 'board' },
  locations: { path: '/locations', feature: 'locations' },
  locationUpdated: { path: '/locations/updated', feature: 'locations' },
  location: { path: '/locations/:id', feature: 'locations' },
  store: { path: '/locations/:id/overview', feature: 'store' },
  soundSystem: { path: '/locations/:id/existing-new', feature: 'locations' },
  demo: { path: '/locations/:id/demo', feature: 'locations' },
  skipDemo: { path: '/locations/:id/skip-demo', feature: 'locations' },
  documents: { path: '/documents', feature: 'documents' },
  document: { path: '/documents/:id', feature: 'documents' },
  creative: { path: '/creative', feature: 'creative' },
  brief: { path: '/creative/:id', feature: 'creative' },
  website: { path: '/creative/:id/website', feature: 'creative' },
  payments: { path: '/update_payments', feature: 'payment' },
  support: { path: '/support', feature: 'support' },
  faq: { path: '/support/faq', feature: 'support' },
  contact: { path: '/support/contact', feature: 'support' },
} as const satisfies Record<string, Route>;

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
type RoutesWith<Fields> = {
  [Name in RouteName]: Routes[Name] extends Fields ? Name : never;
}[RouteName];
export type RouteOf<Feature extends string> = RoutesWith<{ feature: Feature }>;
export type RouteIn<Area extends AreaName> = Area extends 'workspace'
  ? Exclude<RouteName, RoutesWith<{ area: AreaName }>>
  : RoutesWith<{ area: Area }>;

export const routesIn = <Area extends AreaName>(wanted: Area) =>
  Object.entries<Route>(ROUTES).flatMap(([name, { area = 'workspace' }]) =>
    area === wanted ? (name as RouteIn<Area>) : [],
  );

/** A route's address. One with a parameter does not compile without its value. */
export const pathTo = <Name extends RouteName>(
  name: Name,
  ...[value]: Routes[Name]['path'] extends `${string}:${string}` ? [value: string] : []
): string => ROUTES[name].path.replace(/:\w+/, () => encodeURIComponent(value ?? ''));

const isUnder = (pathname: string, base: string) => `${pathname}/`.startsWith(`${base}/`);

/** A franchise page's address without `/jimmyjohns`. It is served both with and without. */
export const chainlessPath = (name: RouteIn<'franchise'>): string =>
  ROUTES[name].path.replace(ROUTES.splash.path, '');

/** The order of the checks is the order of precedence. */
export function areaAt(pathname: string, isSignedIn: boolean): AreaName {
  if (isUnder(pathname, ROUTES.forgotPassword.path)) return 'signIn';
  if (isUnder(pathname, ROUTES.pass.path)) return 'pass';
  const bases = routesIn('franchise').map((name) => chainlessPath(name) || ROUTES.splash.path);
  if (bases.some((base) => isUnder(pathname, base))) return 'franchise';
  return isSignedIn ? 'workspace' : 'signIn';
}
