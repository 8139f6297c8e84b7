import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { emptyFolders } from './chunks';

it('names a folder of a chunk that has been renamed, and no other', () => {
  const modules = readdirSync('src', { recursive: true }).map((file) => `/app/src/${file}`);
  const ours = (ids) => emptyFolders(ids).filter((folder) => folder.startsWith('src/'));
  expect(ours(modules)).toEqual([]);
  expect(ours(modules.map((id) => id.replace('controls/brand', 'controls/brand-old')))).toEqual([
    'src/ui/kit/controls/brand',
  ]);
});
