import { Dice } from '../../../mock-api/media/dice';

export function chanceOf(seed: number) {
  const dice = new Dice(seed);
  const oneIn = (count: number) => dice.between(1, count) === 1;
  const some = <T>(least: number, most: number, make: (index: number) => T) =>
    Array.from({ length: dice.between(least, most) }, (_, index) => make(index));
  return { dice, oneIn, some };
}

export type Chance = ReturnType<typeof chanceOf>;
