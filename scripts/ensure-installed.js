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
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    stdio: 'inherit',
    shell: true,
  });
  process.exit(status ?? 1);
}
