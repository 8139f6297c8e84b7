import fc from 'fast-check';

/** Seeded, so that a failure is the same failure on every machine. */
export const holdsForAll = <Args>(property: fc.IRawProperty<Args>, numRuns = 200) =>
  fc.assert(property, { seed: 20_260_101, numRuns });
