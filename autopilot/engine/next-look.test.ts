import { expect, it } from 'vitest';
import { FIRST_LOOK_MS, nextLookMs } from './next-look';

it('does not read the list again for each of many mixes that end moments apart', () => {
  const nowMs = 1_000_000;
  const playingUntil = (endsAtMs) => ({
    state: {
      cause: 'block',
      target: { status: 'confirmed', value: 'Jazz', reached: { value: 'Jazz' } },
      seen: 'Jazz',
      mix: { name: 'Jazz', endsAtMs },
    },
  });
  const round = {
    nowMs,
    held: () => [100, 200, 300].map((ms) => playingUntil(nowMs + ms)),
    agenda: { nextBoundaryMs: () => Infinity },
  };
  expect(nextLookMs(round, [], { readAtMs: nowMs, nowMs, hasMore: false })).toBe(
    nowMs + FIRST_LOOK_MS,
  );
});
