import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../testing/properties';
import { queueFrom, rewound, shuffledQueue, stepped, steppedBack } from './queue';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const draws = fc.infiniteStream(fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true }));

it('plays on from the chosen track, in order, for at most 15 tracks', () =>
  holdsForAll(
    fc.property(fc.nat(40), fc.nat(40), (count, first) => {
      const heard = [];
      for (let queue = queueFrom(upTo(count), first); queue; queue = stepped(queue, 1)) {
        heard.push(queue.current);
      }
      expect(heard).toEqual(upTo(count).filter((place) => place >= first && place < first + 15));
    }),
  ));

it('shuffles to at most 15 different tracks, and leaves the list alone', () =>
  holdsForAll(
    fc.property(fc.nat(40), draws, (count, stream) => {
      const all = upTo(count);
      const items = shuffledQueue(all, () => stream.next().value)?.items ?? [];
      expect(items).toHaveLength(Math.min(count, 15));
      expect(new Set(items).size).toBe(items.length);
      expect(all).toEqual(expect.arrayContaining(items));
      expect(all).toEqual(upTo(count));
    }),
  ));

it('can draw a track from past the fifteenth', () => {
  expect(shuffledQueue(upTo(20), () => 0.999).current).toBe(19);
});

it('gives each order of three tracks the same share of the draws', () => {
  const orders = [0.1, 0.5, 0.9].flatMap((first) =>
    [0.25, 0.75].map((second) => {
      const values = [first, second, 0];
      return shuffledQueue(upTo(3), () => values.shift()).items.join();
    }),
  );
  expect(new Set(orders).size).toBe(6);
});

it('has nothing before the first track', () => {
  expect(stepped(queueFrom(upTo(5), 2), -1)).toBeNull();
});

it('steps back past the row that it began at, and rewinds to the top', () => {
  const all = [...'abcd'];
  const [fromThird, shuffled] = [queueFrom(all, 2), shuffledQueue(all, () => 0.99)];
  expect(
    [fromThird, stepped(fromThird, 1), queueFrom(all, 0), stepped(shuffled, 2), shuffled].map(
      (queue) => steppedBack(queue).current + rewound(queue).current,
    ),
  ).toEqual(['ba', 'ca', 'aa', 'cd', 'dd']);
});
