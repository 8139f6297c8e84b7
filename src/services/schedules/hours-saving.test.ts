import { firstValueFrom, of, throwError } from 'rxjs';
import { expect, it } from 'vitest';
import { Failure, type FailureKind } from '../../domain/shared/failure';
import type { HoursApi, StoresChange } from '../../ports/hours-api';
import type { AutopilotLink } from './autopilot-link';
import { HoursSaving } from './hours-saving';
import type { OpeningHours } from './opening-hours';

const STORES = Array.from({ length: 600 }, (_, index) => `Store ${index}`);
/** Each differs from the rest, and they come to more than 2 MB. */
const CHANGES = STORES.map((store, index) => ({
  store,
  player: `1-${index}`,
  lines: [],
  edit: {
    addDates: Array.from({ length: 100 }, () => ({ date: `${2030 + index}-01-01`, yearly: false })),
  },
}));

async function save(secondFails?: FailureKind) {
  const calls: { bytes: number; count: number; announces: boolean }[] = [];
  const sender = (announces: boolean) => ({
    setEach(stores: StoresChange[]) {
      calls.push({ bytes: JSON.stringify({ stores }).length, count: stores.length, announces });
      return secondFails && calls.length === 2
        ? throwError(() => new Failure(secondFails))
        : of(['Short']);
    },
  });
  const link = { afterRefusal: <T>(write$: T) => write$ } as unknown as AutopilotLink;
  const saving = new HoursSaving(sender(true) as OpeningHours, sender(false) as HoursApi, link);
  return { calls, ...(await firstValueFrom(saving.save(CHANGES))) };
}

it('keeps each call under 1 MB, and announces success only with the last', async () => {
  const { calls, saved, warnings } = await save();
  expect(calls.map(({ bytes, announces }) => [bytes < 1e6, announces])).toEqual([
    [true, false],
    [true, false],
    [true, true],
  ]);
  expect([saved, warnings]).toEqual([STORES, ['Short']]);
});

it.each([
  ['refused', false],
  ['timeout', true],
] as const)('stops at a call that ends as %s, and names the stores', async (kind, isUncertain) => {
  const { calls, saved, uncertain, unsaved } = await save(kind);
  const [first, second, third] = calls.map(({ count }) => count);
  expect([saved.length, uncertain.length, third]).toEqual([
    first,
    isUncertain ? second : 0,
    undefined,
  ]);
  expect([...saved, ...uncertain, ...unsaved]).toEqual(STORES);
});
