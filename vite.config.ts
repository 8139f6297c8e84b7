import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/** The same sources give the same version, so that a redeploy reloads nobody's tab. */
function versionFile(): Plugin {
  return {
    name: 'version-file',
    generateBundle(_, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
      const hash = /-([\w-]+)\.js$/.exec(entry?.fileName ?? '')?.[1] ?? '';
      const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
      this.emitFile({ type: 'asset', fileName: 'version.txt', source: `${version}+${hash}\n` });
    },
  };
}

// `mount` is left for the entry to ask for, so that it comes last and the rest runs meanwhile.
const PRELOADED = ['rolldown-runtime', 'services', 'core'];

/** The entry is tiny and imports the rest lazily; this starts what every visit needs with it. */
function preloadStart(): Plugin {
  return {
    name: 'preload-start',
    transformIndexHtml: (_, { bundle = {} }) => {
      return Object.values(bundle)
        .filter((file) => file.type === 'chunk' && PRELOADED.includes(file.name))
        .map(({ fileName }) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `/${fileName}` },
          injectTo: 'head',
        }));
    },
  };
}

/** The router names and wraps its components as it loads, which keeps the unused ones in the bundle. */
function shakeableRouter(): Plugin {
  return {
    name: 'shakeable-router',
    apply: 'build',
    transform: {
      filter: { id: /node_modules\/react-router\// },
      handler: (code) =>
        code
          .replace(/^\w+\.displayName = .*;$/gm, '')
          .replace(/= (React\d*\.(forwardRef|memo|createContext)\()/g, '= /* @__PURE__ */ $1'),
    },
  };
}

const sources = (...names: string[]) => new RegExp(`/src/(${names.join('|')})\\.tsx?$`);

/**
 * Each takes the named modules and what they import, unless an earlier one has. A first screen is
 * then a few files, not a dozen. All but `mount`, which holds React DOM and is the largest, arrive
 * early and run while it is still downloading.
 */
const CHUNKS = [
  { name: 'boot', tags: ['$initial' as const] },
  { name: 'services', test: sources('wiring/root-container') },
  {
    name: 'core',
    test: sources(
      'wiring/(area|start)',
      'domain/text',
      'ui/kit/(brand|field|layout|link|listing-notice|sign-in-shortcuts|use-action|use-title|use-unsaved-input)',
    ),
  },
  { name: 'sign-in', test: sources('wiring/sign-in-area') },
  {
    name: 'both-portals',
    test: /(domain\/user|services\/drafts|kit\/dialog|sign-out-button|icons\/(credit-card|life-buoy)|forkJoin)\.\w+$/,
  },
  { name: 'workspace', test: sources('wiring/workspace-area') },
  { name: 'mount', test: sources('wiring/mount') },
];

export default defineConfig({
  plugins: [react(), shakeableRouter(), versionFile(), preloadStart()],
  // RxJS's default entry is compiled down to ES5, which is larger and slower.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  build: {
    modulePreload: { polyfill: false },
    // A strict Content-Security-Policy has no place for inlined files.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: CHUNKS.map((group, index) => ({ ...group, priority: CHUNKS.length - index })),
        },
      },
    },
  },
});
