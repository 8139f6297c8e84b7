import { expect, it } from 'vitest';
import { randomScenario } from './random-scenario';
import { simulate } from './simulate';

export function keepsItsPromises(first: number, last: number): void {
  const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  it.each(seeds)('keeps its promises in `npm run simulate -- %i`', async (seed) => {
    expect((await simulate(randomScenario(seed))).breaches).toEqual([]);
  });
}
