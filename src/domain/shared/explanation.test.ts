import { expect, it } from 'vitest';
import { explainEntry, explainWrite } from './explanation';
import { causeOf, causeWithServersWords, Failure } from './failure';

it('says that a write failed only where that is certain', () => {
  const explained = (kind, details?) => explainWrite('Not saved')(new Failure(kind, details));
  expect([explained('timeout'), explained('refused', { serverMessage: 'No.' })]).toEqual([
    {
      lines: [
        'We cannot tell whether this arrived',
        'The server took too long to answer. What you typed is still here, so you can send it again.',
      ],
      isUnknown: true,
    },
    { lines: ['Not saved', 'No.'], isUnknown: false },
  ]);
  expect(
    [
      explained('bug'),
      ...[{ status: 500 }, { status: 503 }, { status: 500, isUnapplied: true }].map((details) =>
        explained('server', details),
      ),
    ].map(({ isUnknown }) => isUnknown),
  ).toEqual([true, true, false, false]);
});

it('blames what was typed only where the server did', () => {
  expect(
    ['refused', 'network'].map((kind) => explainEntry('Try again')(new Failure(kind)).lines),
  ).toEqual([['Try again'], ['The server could not be reached.', 'Try again']]);
});

it('adds the server’s words where asked to, once', () => {
  const said = { serverMessage: 'Busy.', status: 404 };
  expect([
    causeOf(new Failure('absent', said)),
    ...[
      ['absent', said],
      ['refused', said],
      ['absent', {}],
    ].map((failure) => causeWithServersWords(new Failure(...failure))),
  ]).toEqual([
    'The server does not have this.',
    'The server does not have this. Busy.',
    'Busy.',
    'The server does not have this.',
  ]);
});
