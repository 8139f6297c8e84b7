import fc from 'fast-check';
import { expect, it } from 'vitest';
import { START_S } from '../../testing/builders';
import { holdsForAll } from '../../testing/properties';
import { DAILY } from '../playback/mix';
import { runCsv } from './bulk-report';
import { summaryOf } from './bulk-run';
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
