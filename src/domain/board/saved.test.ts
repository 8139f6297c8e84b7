import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { additionsFrom, asSaved, readSavedFile, savedFile } from './saved';
import { sceneOf } from './scene';

const north = { kind: 'group', name: 'North', players: ['1-1', '4-2'] };
const party = sceneOf('Party', '10', true, [
  aPlayer({ volume: 72, mixId: '31', mixName: 'Friday Lift' }),
  aPlayer({ foreignId: '2', typeId: 3 }),
  aPlayer({ foreignId: '3', muted: true, volume: 0, mixName: 'NO_LIST' }),
  aPlayer({ foreignId: '4', lastCheckin: null }),
]);

it('puts in a scene only what is known, and can be set again', () => {
  expect(party.rooms).toEqual([
    { typeId: 1, foreignId: '1', title: 'Store 1', volume: 72, mix: { name: 'Friday Lift' } },
    { typeId: 3, foreignId: '2', title: 'Store 2', volume: null, mix: 'daily' },
  ]);
});

it('reads its own export, whole', () => {
  expect(readSavedFile(savedFile([north, party]))).toEqual([north, party]);
  expect(readSavedFile(`\uFEFF${savedFile([north])}`)).toEqual([north]);
});

it.each([
  ['Store number\n12', /not an export of groups and scenes/],
  [savedFile([{ ...north, name: 'Zo\uFFFD' }]), /Save it as UTF-8/],
  [String(Buffer.from(`\uFEFF${savedFile([north])}`, 'utf16le')), /Save it as UTF-8/],
  ['null', /not an export/],
  [JSON.stringify({ format: 'roomtone-saved', version: 2, items: [] }), /newer version/],
  [savedFile([north, { ...party, rooms: [{ typeId: 1 }] }]), /1 of its 2 entries/],
  [savedFile([{ ...north, name: ' ' }]), /1 of its 1 entries/],
  [savedFile([{ ...party, rooms: [{ ...party.rooms[0], volume: 400 }] }]), /1 of its 1/],
])('refuses %s', (text, why) => expect(readSavedFile(text)).toMatch(why));

it('adds what is new, skips what it has, and keeps both of two that share a name', () => {
  const other = { ...north, name: 'NORTH', players: ['1-9'] };
  const elsewhere = { ...party, locationId: '11' };
  const added = additionsFrom([north, other, party, elsewhere], [north, party]);
  expect(added).toEqual([{ ...other, name: 'NORTH (2)' }, elsewhere]);
  expect(additionsFrom([other], [north, ...added])).toEqual([]);
});

it('takes no group that is not one, and no file of another format', () => {
  const group = { kind: 'group', name: 'North', players: ['1-1'] };
  expect(
    [{ kind: 'other' }, { players: [1] }, { players: 5 }].map((changes) =>
      asSaved({ ...group, ...changes }),
    ),
  ).toEqual([null, null, null]);
  expect(
    [{ format: 'other', version: 9, items: [] }, { format: 'roomtone-saved' }].map((file) =>
      readSavedFile(JSON.stringify(file)),
    ),
  ).toEqual(Array(2).fill('is not an export of groups and scenes.'));
});
