// Builds what the package ships: the site, and the command with everything that it imports.
import { chmodSync, cpSync } from 'node:fs';
import { build } from 'vite';

/** Shipped as it is, since it looks for its WebAssembly beside itself. */
const SQLITE = 'node-sqlite3-wasm';

await build({ logLevel: 'warn' });
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist-cli',
    target: 'node20',
    rolldownOptions: {
      input: ['cli/roomtone.ts', 'cli/serve/portal-thread.ts'],
      // libsql is native, so npm installs the build for the user's own machine.
      external: [SQLITE, 'libsql'],
      output: { chunkFileNames: '[name].js', paths: { [SQLITE]: './sqlite/index.cjs' } },
    },
    license: { fileName: 'third-party-licenses.md' },
  },
});
cpSync('mock-api/panel/page', 'dist-cli/page', { recursive: true });
for (const [from, to] of [
  [`dist/${SQLITE}.js`, 'index.cjs'],
  [`dist/${SQLITE}.wasm`, `${SQLITE}.wasm`],
  ['LICENSE', 'LICENSE'],
])
  cpSync(`node_modules/${SQLITE}/${from}`, `dist-cli/sqlite/${to}`);
chmodSync('dist-cli/roomtone.js', 0o755);
