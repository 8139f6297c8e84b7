import { expect, it } from 'vitest';
import { alertFacts } from './alert-facts';
import { NEW_ALERT } from './alert-form';

const factsOf = (changes, mailTo = 'a@example.com', groupName?) =>
  Object.fromEntries(alertFacts({ ...NEW_ALERT, ...changes }, mailTo, groupName));

it('says what an alert watches', () => {
  expect(factsOf({}).Watches).toEqual(['All stores']);
  expect(factsOf({ players: ['1-1', '1-2'] }).Watches).toEqual(['2 rooms']);
  expect(factsOf({ group: 'east' }, null, 'East').Watches).toEqual(['East']);
});

it('names only the causes that were chosen', () => {
  expect(factsOf({})['Tells you when']).toHaveLength(3);
  expect(factsOf({ tellsOfMutes: false, tellsOfRange: undefined })['Tells you when']).toEqual([
    'A store is offline for 15 min',
  ]);
});

it.each([
  [{ webhookUrl: 'https://hooks.slack.com/secret' }, 'a@example.com', ['a@example.com', 'Slack']],
  [
    { webhookUrl: 'https://example.com/secret' },
    null,
    ['example.com', 'No e-mail, since no mail server is set'],
  ],
  [{ byMail: false }, 'a@example.com', ['Nobody. Edit this alert to start it again.']],
])('says where %j is sent, and keeps a webhook’s address secret', (changes, mailTo, lines) => {
  expect(factsOf(changes, mailTo)['Sent to']).toEqual(lines);
});
