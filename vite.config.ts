import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { brotliFiles } from './scripts/build/brotli.ts';
import { CHUNK_GROUPS, requireEveryFolder } from './scripts/build/chunks.ts';
import { compileHints } from './scripts/build/compile-hint.ts';
import { BUILD_TARGET } from './scripts/build/browser-floor.ts';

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

export default defineConfig({
  plugins: [
    react(),
    versionFile(),
    preloadStart(),
    requireEveryFolder(),
    compileHints(),
    brotliFiles(),
  ],
  // RxJS's default entry is compiled down to ES5, which is larger and slower.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  build: {
    target: BUILD_TARGET,
    modulePreload: {
      polyfill: false,
      // Each lazy import would otherwise list what the page has had from the start.
      resolveDependencies(_, files, { hostId }) {
        const isChunk = (file: string, name: string) => file.startsWith(`assets/${name}-`);
        const own = isChunk(hostId, 'workspace') ? ['both-portals', 'controls', 'mount'] : [];
        const present = ['index', ...PRELOADED, ...own];
        return files.filter((file) => !present.some((name) => isChunk(file, name)));
      },
    },
    // A strict Content-Security-Policy has no place for inlined files.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: CHUNK_GROUPS,
        },
      },
    },
  },
});
