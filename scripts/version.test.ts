import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { MIGRATION_COUNT } from '../autopilot/storage/migrations';
import { version } from '../package.json';

const read = (file) => readFileSync(file, 'utf8');
const [, ...releases] = read('CHANGELOG.md').split(/^## (?=\d)/m);
const versions = releases.map((text) => text.split('\n')[0]);

it('heads the changelog with the package’s version, above ever older ones', () => {
  const newestFirst = (a, b) => b.localeCompare(a, 'en', { numeric: true });
  expect(versions[0]).toBe(version);
  expect(versions).toEqual([...new Set(versions)].sort(newestFirst));
});

it('says which database the version writes, since that decides how to roll back', () => {
  expect(releases[0]).toContain(`database is at \`${String(MIGRATION_COUNT).padStart(4, '0')}\``);
});

it('shows no other version anywhere', () => {
  const lock = JSON.parse(read('package-lock.json'));
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const tarballs = pages
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => read(file).match(/(?<=roomtone-)[\d.]+(?=\.tgz)/g) ?? []);
  const described = /^ {2}version: (.*)/m.exec(read('docs/openapi.yaml'))[1];
  expect(new Set([lock.version, lock.packages[''].version, described, ...tarballs])).toEqual(
    new Set([version]),
  );
});
