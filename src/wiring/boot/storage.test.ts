import fc from 'fast-check';
import { firstValueFrom, of } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { WebStore } from '../../adapters/browser/web-store';
import { StoredCredentials } from '../../adapters/http/stored-credentials';
import { detailOf } from '../../domain/board/bulk-report';
import { sentSummaryOf } from '../../domain/board/bulk-summary';
import { undoLabelOf } from '../../domain/board/undo-progress';
import { BLANK_ACTIVATION } from '../../domain/franchise/activation';
import { editIn } from '../../domain/shared/edit';
import { heardOn, subjectKey } from '../../domain/votes/vote-subject';
import { TabStore } from '../../ports/store';
import { Attention } from '../../services/board/attention';
import { Bulk } from '../../services/board/bulk';
import { SavedItems } from '../../services/board/saved-items';
import { Activation } from '../../services/franchise/activation';
import { PaymentUpdates } from '../../services/franchise/payment-updates';
import { WantedRange } from '../../services/overview/wanted-range';
import { AddedMethods } from '../../services/payment/added-methods';
import { MixEnds } from '../../services/playback/mix-ends';
import { Volume } from '../../services/playback/volume';
import { NowPlaying } from '../../services/players/now-playing';
import { Selection } from '../../services/players/selection';
import { Releases } from '../../services/releases/releases';
import { SampleVolume } from '../../services/samples/sample-volume';
import { SyncedSavedItems } from '../../services/schedules/synced-saved-items';
import { Drafts } from '../../services/shared/drafts';
import { OpenDraft } from '../../services/shared/open-draft';
import { Preferences } from '../../services/shared/preferences';
import { aMix, aPlayer, aTrack } from '../../testing/builders';
import { memoryStorage, MemoryStore } from '../../testing/fake-browser';
import { franchiseApp } from '../../testing/franchise-app';
import { holdsForAll } from '../../testing/properties';
import { samplesWith } from '../../testing/samples/sample-app';
import forms from '../../testing/stored-v1-forms.json';
import records from '../../testing/stored-v1-records.json';
import named from '../../testing/stored-v1-saved.json';
import selection from '../../testing/stored-v1-selection.json';
import undos from '../../testing/stored-v1-undos.json';
import saved from '../../testing/stored-v1.json';
import { workspaceWith } from '../../testing/test-app';
import { autopilot } from '../features/autopilot';
import board from '../features/board';
import creative from '../features/creative';
import overview from '../features/overview';
import payment from '../features/payment';
import { install } from './feature';

const itemsOf = (values, write = JSON.stringify) =>
  new Map(Object.entries(values).map(([name, value]) => [`roomtone:v1:${name}`, write(value)]));
const DRAFTS = Object.entries(saved.local).filter(([name]) => /^draft\.7\.(?!comment)/.test(name));
const blankOf = (draft) => Object.fromEntries(Object.keys(draft).map((name) => [name, '']));

/** What the services make of every key. */
function open(store, tab) {
  vi.stubGlobal('Notification', { permission: 'granted' });
  vi.stubGlobal('navigator', { userAgent: '' });
  const tokens = ['workspace', 'franchise']
    .map((name) => new StoredCredentials(store, { name }))
    .flatMap((credentials) => [credentials.accessToken(), credentials.csrfToken()]);
  const players = [aPlayer({ volume: 0 }), aPlayer({ foreignId: '2' })];
  const { get, container, network, page, clock } = samplesWith({ store, players });
  install(container, board);
  install(container, creative);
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
    comment: get(Drafts).read(`comment.${subjectKey(heardOn(aPlayer(), aTrack()))}`, {
      reasonId: '',
      comment: '',
    }),
    stores: franchiseApp({ store }).get(Drafts).read('activation', BLANK_ACTIVATION)?.storeNumbers,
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
    comment: { reasonId: '2', comment: 'Slow' },
    stores: '0042',
    reloads: ['current', false],
  });
});

it("opens a creative draft that holds the server's values", () => {
  const drafts = {
    'draft.7.website.21': {
      url: 'a.example',
      source: 'custom',
      position: 'bottom_bar',
      enabled: '0',
    },
    'draft.7.brief.21': { explicit: '1' },
  };
  const { container, store } = workspaceWith({ store: new MemoryStore(itemsOf(drafts)) });
  install(container, creative);
  expect(Object.keys(drafts).map((name) => store.read(name))).toEqual([
    { url: 'a.example', source: 'different', position: 'bar', enabled: 'off' },
    { explicit: 'allowed' },
  ]);
});

