import { expect, it } from 'vitest';
import { asLines } from '../support/email';
import { changesIn, emailProblem, phoneProblem, problemsIn } from './form';

const rules = {
  name: { label: 'Name', isRequired: true },
  size: { label: 'Size', isRequired: true, choices: [['s', 'Small']] },
  email: { label: 'Email', check: emailProblem },
  notes: { label: 'Notes', limit: 2000 },
};
const good = { name: 'Pier 9', size: 's', email: '', notes: '' };

it.each([
  [{}, {}],
  [{ name: '  ' }, { name: 'Name is required' }],
  [{ size: 'xl' }, { size: 'Size must be one of the choices' }],
  [{ email: ' Owner@Example.com ' }, {}],
  [{ email: 'owner' }, { email: 'Enter an e-mail address with one @ and no spaces' }],
  [{ name: '🎵'.repeat(255), notes: 'a'.repeat(2000) }, {}],
  [{ name: 'a'.repeat(256) }, { name: 'Name can be at most 255 characters; this one has 256' }],
  [
    { notes: 'a'.repeat(2001) },
    { notes: 'Notes can be at most 2,000 characters; this one has 2,001' },
  ],
])('finds the problems in case %#', (changes, problems) =>
  expect(problemsIn(rules, { ...good, ...changes })).toEqual(problems),
);

it.each([
  ['+1 (503) 555-0100 x12', true],
  ['555 0100', true],
  ['555 010', false],
])('takes %s as a phone number: %s', (text, taken) => expect(!phoneProblem(text)).toBe(taken));

it('writes out the filled fields, with the names of choices', () =>
  expect(asLines(rules, { ...good, notes: ' Two\nlines ' })).toEqual([
    'Name: Pier 9',
    'Size: Small',
    'Notes: Two\nlines',
  ]));

it('counts an emptied field as a change, and added spaces as none', () =>
  expect(changesIn({ ...good, name: 'Pier 9 ', size: '' }, good)).toEqual({ size: '' }));
