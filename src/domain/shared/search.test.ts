import { expect, it } from 'vitest';
import { matcherFor, searchable } from './search';

const finds = (query, text) => matcherFor(query)(searchable(text));

it.each(["john's", 'john’s', 'johns', 'johnʼs', 'john`s'])(
  'finds either apostrophe by %s',
  (query) => {
    expect([finds(query, 'Jimmy John’s'), finds(query, "Jimmy John's")]).toEqual([true, true]);
  },
);

it.each([
  ['hafnarfjordur', 'Hafnarfjörður'],
  ['kadikoy', 'Kadıköy'],
  ['istanbul', 'İstanbul'],
  ['thingvellir', 'Þingvellir'],
  ['hamrun', 'Ħamrun'],
  ['lodz', 'Łódź'],
  ['strasse', 'Straße'],
  ['dambatta', 'Ɗambatta'],
  ['ijssel', 'Ĳssel'],
  ['12', '１２'],
])('finds by %s the name %s', (query, name) => expect(finds(query, name)).toBe(true));

it('has plain letters for every Latin letter', () => {
  const all = Array.from({ length: 0xffff }, (_, code) => String.fromCharCode(code));
  const latin = all.filter(
    (letter) => /\p{Script=Latin}/u.test(letter) && /\p{Ll}|\p{Lu}/u.test(letter),
  );
  expect(latin.filter((letter) => !/^[a-z·]+$/.test(searchable(letter)))).toEqual([]);
});

it('leaves other scripts, and other words, apart', () => {
  expect([finds('кафе', 'Кафе'), finds('z', 'Кафе'), finds('johns', 'John Smith')]).toEqual([
    true,
    false,
    false,
  ]);
});

it('finds every word, whatever its case, accents or order', () => {
  const text = searchable('Café Nord', '0042', 'Tromsø Straße');
  expect(matcherFor(' NORD  cafe')(text)).toBe(true);
  expect(matcherFor('tromso strasse')(text)).toBe(true);
  expect(matcherFor('')(text)).toBe(true);
  expect(matcherFor('nord sud')(text)).toBe(false);
  expect(matcherFor('nord0042')(text)).toBe(false);
});
