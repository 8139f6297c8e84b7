import { expect, it } from 'vitest';
import { problemsIn } from './assumed/form-rules';
import { asGenreLines, BRIEF_RULES, genresIn } from './creative/brief';
import { NO_WEBSITE, websiteRules } from './creative/website';
import { detailRules, NO_DETAILS } from './locations/details';
import { demoRules } from './locations/signup';
import { REQUEST_RULES } from './support/request';
import { isSafeLink, paragraphsOf } from './whats-on/article';

const FORMS = [
  BRIEF_RULES,
  websiteRules(NO_WEBSITE),
  detailRules('US', NO_DETAILS),
  demoRules(''),
  REQUEST_RULES,
];
const LONG = ['atmosphere', 'audience', 'avoid', 'notes', 'message'];
const texts = FORMS.flatMap(Object.entries).filter(
  ([name, { choices, check }]) => !choices && !check && name !== 'genres',
);

it.each(texts)('takes %s at its limit, and names the limit past it', (name, rule) => {
  const [limit, said] = LONG.includes(name) ? [2000, '2,000'] : [255, '255'];
  const problem = (length) => problemsIn({ text: rule }, { text: '🎵'.repeat(length) }).text;
  expect(problem(limit)).toBeUndefined();
  expect(problem(limit + 1)).toMatch(new RegExp(`^\\w.* can be at most ${said} characters`));
});

it('requires what a website and a location cannot do without', () => {
  const missing = (rules, blank) => Object.values(problemsIn(rules, blank)).join('; ');
  expect(missing(websiteRules(NO_WEBSITE), NO_WEBSITE)).toMatch(
    /Website address.*Music.*Player position.*Music on the website/i,
  );
  expect(missing(detailRules('US', NO_DETAILS), NO_DETAILS)).toMatch(
    /Location name.*Category.*Phone.*Country.*Address.*City.*State.*ZIP.*First name.*Last name.*Email.*Role/i,
  );
  expect(missing(detailRules('CA', NO_DETAILS), NO_DETAILS)).toMatch(/Province.*Postal code/i);
});

it('offers the values that the API takes for a website, each with a label', () => {
  const choices = Object.values(websiteRules(NO_WEBSITE)).flatMap((rule) => rule.choices ?? []);
  expect(
    choices
      .filter(([, label]) => label)
      .map(([value]) => value)
      .join(' '),
  ).toBe('zone custom bottom_left bottom_right bottom_bar 1 0');
});

it('keeps genres once each, in one order', () => {
  expect(genresIn(asGenreLines(['Soul', 'Jazz', 'Soul']))).toEqual(['Jazz', 'Soul']);
  expect(genresIn('')).toEqual([]);
});

it('reads an article as paragraphs and safe links', () => {
  expect(paragraphsOf('One\n\n\n Two \n\n')).toEqual(['One', 'Two']);
  const safe = ['http://a.example', 'https://a.example', 'mailto:a@example.com', 'tel:1'];
  expect([...safe, 'javascript:go("https://a")'].filter(isSafeLink)).toEqual(safe);
});
