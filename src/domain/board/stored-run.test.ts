import fc from 'fast-check';
import { expect, it } from 'vitest';
import { START_S } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { DAILY } from '../playback/mix';
import { runCsv } from './bulk-report';
import { summaryOf } from './bulk-summary';
import { packRun, unpackRun } from './stored-run';

const itemAt = (index) => ({
  player: {
    typeId: 1,
    foreignId: `${100_000 + index}`,
    title: `Harbour Street Market ${index} - Dining room`,
  },
  before: { volume: 40, muted: false, mixId: `${index}1`, mixName: 'Sunday Brunch' },
  command: { kind: 'mix', playback: { ...DAILY, mixId: `${index}2`, name: 'Friday Lift' } },
  status: 'failed',
  cause: 'The server had a problem (error 500).',
  sentAtMs: START_S * 1000 + index * 50,
});
const runOf = (items) => ({
  id: 'a',
  title: 'Switch',
  startedAtMs: START_S * 1000,
  action: { kind: 'daily' },
  isUndo: false,
  isSending: false,
  pause: null,
  items,
});
const stored = (run) => JSON.parse(JSON.stringify(packRun(run)));

it('holds a mix change to 5,000 players whole, well within 1 MB', () => {
  const run = runOf(Array.from({ length: 5000 }, (_, index) => itemAt(index)));
  expect(JSON.stringify(packRun(run)).length).toBeLessThan(600_000);
  expect(unpackRun(stored(run))).toEqual(run);
});

it('reads damage anywhere as no record, or as one that can be shown', () => {
  const good = stored(runOf([itemAt(1)]));
  holdsForAll(
    fc.property(fc.nat(), fc.nat(), fc.jsonValue(), (part, field, value) => {
      const damaged = structuredClone(good);
      const holder = [damaged, damaged.items[0], damaged.shared][part % 3];
      holder[Object.keys(holder)[field % Object.keys(holder).length]] = value;
      const run = unpackRun(damaged);
      if (run) expect(runCsv(run) + summaryOf(run)).not.toMatch(/undefined|\[object/);
    }),
    600,
  );
});

it('keeps every kind of action and item', () => {
  const scene = { kind: 'scene', name: 'Party', locationId: '1', loops: false, rooms: [] };
  const actions = [
    scene,
    { kind: 'range', min: 40, max: 80 },
    { kind: 'volume', percent: 5 },
    ...[true, false].map((shuffle) => ({ kind: 'mix', name: 'Jazz', duration: '1 hour', shuffle })),
  ];
  const items = [
    { ...itemAt(1), setting: 'mix', checkinAfterS: 7 },
    { ...itemAt(2), setting: 'volume', command: { kind: 'volume', percent: 5 } },
    { ...itemAt(3), command: null, status: 'left-out', reason: 'offline', sentAtMs: undefined },
  ];
  for (const action of actions)
    expect(unpackRun(stored({ ...runOf(items), action }))).toEqual({ ...runOf(items), action });
  const unreadable = [
    { kind: 'range' },
    { kind: 'mix', name: 'Jazz' },
    { kind: 'mix', duration: '1 hour' },
    null,
  ];
  expect(unreadable.map((action) => unpackRun(stored({ ...runOf([]), action })).action)).toEqual(
    Array(4).fill(null),
  );
});

it('takes no record that has a damaged item or an impossible date', () => {
  const damaged = [
    { status: 'constructor' },
    { status: ['failed'] },
    { reason: 'none' },
    { cause: 5 },
    { checkinAfterS: 'x' },
  ].map((changes) => runOf([itemAt(1), { ...itemAt(2), ...changes }]));
  expect(
    [...damaged, { ...runOf([]), startedAtMs: -8.64e15 }].map((run) => unpackRun(stored(run))),
  ).toEqual(Array(6).fill(null));
});
