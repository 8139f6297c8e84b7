import fc from 'fast-check';
import { of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { WebStore } from '../adapters/browser/web-store';
import { StoredCredentials } from '../adapters/stored-credentials';
import { Attention } from '../services/board/attention';
import { Drafts } from '../services/drafts';
import { ActivationDraft } from '../services/franchise/activation-draft';
import { NowPlaying } from '../services/now-playing';
import { Preferences } from '../services/preferences';
import { Releases } from '../services/releases';
import { SampleVolume } from '../services/samples/sample-volume';
import { Volume } from '../services/volume';
import { aPlayer } from '../testing/builders';
import { memoryStorage, MemoryStore } from '../testing/fake-browser';
import { franchiseApp } from '../testing/franchise-app';
import { holdsForAll } from '../testing/properties';
import { samplesWith } from '../testing/samples/sample-app';
import saved from '../testing/stored-v1.json';
import { bindBoard } from './board-services';

const itemsOf = (values, write = JSON.stringify) =>
  new Map(Object.entries(values).map(([name, value]) => [`roomtone:v1:${name}`, write(value)]));
const DRAFTS = Object.entries(saved.local).filter(([name]) => name.startsWith('draft.7.'));
const blankOf = (draft) => Object.fromEntries(Object.keys(draft).map((name) => [name, '']));

/** What the services make of every key. */
function open(store, tab) {
  vi.stubGlobal('Notification', { permission: 'granted' });
  vi.stubGlobal('navigator', { userAgent: '' });
  const tokens = ['workspace', 'franchise']
    .map((portal) => new StoredCredentials(store, portal))
    .flatMap((credentials) => [credentials.accessToken(), credentials.csrfToken()]);
  const players = [aPlayer({ volume: 0 }), aPlayer({ foreignId: '2' })];
  const { get, container, network, page, clock } = samplesWith({ store, players });
  bindBoard(container);
  const versions = ['1.0.0', '2.0.0'];
  const releases = new Releases({ version: () => of(...versions) }, tab, page, clock);
  releases.watch();
  return {
    tokens,
    selected: get(NowPlaying).state$.value.player.foreignId,
    volume: get(Volume).state$.value.percent,
    mayBeMuted: get(Volume).state$.value.mayBeMuted,
    restoredVolumes: network.sent('send').map(([, { percent }]) => percent),
    changes: [...get(Attention).changes$.value],
    switches: [get(Attention).isNotifying$.value, get(Preferences).usesShortcuts$.value],
    level: get(SampleVolume).level$.value,
    drafts: DRAFTS.map(([name, draft]) => get(Drafts).read(name.slice(8), blankOf(draft))),
    stores: franchiseApp({ store }).get(ActivationDraft).restore()?.storeNumbers,
    reloads: [releases.update$.value, releases.recoverFromMissingChunk()],
  };
}

it('opens what format version 1 saved', () => {
  const [store, tab] = [saved.local, saved.session].map((part) => new MemoryStore(itemsOf(part)));
  expect(open(store, tab)).toEqual({
    tokens: ['saved', 'csrf-1', 'owner', 'csrf-2'],
    selected: '2',
    volume: 60,
    mayBeMuted: true,
    restoredVolumes: [52],
    changes: [['1-1', 'came-back']],
    switches: [true, false],
    level: 3,
    drafts: DRAFTS.map(([, draft]) => draft),
    stores: '0042',
    reloads: ['current', false],
  });
});

const AFRESH = { selected: '1', volume: 0, restoredVolumes: [], changes: [] };

it('starts afresh over any corrupt value in every key', () => {
  holdsForAll(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      const corrupt = (part) => new MemoryStore(itemsOf(part, () => text));
      expect(open(corrupt(saved.local), corrupt(saved.session))).toMatchObject(AFRESH);
    }),
    40,
  );
});

const refuse = () => {
  throw new Error('No');
};

it.each([
  ['blocked', refuse],
  ['full', () => Object.assign(memoryStorage(), { setItem: refuse })],
])('works from memory where storage is %s', (_, storage) => {
  const [store, tab] = [saved.local, saved.session].map((part) => {
    const memory = Object.assign(new WebStore(storage), { changedElsewhere: () => of() });
    Object.entries(part).forEach(([name, value]) => memory.write(name, value));
    return memory;
  });
  expect(open(store, tab)).toMatchObject({ selected: '2', volume: 60, level: 3, stores: '0042' });
});
