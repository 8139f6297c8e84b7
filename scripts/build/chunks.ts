import type { Plugin } from 'vite';

const within = (...folders: string[]) => new RegExp(`/(${folders.join('|')})[/.]`);

/**
 * Each takes its folders and what they import, unless an earlier one has. A first screen is then a
 * few files, not a dozen. All but `mount`, which holds React DOM and is the largest, arrive early
 * and run while it is still downloading.
 */
const CHUNKS: Record<string, string[]> = {
  services: ['src/wiring/boot/root-container'],
  core: [
    'src/wiring/boot/start',
    'src/wiring/boot/area',
    'src/wiring/boot/feature-page',
    'src/ui/kit/controls/brand',
    'src/ui/kit/controls/button',
    'src/ui/kit/controls/layout',
    'src/ui/kit/hooks/use-title',
    'src/domain/shared/text',
    'src/services/shared/stream',
    'operators/finalize',
    // The workspace uses it too, and would otherwise fetch all of `form` for it.
    'operators/takeWhile',
  ],
  // Left to the workspace's chunk, these would make the franchise portal download all of it.
  'both-portals': [
    'src/ui/kit/states/toast-region',
    'src/ui/kit/hooks/use-preload',
    'src/ui/kit/hooks/use-action',
    'src/domain/account/user',
    'src/ui/account/sign-out-button',
    'icons/credit-card',
    'icons/life-buoy',
    'icons/monitor',
    'icons/speaker',
    'observable/forkJoin',
  ],
  lists: [
    // Left to `controls`, this would make the franchise's forms download all of that.
    'src/domain/shared/time-format',
    'src/domain/shared/group-by',
    'src/domain/shared/search',
    'src/adapters/http/paging',
    'src/adapters/http/list-replies',
  ],
  form: [
    'src/ui/kit/form/use-form',
    'src/ui/kit/form/form-view',
    'src/ui/kit/controls/field',
    'src/domain/shared/explanation',
  ],
  account: ['src/wiring/areas/sign-in'],
  // What a pass's page shares with now playing, so that it needs none of the workspace.
  controls: [
    'src/ui/playback/stage',
    'src/ui/playback/progress',
    'src/ui/playback/volume-control',
    'src/ui/playback/mix-line',
    'src/services/playback/commands',
    'src/services/playback/volume-news',
    'src/services/playback/player-wait',
    'src/services/players/player-reports',
    'src/services/shared/poller',
    'src/domain/players/pace',
    'src/domain/players/track',
  ],
  workspace: ['src/wiring/areas/workspace'],
  // From here on, each group also saves its members' names in the workspace's code.
  dialogs: [
    'src/ui/kit/states/loaded',
    'src/ui/kit/hooks/use-load',
    'src/ui/kit/dialog/dialog',
    'src/ui/kit/dialog/confirm-button',
    'src/ui/kit/hooks/use-first-of',
    'src/ui/kit/form/draft-notice',
    'src/ui/kit/controls/first-click',
  ],
  // Too small for a request each, and free of the workspace.
  trinkets: [
    'icons/map-pin-off',
    'icons/printer',
    'src/domain/shared/dates',
    'src/domain/shared/digits',
    'src/domain/shared/store-label',
    'src/domain/shared/store-numbers',
    'src/ui/kit/hooks/use-query',
    'src/ui/kit/list/listing-notice',
    'src/ui/kit/media/save-file',
    'src/ui/kit/list/milestones',
  ],
  // Left to `pages`, this would make the franchise's splash download all of that.
  download: ['icons/download'],
  // What most of the later pages share, which would otherwise be a request each.
  pages: [
    'src/ui/kit/list/tiles',
    'src/ui/kit/list/page-parts',
    'src/ui/kit/hooks/use-copy',
    'src/ui/kit/controls/export-button',
    'src/ui/kit/controls/tabs',
    'src/domain/playback/stored-range',
    'src/domain/players/room-name',
    'src/ui/players/state-badge',
    'src/domain/players/hardware',
    'src/domain/players/room-paths',
    'src/wiring/features/assumed',
    'src/adapters/http/assumed-replies',
    'src/ui/kit/list/searchable-list',
    'src/ui/account/use-may-open',
    'src/ui/players/store-link',
    'src/ui/support/support-link',
    'src/ui/board/range-fields',
    'src/domain/board/csv',
    'src/domain/playback/mix-choices',
    'src/services/overview/wanted-range',
  ],
  // What a pass's page shares with Autopilot's pages.
  contract: [
    'src/adapters/http/autopilot-call',
    'src/contract/autopilot/route',
    'src/contract/autopilot/sound',
    'src/domain/passes/pass',
  ],
  // Each is on two later pages, and would cost a request there and a line in the workspace's code.
  icons: [
    'check',
    'chevron-down',
    'circle-question-mark',
    'copy',
    'eighth-notes',
    'eye-off',
    'key-round',
    'mail',
    'pause',
    'pencil',
    'play',
    'volume-1',
  ].map((name) => `icons/${name}`),
  shortcuts: ['src/ui/shell/shortcuts-dialog'],
  mount: ['src/wiring/boot/mount'],
};

export const CHUNK_GROUPS = [
  { name: 'boot', tags: ['$initial' as const] },
  ...Object.entries(CHUNKS).map(([name, folders]) => ({ name, test: within(...folders) })),
].map((group, index, { length }) => ({ ...group, priority: length - index }));

export const emptyFolders = (moduleIds: string[]): string[] =>
  Object.values(CHUNKS)
    .flat()
    .filter((folder) => !moduleIds.some((id) => within(folder).test(id.replaceAll('\\', '/'))));

/** A renamed folder would otherwise fall out of its chunk without a word, and slow the first screen. */
export const requireEveryFolder = (): Plugin => ({
  name: 'require-every-folder',
  generateBundle() {
    const empty = emptyFolders([...this.getModuleIds()]);
    if (empty.length) this.error(`A chunk names what holds no module: ${empty.join(', ')}`);
  },
});
