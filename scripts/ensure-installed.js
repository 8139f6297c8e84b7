// Lets `npm start` and `npm test` work on a fresh clone. Uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isWithin } from './node-range.js';

const STAMP = 'node_modules/.installed-with';

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : null);
const packagesIn = (file) => JSON.parse(read(file) ?? '{}').packages ?? {};

const { version: range } = JSON.parse(read('package.json')).devEngines.runtime;
// Installing the package from a git URL only builds it, which more versions can do.
const isPackaging = process.env.npm_lifecycle_event === 'prepare';
if (!isPackaging && !isWithin(range, process.versions.node)) {
  console.error(
    `Roomtone's development scripts need Node ${range}, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

// npm picks native packages by the Node that runs it, so another Node may lack its own.
const runtime = `${process.version} ${process.platform} ${process.arch}`;
const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent =
  (read(STAMP) ?? runtime) === runtime &&
  Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      !path || wanted.optional || wanted.peer || installed[path]?.version === wanted.version,
  );

if (!isCurrent) {
  // Standard output is left alone, because `npm pack` is read from it.
  console.error('Installing dependencies…');
  // npm hands its own options down, and the last two would stop the install.
  const command =
    'npm ci --include=dev --ignore-scripts --no-fund --no-audit --global=false --dry-run=false';
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
// Only when it differs: a script that runs beside this one must not find it half written.
if (read(STAMP) !== runtime) writeFileSync(STAMP, runtime);
