import { expect, it } from 'vitest';
import { byRecipient, recipientsFor, withoutMailOf } from './recipients';

const HOOK = 'https://chat.example.com/a';

const SETTINGS = {
  alerts: [
    { name: 'a', byMail: true, webhookUrl: HOOK },
    { name: 'b', byMail: false, webhookUrl: HOOK },
    { name: 'c', byMail: true, webhookUrl: null },
  ],
  report: { hours: null },
  linkMail: true,
};

const TOPIC_NAMES = ['alerts', 'report', 'link'];

it('gives each recipient its alerts', () => {
  expect(
    [...byRecipient(SETTINGS.alerts)].map(([to, alerts]) => [
      to,
      alerts.map(({ name }) => name).join(''),
    ]),
  ).toEqual([
    ['mail', 'ac'],
    [HOOK, 'ab'],
  ]);
});

it.each([
  ['alerts', [[HOOK], ['mail'], ['mail', HOOK]]],
  ['report', [['mail', HOOK], [], ['mail', HOOK]]],
  ['link', [['mail', HOOK], ['mail'], [HOOK]]],
])('stops the mail of %s, and nothing else', (topic, recipients) => {
  expect(TOPIC_NAMES.map((one) => recipientsFor(one, withoutMailOf(topic, SETTINGS)))).toEqual(
    recipients,
  );
});
