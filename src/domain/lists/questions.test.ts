import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { storesOf } from './account-stores';
import { withCommasSettled } from './commas';
import { withoutOrdinals } from './counting';
import { withDoubtsSettled } from './doubts';
import { storesMeant } from './match';

const STORES = storesOf(
  ['1', '1201', '42', '042', '0042'].map((storeNumber) =>
    aPlayer({ storeNumber, locationName: `At ${storeNumber}` }),
  ),
);

/** The question that `settle` asks, and what it gives with no answer and with each. */
function outcomes(settle) {
  let asked;
  const unanswered = settle((question) => void (asked = question));
  return [
    asked?.text,
    unanswered,
    ...(asked?.choices ?? []).map(([value, label]) => [label, settle(() => value)]),
  ];
}

it('asks whether a comma parts two stores, unless the account’s numbers say', () => {
  const settle = (line) => outcomes((ask) => withCommasSettled([line], STORES, ask).join());
  expect(['5 1,201;6', '42,500', '7,201'].map(settle)).toEqual([
    [
      'Is “1,201” one store or two?',
      '5  ;6',
      ['One: 1201', '5 1201;6'],
      ['Two: 1 and 201', '5 1,201;6'],
    ],
    [undefined, '42,500'],
    [undefined, '7201'],
  ]);
});

it('asks which of the stores that differ in their zeros is meant', () => {
  const settle = (count) =>
    outcomes((ask) =>
      storesMeant('42', STORES.numbered('42').slice(0, count), ask)
        .map(({ number }) => number)
        .join(),
    );
  expect([settle(2), settle(3).at(-1)]).toEqual([
    ['Which store is “42”?', '', ['42: At 42', '42'], ['042: At 042', '042'], ['Both', '42,042']],
    ['All of them', '42,042,0042'],
  ]);
});

it('asks whether first numbers count the lines, where they could', () => {
  const settle = (last) =>
    outcomes((ask) => withoutOrdinals(['9', '1 42', `${last} 1201`], ask).join());
  expect([settle(4), settle(5)]).toEqual([
    [
      'Does the first number of “1 42” only count the lines?',
      '9',
      ['Yes', '9,42,1201'],
      ['No, it is a store', '9,1 42,4 1201'],
    ],
    [undefined, '9,1 42,5 1201'],
  ]);
});

it('asks once about many doubtful entries', () => {
  const entries = [...'abcdef'].map((text) => ({
    text,
    numbers: [...'1234567'],
    isDoubtful: true,
  }));
  expect(
    outcomes(
      (ask) => withDoubtsSettled(entries, ask).taken.flatMap(({ numbers }) => numbers).length,
    ),
  ).toEqual([
    '6 entries have words and numbers, such as “a”. Are the numbers stores?',
    0,
    ['Yes: 1, 2, 3, 4, 5, 6…', 42],
    ['No', 0],
  ]);
});