it('opens the records of changes, and what an owner has sent', () => {
  const { container, get } = workspaceWith({ store: new MemoryStore(itemsOf(records.local)) });
  install(container, board);
  const run = get(Bulk).run$.value;
  expect([sentSummaryOf(run), run.items.map(detailOf)]).toEqual([
    'sent to 1 of 2 rooms',
    ['40% to 60%', '40% to 60%'],
  ]);
  expect([get(Selection).left$.value, get(Volume).state$.value.percent]).toEqual([
    { title: 'Store 2', reason: 'offline' },
    64,
  ]);

  const portal = franchiseApp();
  portal.root.rebind(TabStore).toConstantValue(new MemoryStore(itemsOf(records.session)));
  expect(portal.get(Activation).lastContacts().contactName).toBe('Ada Reyes');
  expect(portal.get(PaymentUpdates).doneBy('a@example.com')).toEqual(
    records.session['franchise.sent.a@example.com'],
  );
});

it('opens undos, linked by id or by title, and how a mix was set to play', () => {
  const player = aPlayer({ mixId: '32' });
  const { container, get, server, clock, network } = workspaceWith({
    store: new MemoryStore(itemsOf(undos.local)),
    players: [player],
  });
  install(container, board);
  const runs = get(Bulk).runs$.value;
  expect(runs.filter(({ isUndo }) => !isUndo).map((run) => undoLabelOf(run, runs))).toEqual([
    '',
    'Undone',
    'Undo did not restore Store 2',
  ]);
  expect(get(MixEnds).termsOf(player)).toEqual({ endsAtMs: null, shuffle: false });
  server.mixes = [aMix()];
  get(Bulk).undo(runs[0].id);
  clock.advance(100);
  expect(network.sent('send').map(([, { playback }]) => playback)).toMatchObject([
    { mixId: '31', loop: true, shuffle: true },
  ]);
});

it('opens groups, scenes and what goes with them', () => {
  const player = aPlayer({ mixId: '31' });
  const { container, get } = workspaceWith({
    store: new MemoryStore(itemsOf(named.local)),
    players: [player],
  });
  [overview, payment].forEach((feature) => install(container, feature));
  const [group, scene, range, added, mixEnd] = Object.values(named.local);
  const { action, items } = get(Bulk).run$.value;
  expect([get(SavedItems).all$.value, action, items.map(detailOf)]).toEqual([
    [group, scene],
    scene,
    ['Volume: 40% to 72%'],
  ]);
  expect([get(WantedRange).read(), get(AddedMethods).at('10'), get(MixEnds).of(player)]).toEqual([
    range,
    added,
    mixEnd.endsAtMs,
  ]);
});

it('opens what a draft was based on, and what became of sent ones', () => {
  const store = new MemoryStore(itemsOf(forms.local));
  const location = new OpenDraft(workspaceWith({ store }).get(Drafts), 'location.10');
  expect([editIn(location.found, { city: 'Salem' }), location.sentElsewhere()]).toEqual([
    { changes: { city: 'Ely' }, basedOn: { city: ['Denver', 'Salem'] } },
    'different',
  ]);
  const portal = franchiseApp({ store });
  expect(portal.get(Drafts).stored('activation').prefilled).toEqual({ contactName: 'Ada Reyes' });
  expect(
    portal.get(PaymentUpdates).doubtAbout([{ id: '1', name: 'Store 1' }], 'a@example.com'),
  ).toContain('CC xx111 was sent for Store 1');
});

it("opens a tab's own player after an expiry, and the one that it left", () => {
  const [store, tab] = [selection.local, selection.session].map(
    (part) => new MemoryStore(itemsOf(part)),
  );
  const { get } = workspaceWith({
    store,
    players: ['1', '2', '3'].map((foreignId) => aPlayer({ foreignId })),
    prepare: ({ root }) => root.rebind(TabStore).toConstantValue(tab),
  });
  expect([get(NowPlaying).state$.value.player.title, get(Selection).left$.value]).toEqual([
    'Store 3',
    selection.local['account.lost-player'],
  ]);
});

it("opens the copy of Autopilot's groups", async () => {
  const { container } = workspaceWith({
    store: new MemoryStore(itemsOf(named.local)),
    transport: { fetch: () => Promise.reject(new Error('Down')) },
  });
  install(container, { needs: [board, autopilot] });
  const items = await firstValueFrom(container.get(SyncedSavedItems).itemsOf('7'));
  expect(items.map(({ name }) => name)).toEqual(['South', 'North', 'Party']);
});

const AFRESH = { selected: '1', volume: 0, restoredVolumes: [], changes: [] };

it('starts afresh over any corrupt value in every key', () => {
  holdsForAll(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      const corrupt = (part) => new MemoryStore(itemsOf(part, () => text));
      expect(
        open(
          corrupt({ ...saved.local, ...records.local, ...named.local, ...selection.local }),
          corrupt({ ...saved.session, ...selection.session }),
        ),
      ).toMatchObject(AFRESH);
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
