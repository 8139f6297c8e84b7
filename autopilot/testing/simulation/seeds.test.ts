import { expect, it } from 'vitest';
import { randomScenario } from './random-scenario';
import { keepsItsPromises } from './seeds';
import { simulate } from './simulate';

keepsItsPromises(1, 18);

it('plays a seed the same way each time', async () => {
  const { trace } = await simulate(randomScenario(1));
  expect(trace.filter((line) => line.includes('Autopilot sends'))).not.toEqual([]);
  expect((await simulate(randomScenario(1))).trace).toEqual(trace);
});
