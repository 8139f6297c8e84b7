// Builds what the package ships: the site, and the command with everything that it imports.
import { chmodSync, cpSync } from 'node:fs';
import { build, type Plugin } from 'vite';

/** The mock uses json-server's router alone. Its stock middleware reads files that a bundle lacks. */
const withoutJsonServerDefaults: Plugin = {
  name: 'without-json-server-defaults',
  load: { filter: { id: /json-server\/lib\/server\/defaults\.js$/ }, handler: () => '' },
};

await build({ logLevel: 'warn' });
await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [withoutJsonServerDefaults],
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/roomtone.ts',
    outDir: 'dist-cli',
    target: 'node20',
    license: { fileName: 'third-party-licenses.md' },
  },
});
cpSync('mock-api/panel/page', 'dist-cli/page', { recursive: true });
chmodSync('dist-cli/roomtone.js', 0o755);
