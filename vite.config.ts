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

/** The entry is tiny and imports the rest lazily; this starts what every visit needs with it. */
function preloadCore(): Plugin {
  return {
    name: 'preload-core',
    transformIndexHtml: (_, { bundle = {} }) => {
      const core = Object.values(bundle).find(
        (file) => file.type === 'chunk' && file.name === 'core',
      );
      if (core?.type !== 'chunk') return [];
      return [...core.imports, core.fileName]
        .filter((name) => !(bundle[name]?.type === 'chunk' && bundle[name].isEntry))
        .map((name) => ({
          tag: 'link',
          attrs: { rel: 'modulepreload', crossorigin: true, href: `/${name}` },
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

export default defineConfig({
  plugins: [react(), shakeableRouter(), versionFile(), preloadCore()],
  // RxJS's default entry is compiled down to ES5, which is larger and slower.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  build: {
    modulePreload: { polyfill: false },
    // A strict Content-Security-Policy has no place for inlined files.
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'boot', tags: ['$initial'], priority: 2 },
            // What every visit needs compresses better as one file than as a dozen.
            {
              name: 'core',
              test: /src\/(wiring\/(start|area)\.tsx|domain\/text\.ts|ui\/kit\/(field|layout|brand|use-action|use-title)\.tsx?)$/,
            },
          ],
        },
      },
    },
  },
});
