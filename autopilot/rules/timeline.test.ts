import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdsForAll } from '../../src/testing/properties';
import { clippedTo, overlapMs, without } from './spans';
import { timelineOf, uptimeIn } from './timeline';

const s = (...seconds) => seconds.map((second) => second * 1000);

it('splits any span into what its holes cover and what they leave', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(30)).map(([from, length]) => [from, from + length]);
  holdsForAll(
    fc.property(span, fc.array(span, { maxLength: 5 }), (whole, holes) => {
      const has = (spans, at) => spans.some(([from, to]) => from <= at && at < to);
      const left = without(whole, holes);
      const points = Array.from({ length: 61 }, (_, at) => at);
      expect(points.filter((at) => has(left, at))).toEqual(
        points.filter((at) => has([whole], at) && !has(holes, at)),
      );
      expect(left.filter(([from, to]) => from >= to)).toEqual([]);
      expect(overlapMs(left, [0, 99])).toBe(points.filter((at) => has(left, at)).length);
    }),
  );
  expect(
    clippedTo(
      [
        [0, 5],
        [4, 7],
        [8, 12],
        [10, 11],
      ],
      [5, 10],
    ),
  ).toEqual([
    [5, 7],
    [8, 10],
  ]);
});

it('weighs by time, and counts unknown time neither way, even within an outage', () => {
  const watch = { known: s(0, 1000), downSinceMs: 900_000 };
  const ranges = [
    { kind: 'outage', span: s(10, 50) },
    { kind: 'outage', span: s(400, 700) },
    { kind: 'unknown', span: s(450, 600) },
    { kind: 'outage', span: s(460, 470) },
  ];
  const timeline = timelineOf(watch, ranges, 50_000);
  expect(timeline.outages).toEqual([s(400, 700), s(460, 470), [900_000, Infinity]]);
  expect(uptimeIn(timeline, [[s(0, 20), s(20, 500)], [s(500, 2000)]])).toEqual({
    knownS: [400, 400],
    downS: [50, 200],
    outages: 2,
    longestS: 150,
  });
  expect(timelineOf(undefined, [], 0)).toEqual({ known: [], outages: [] });
  expect(timelineOf({ known: s(5, 9) }, [], 0)).toEqual({ known: [s(5, 9)], outages: [] });
});
