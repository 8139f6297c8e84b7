import fc from 'fast-check';

/** Seeded, so that a failure is the same failure on every machine. */
export const holdsForAll = <Args>(property: fc.IRawProperty<Args>, numRuns = 200) =>
  fc.assert(property, { seed: 20_260_101, numRuns });

/** A tenth of a model's runs, to keep `npm test` quick. `MODEL_RUNS` asks for a number, or for `full`. */
export function modelRuns(full: number): number {
  const asked = process.env.MODEL_RUNS;
  return asked === 'full' ? full : Number(asked ?? full / 10);
}
