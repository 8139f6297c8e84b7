import { expect, it } from 'vitest';
import { limitsOf, missingFrom } from '../../testing/form-rules';
import { problemsIn } from '../shared/form';
import { NO_WEBSITE, siteAddress, websiteRules } from './website';

it.each([
  [' example.com ', 'https://example.com'],
  ['example.com:8080/menu?a=1', 'https://example.com:8080/menu?a=1'],
  ['HTTP://café.example', 'HTTP://café.example'],
  ['javascript:alert(1.0)', null],
  ['ftp://example.com', null],
  ['owner@example.com', null],
  ['my site.com', null],
  ['example', null],
  ['', null],
])('reads "%s" as %s', (typed, address) => expect(siteAddress(typed)).toBe(address));

const problemsWith = (changes) => {
  const website = { ...NO_WEBSITE, ...changes };
  return problemsIn(websiteRules(website), website);
};

it('asks for notes only when the music is to be different', () => {
  expect(problemsWith({ source: 'same' }).notes).toBeUndefined();
  expect(problemsWith({ source: 'different' }).notes).toBe('Music notes is required');
});

it('counts the scheme that it adds towards the limit', () =>
  expect(problemsWith({ url: 'example.com/'.padEnd(250, 'a') }).url).toContain('at most 255'));

it('limits its notes, and requires what it cannot do without', () => {
  const rules = websiteRules(NO_WEBSITE);
  expect(limitsOf(rules)).toEqual({ notes: 2000 });
  expect(missingFrom(rules, NO_WEBSITE)).toMatch(
    /Website address.*Music.*Player position.*Music on the website/i,
  );
});

it('offers its choices, and needs notes only for different music', () => {
  const offered = Object.values(websiteRules(NO_WEBSITE)).map(({ label, choices = [] }) => [
    label,
    ...choices.map((choice) => choice.join(': ')),
  ]);
  expect(offered.slice(1)).toEqual([
    ['Music', 'same: The same as in this room', 'different: Something different'],
    ['Music notes'],
    ['Player position', 'left: Bottom left', 'right: Bottom right', 'bar: Full-width bar'],
    ['Music on the website', 'on: On', 'off: Off'],
  ]);
  const missing = (source) =>
    Object.keys(problemsIn(websiteRules({ source }), { ...NO_WEBSITE, source }));
  expect(['', 'different'].map(missing)).toEqual([
    ['url', 'source', 'position', 'enabled'],
    ['url', 'notes', 'position', 'enabled'],
  ]);
});
