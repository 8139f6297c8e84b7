import { firstValueFrom, throwError } from 'rxjs';
import { expect, it, vi } from 'vitest';
import { savedFile } from '../../domain/board/saved';
import { CHUNK_TIMEOUT_MS } from '../../domain/releases/release';
import { aUser } from '../../testing/builders';
import { workspaceWith } from '../../testing/test-app';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Session } from '../account/session';
import { SavedItems } from './saved-items';

const north = { kind: 'group', name: 'North', players: ['1-1'] };

function open(setup = {}) {
  const app = workspaceWith(setup);
  install(app.container, board);
  const saved = app.get(SavedItems);
  return { ...app, saved, names: () => saved.all$.value.map(({ name }) => name) };
}

it('keeps groups past sign-out, for their user alone', () => {
  const { saved, store, get, clock } = open();
  saved.save(north).subscribe();
  get(Session).signOut();
  clock.advance();
  expect(open({ store }).saved.groups$.value).toEqual([north]);
  expect(open({ store, user: aUser({ id: '70' }) }).names()).toEqual([]);
});

it('replaces a group of the same name, and removes one', () => {
  const { saved, names } = open();
  const again = { ...north, name: 'north', players: ['1-2'] };
  saved.save(north).subscribe();
  expect(saved.has(again)).toBe(true);
  saved.save(again).subscribe();
  expect(saved.all$.value).toEqual([again]);
  saved.remove(north).subscribe();
  expect(names()).toEqual([]);
});

it('imports twice without doubling, and names a file that it refuses', async () => {
  const { saved, names, messages } = open();
  const take = (text) => firstValueFrom(saved.importFile(new File([text], 'mine.json')));
  await take(savedFile([north, { ...north, name: 'East' }]));
  await take(savedFile([north]));
  await expect(take('12, 13')).rejects.toThrow(
    '“mine.json” is not an export of groups and scenes.',
  );
  expect([names(), messages()]).toEqual([
    ['East', 'North'],
    ['Imported 2', 'Imported 0. You already had 1'],
  ]);
});

it('claims no success where the browser would not keep it', () => {
  const { saved, store, messages } = open();
  vi.spyOn(store, 'write').mockReturnValue(false);
  saved.save(north).subscribe();
  expect(messages()).toEqual(['Kept only until this page closes']);
});

it.each([
  ['fails', ({ saved }) => saved.moveTo(throwError(() => new TypeError('Failed to fetch'))), {}],
  ['hangs', ({ clock }) => clock.advance(CHUNK_TIMEOUT_MS), { autopilotUrl: '/autopilot' }],
])('says so when the download of Autopilot’s code %s, and still saves', async (_, fail, config) => {
  const log = vi.spyOn(console, 'error').mockReturnValue();
  const app = open({ config });
  const { saved, names, toasts } = app;
  fail(app);
  await vi.dynamicImportSettled();
  saved.save(north).subscribe();
  expect(log).toHaveBeenCalledOnce();
  expect(names()).toEqual(['North']);
  expect(toasts).toMatchObject([
    {
      message: 'Some groups and scenes may be missing',
      details: [expect.stringContaining('could not be downloaded')],
      stays: true,
    },
    { message: '“North” has been saved', details: [expect.stringContaining('this browser alone')] },
  ]);
});
