import { describe, expect, it } from 'vitest';
import { anOption, aUser } from '../../testing/builders';
import { questionsFor } from './faq';
import { bestAnswers } from './faq-search';

const ACCOUNTING = 28;
const MANAGER = aUser({ options: [anOption(ACCOUNTING)], hasDocuments: true, hasSamples: true });
const IT_ONLY = aUser({ options: [anOption(16)] });
const NO_AUTOPILOT = ['schedules', 'history', 'alerts', 'passes'];

const found = (query, user = MANAGER, hidden = []) =>
  bestAnswers(questionsFor(user, hidden), query);

const BASICS = {
  'Why is there no music?': [
    'no music',
    'music stopped',
    'The music has stopped!',
    'music stops',
    'no sound',
    'music not playing',
    'music isn’t working',
    'nothing is playing',
    'can’t hear anything',
    'silent',
  ],
  'What if the music is too loud or too quiet?': [
    'too loud',
    'It’s way too LOUD',
    'music too quiet',
    'turn it down',
    'louder',
    'lower the volume',
  ],
  'How do I change the credit card or bank account that pays for a store?': [
    'credit card',
    'update my credit card',
    'card expired',
    'payment method',
    'debit card',
    'ACH',
  ],
  'Whom do I ask about billing?': ['billing', 'bill', 'charged twice', 'refund', 'price'],
  'Where can I get an invoice?': ['invoice', 'invoices', 'copy of my invoice', 'receipt', 'invo'],
};

describe.each([
  ['a manager', MANAGER, []],
  ['a deployment without Autopilot', MANAGER, NO_AUTOPILOT],
  ['a user without payments', aUser({ options: [] }), []],
  ['an IT-only user', IT_ONLY, []],
])('for %s', (_, user, hidden) =>
  it.each(Object.entries(BASICS))('“%s” comes first', (question, queries) =>
    expect(queries.filter((query) => found(query, user, hidden)[0]?.question !== question)).toEqual(
      [],
    ),
  ),
);

it.each([
  ['schedule', 'by itself'],
  ['default schedule', 'default schedule'],
  ['opening hours', 'store hours'],
  ['holiday', 'store hours'],
  ['groups', 'group'],
  ['maximum volume', 'volume range'],
  ['staff pass', 'staff'],
  ['lost pass', 'lost'],
  ['why was the store quiet yesterday', 'quiet yesterday'],
  ['timeline', 'quiet yesterday'],
  ['alerts', 'alert'],
  ['weekly report', 'weekly report'],
  ['settings', 'Settings'],
  ['store page', 'one store'],
  ['web player', 'types of player'],
  ['forgot password', 'change my password'],
  ['offline', 'player offline'],
  ['can’t change volume', 'can’t I change the volume'],
])('answers “%s”', (query, words) => expect(found(query)[0].question).toContain(words));

it('finds each question by its own words', () => {
  const all = questionsFor(MANAGER, []);
  expect(all.filter((one) => bestAnswers(all, one.question)[0] !== one)).toEqual([]);
});

it('finds nothing for words that no answer has', () =>
  expect(['zebra', '???', '(*', 'constructor'].flatMap((query) => found(query))).toEqual([]));

it('says nothing of what a deployment or a user lacks', () => {
  const textFor = (user, hidden = []) =>
    questionsFor(user, hidden)
      .map(({ question, answer, link }) => `${question} ${answer} ${link?.to}`)
      .join();
  expect(textFor(MANAGER, NO_AUTOPILOT)).not.toMatch(/Autopilot|schedule|History|alert|\bpass\b/i);
  expect(textFor(IT_ONLY)).not.toMatch(/Now playing|Rooms|Schedules|Update Payments|Documents/);
  expect(textFor(MANAGER)).toMatch(/Update Payments.*Documents/s);
  expect(textFor(MANAGER, ['payments', 'documents'])).not.toMatch(/Update Payments|Documents/);
});
