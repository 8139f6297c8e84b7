import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Volume } from '../../services/playback/volume';
import { NowPlaying } from '../../services/players/now-playing';
import { memoryStorage, MemoryStore } from '../../testing/fake-browser';
import { holdsForAll } from '../../testing/properties';
import { workspaceWith } from '../../testing/test-app';
import { WebStore } from './web-store';

const refuse = () => {
  throw new DOMException('No', 'SecurityError');
};

it('gives back any value after a reload', () => {
  holdsForAll(
    fc.property(fc.string(), fc.jsonValue(), (name, value) => {
      const store = new MemoryStore();
      expect(store.write(name, value)).toBe(true);
      expect(JSON.stringify(new MemoryStore(store.items).read(name))).toBe(JSON.stringify(value));
    }),
  );
});

it('leaves alone what is not its own', () => {
  const store = new MemoryStore(new Map([['account.theirs', '1']]));
  store.write('account.ours', 1);
  store.write('device.ours', 1);
  store.removeUnder('account.');
  expect([...store.items.keys()]).toEqual(['account.theirs', 'roomtone:v1:device.ours']);
});

it('works from memory where storage is blocked', () => {
  const store = new WebStore(refuse);
  expect([store.read('a'), store.write('a', 1), store.read('a'), store.namesUnder('')]).toEqual([
    null,
    false,
    1,
    ['a'],
  ]);
  store.remove('a');
  expect(store.read('a')).toBeNull();
});

it('does not let an older value outlive a newer one that did not fit', () => {
  const items = new Map([['roomtone:v1:a', '"old"']]);
  const store = new WebStore(() => Object.assign(memoryStorage(items), { setItem: refuse }));
  store.write('a', 'new');
  expect([store.read('a'), items.size]).toEqual(['new', 0]);
});

it('opens the workspace over any corrupt value', () => {
  const names = [
    'account.selected-player',
    'account.pending.volume.1-1',
    'account.pending.mute.1-1',
    'workspace.csrf',
  ];
  holdsForAll(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      const store = new MemoryStore(new Map(names.map((name) => [`roomtone:v1:${name}`, text])));
      const { get } = workspaceWith({ store });
      expect(get(NowPlaying).state$.value.player.title).toBe('Store 1');
      expect(get(Volume).state$.value).toMatchObject({ percent: 40, isPending: false });
    }),
    40,
  );
});
