import { DEMO_PASS_TOKEN, type personas } from '../../mock-api/personas';
import { pathTo, type RouteName } from '../domain/shared/paths';

type Visitor = keyof typeof personas | 'visitor';

interface Example {
  /** A text that shows there, and not on the page before it. */
  shows: string;
  /** The manager, unless it says otherwise. */
  as?: Visitor;
  /** The route's parameter, in the mock's data. */
  value?: string;
  /** The query, or the fragment. */
  search?: string;
  /** The mock must run its demo Autopilot. */
  needsAutopilot?: boolean;
}

const visitor = (shows: string, value?: string): Example => ({ as: 'visitor', shows, value });
const signup = (shows: string): Example => ({ as: 'demoSignup', shows, value: '310' });
const autopilot = (shows: string, more?: Partial<Example>): Example => ({
  shows,
  needsAutopilot: true,
  ...more,
});

/** A new route does not compile without its example. */
const EXAMPLES: Record<RouteName, Example | Example[]> = {
  home: [
    visitor('Sign In'),
    { shows: 'Change mix' },
    { as: 'forcedReset', shows: 'you must reset your password' },
  ],
  forgotPassword: visitor('Enter email to reset'),
  resetLink: visitor('Confirm password', 'token'),
  pass: [
    visitor('Passes do not work here'),
    autopilot('Front counter (demo)', { as: 'visitor', search: `#${DEMO_PASS_TOKEN}` }),
  ],
  splash: visitor('Music for your store'),
  activated: visitor('Success: signup form has been saved'),
  paymentUpdate: visitor('Store number'),
  paymentUpdated: visitor('Success: payment method has been saved'),
  activation: visitor('Signature'),
  soundSystem: signup('What will the music play through?'),
  demo: signup('Start with a demo'),
  skipDemo: signup('Start without a demo'),
  rooms: { shows: 'Save scene' },
  roomCards: { shows: 'Scan to steer', search: '?location=301' },
  overview: { shows: 'Bring into range' },
  schedules: [
    autopilot('Store hours', { search: '?tab=log' }),
    autopilot('Old Town week'),
    autopilot('Default and groups', { search: '?tab=zones' }),
    autopilot('New group', { search: '?tab=groups' }),
  ],
  plan: autopilot('Preview and save', { value: 'demo-old-town' }),
  history: [
    autopilot('Export CSV'),
    autopilot('Most repeated', { search: '?tab=plays&player=2-103' }),
    autopilot('Changed elsewhere', { search: '?tab=changes' }),
    autopilot('Planned changes', { search: '?tab=report' }),
  ],
  settings: { shows: 'Keyboard shortcuts' },
  alerts: autopilot('New alert'),
  passes: autopilot('One for each store'),
  newPass: autopilot('without an account', { search: '?location=301' }),
  passCards: autopilot('No new card to show'),
  passLog: [
    autopilot('This pass has gone', { value: 'revoked' }),
    autopilot('Evening shift (demo)', { value: 'demo-evening-shift' }),
  ],
  whatsOn: { shows: '6 articles' },
  article: { shows: 'All articles', value: '1' },
  samples: { shows: 'Morning Coffeehouse' },
  playlist: { shows: 'Shuffle', value: '1' },
  board: { shows: 'Export CSV' },
  locations: { shows: '6 stores' },
  location: { shows: 'Where it is', value: '301' },
  store: { shows: 'Dining Room', value: '301' },
  locationUpdated: { shows: 'No new changes' },
  documents: { shows: '5 documents' },
  document: [
    { shows: 'Format', value: '1' },
    { shows: 'A sample layout', value: '5' },
  ],
  creative: { shows: '13 rooms' },
  brief: { shows: 'Edit brief', value: '7001' },
  website: { shows: 'Website address', value: '7001' },
  payments: { shows: 'Midtown' },
  support: { shows: 'Good to know' },
  faq: { shows: 'Changing the music' },
  contact: { shows: 'Last check-in', search: '?player=1-111' },
  wall: { shows: 'Exit wall display' },
};

/** An address for every route of the table, for Cypress and the benchmark. */
export const ROUTE_EXAMPLES = Object.entries(EXAMPLES).flatMap(([name, examples]) =>
  [examples]
    .flat()
    .map(({ shows, as = 'manager', value = '', search = '', needsAutopilot = false }) => ({
      path: pathTo(name as 'article', value) + search,
      shows,
      as,
      needsAutopilot,
    })),
);
