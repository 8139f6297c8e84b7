// Lets `npm start` and `npm test` work on a fresh clone. Uses nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, wanted]) =>
    !path || wanted.optional || wanted.peer || installed[path]?.version === wanted.version,
);

if (!isCurrent) {
  // Standard output is left alone, because `npm pack` is read from it.
  console.error('Installing dependencies…');
  // npm hands its own options down, and these two would stop the install.
  const command = 'npm ci --include=dev --ignore-scripts --global=false --dry-run=false';
  const { status } = spawnSync(command, { stdio: ['ignore', 2, 2], shell: true });
  process.exit(status ?? 1);
}
