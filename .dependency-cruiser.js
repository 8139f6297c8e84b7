const TESTS = '\\.test\\.tsx?$';

/** Each feature, and the others that it may import, in any layer. */
const FEATURES = {
  account: [],
  places: [],
  releases: [],
  players: ['account'],
  votes: ['players'],
  playback: ['account', 'players', 'votes'],
  lists: ['players'],
  board: ['account', 'playback', 'players', 'releases'],
  overview: ['account', 'board', 'playback', 'players'],
  rooms: ['account', 'board', 'playback', 'players', 'votes'],
  passes: ['account', 'board', 'history', 'playback', 'players', 'releases', 'rooms', 'schedules'],
  'pass-page': ['passes', 'playback', 'players'],
  schedules: ['account', 'board', 'lists', 'playback', 'players'],
  history: ['account', 'board', 'overview', 'playback', 'players', 'schedules', 'votes'],
  settings: ['account', 'board', 'history', 'overview', 'playback', 'players', 'schedules'],
  store: [
    'account',
    'board',
    'history',
    'locations',
    'passes',
    'playback',
    'players',
    'rooms',
    'schedules',
    'votes',
  ],
  samples: ['players', 'releases', 'votes'],
  support: ['account', 'players'],
  documents: ['support'],
  'whats-on': [],
  locations: ['account', 'board', 'places', 'players', 'support'],
  creative: ['locations', 'playback', 'players', 'support', 'votes'],
  payment: ['account', 'locations', 'players'],
  franchise: ['account', 'lists', 'payment', 'places', 'releases'],
};

/** What every feature may import, and the features that it may import itself. */
const COMMON = { shared: [], http: [], browser: [], kit: ['releases'] };

const FOLDERS = {
  ...FEATURES,
  ...COMMON,
  shell: ['account', 'locations', 'players', 'settings', 'votes'],
};
const LAYERS = '^src/(domain|services|adapters|ui)';
const anyOf = (names) => `(${names.join('|')})`;

/** A folder of `src`, the sibling folders that it may import, and the packages. */
const layer = (name, folders, packages) => ({
  name: `${name}-imports`,
  from: { path: `^src/${name}/`, pathNot: TESTS },
  to: {
    pathNot: [
      `^src/${anyOf([name, ...folders])}/`,
      ...packages.map((pattern) => `(^|/)node_modules/(@types/)?${pattern}/`),
    ],
  },
});

const feature = ([name, others]) => ({
  name: `${name}-features`,
  from: { path: `${LAYERS}/${name}/`, pathNot: TESTS },
  to: {
    path: `${LAYERS}/`,
    pathNot: `${LAYERS}/${anyOf([name, ...others, ...Object.keys(COMMON)])}/`,
  },
});

/** Each part of Autopilot, and the other parts that it may import. All may import `rules` and `chunks`. */
const AUTOPILOT_PARTS = {
  rules: [],
  storage: [],
  upstream: ['context'],
  delivery: ['context', 'storage', 'vault'],
  access: ['context', 'refusal', 'storage', 'upstream'],
  app: ['access', 'context', 'delivery', 'refusal', 'storage'],
  engine: ['access', 'app', 'context', 'delivery', 'storage', 'upstream'],
  passes: ['access', 'app', 'context', 'engine', 'refusal', 'storage', 'upstream'],
  http: ['access', 'app', 'context', 'delivery', 'passes', 'refusal'],
};

const autopilotPart = ([name, others]) => ({
  name: `autopilot-${name}-imports`,
  from: { path: `^autopilot/${name}/`, pathNot: TESTS },
  to: {
    path: '^autopilot/',
    pathNot: `^autopilot/${anyOf([name, 'rules', 'chunks', ...others])}[/.]`,
  },
});

const RULES = [
  layer('domain', ['contract'], []),
  layer('contract', ['domain'], ['valibot']),
  layer('ports', ['domain', 'contract'], ['rxjs']),
  layer('services', ['domain', 'contract', 'ports'], ['rxjs']),
  layer(
    'adapters',
    ['domain', 'contract', 'ports'],
    ['rxjs', 'valibot', 'papaparse', 'read-excel-file', 'fflate', '@exodus'],
  ),
  layer(
    'ui',
    ['domain', 'contract', 'services'],
    ['react', 'react-dom', 'react-router-dom', 'rxjs', 'lucide-react', '@tanstack', 'uqr'],
  ),
  {
    name: 'only-adapters-use-the-contract-beyond-its-types',
    from: { path: '^src/(?!adapters|contract)', pathNot: TESTS },
    to: { path: '^src/contract/', dependencyTypesNot: ['type-only'] },
  },
  ...Object.entries(FOLDERS).map(feature),
  ...Object.entries(AUTOPILOT_PARTS).map(autopilotPart),
  {
    name: 'autopilot-rules-are-pure',
    from: { path: '^autopilot/rules/', pathNot: TESTS },
    to: { pathNot: '^(autopilot/rules|src/(domain|contract))/' },
  },
  {
    name: 'only-autopilot-http-knows-http',
    from: { path: '^autopilot/(?!http|testing)', pathNot: TESTS },
    to: { path: '(^|/)node_modules/(@types/)?express/' },
  },
  {
    name: 'nothing-below-imports-the-command',
    from: { path: '^(autopilot|demo|src|mock-api)/', pathNot: TESTS },
    to: { path: '^cli/' },
  },
  {
    name: 'serve-holds-nothing-of-the-demo',
    from: { path: '^cli/serve/(command|portal-thread)' },
    to: { path: '^(mock-api|demo)/', reachable: true },
  },
  {
    name: 'nothing-outside-a-listed-folder',
    from: {},
    to: { path: `${LAYERS}/`, pathNot: `${LAYERS}/${anyOf(Object.keys(FOLDERS))}/` },
  },
  {
    name: 'no-test-or-mock-code-in-the-app',
    from: { path: '^src/', pathNot: [TESTS, '^src/testing/'] },
    to: { path: '^(src/testing|mock-api|autopilot|demo)/' },
  },
  {
    name: 'autopilot-uses-no-view-or-mock',
    from: { path: '^autopilot/', pathNot: [TESTS, '^autopilot/testing/'] },
    to: { path: '^(src/(ui|wiring|testing)|mock-api|demo)/' },
  },
  {
    name: 'the-simulation-judges-from-outside',
    from: { path: '^autopilot/testing/simulation/', pathNot: TESTS },
    to: { path: '^(autopilot/(rules|engine)|src/domain)/' },
  },
  { name: 'the-mock-stands-alone', from: { path: '^mock-api/' }, to: { path: '^src/' } },
  { name: 'no-cycles', from: {}, to: { circular: true } },
];

export default {
  forbidden: RULES.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default'],
    },
  },
};
