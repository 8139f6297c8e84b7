import { describe, expect, it } from 'vitest';
import { problemsIn } from '../shared/form';
import { alertFields, alertOf, alertRules, isSameAlert, NEW_ALERT } from './alert-form';
import { webhookProblem } from './alerts';

const HOOK = 'https://chat.example.com/a';
it.each([
  [HOOK, null],
  ['HTTP://Chat.Example.com:80/a', null],
  [
    'https://chat.example.com:8443/a',
    'must be on one of these hosts: chat.example.com, 10.0.0.5:81',
  ],
  ['https://chat.example.com.evil.example/', expect.stringContaining('these hosts')],
  ['https://me@chat.example.com/', 'must not hold a user name or password'],
  ['https://:pw@chat.example.com/', 'must not hold a user name or password'],
  ['xhttps://chat.example.com/', 'must start with https://'],
  ['chat.example.com', 'must be a whole address, starting with https://'],
])('judges the webhook %s', (url, problem) =>
  expect(webhookProblem(url, ['chat.example.com', '10.0.0.5:81'])).toEqual(problem),
);

describe('the form', () => {
  const full = {
    name: 'Late',
    players: ['1-1', '2-1'],
    delayMinutes: 90,
    hours: { days: [5, 6], start: '20:00', end: '02:00' },
    tellsOfMutes: false,
    tellsOfRange: true,
    byMail: false,
    webhookUrl: HOOK,
  };
  function problems(changes, hosts = ['chat.example.com']) {
    const fields = { ...alertFields(full), ...changes };
    return problemsIn(
      alertRules(fields, fields, [{ name: 'Other' }, { name: 'Taken' }], {
        webhookHosts: hosts,
        canMail: true,
      }),
      fields,
    );
  }

  it('gives back the alert that it was filled from', () => {
    expect([full, NEW_ALERT].map((alert) => alertOf(alertFields(alert)))).toEqual([
      full,
      NEW_ALERT,
    ]);
    expect([{ ...full }, NEW_ALERT, undefined].map((other) => isSameAlert(full, other))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('takes a group in place of players, and asks for no new kind of news on its own', () => {
    const released = { ...full, tellsOfMutes: undefined, tellsOfRange: undefined, hours: 'all' };
    expect(alertOf({ ...alertFields(released), group: 'east' })).toEqual({
      ...full,
      players: null,
      group: 'east',
      hours: 'all',
      tellsOfRange: false,
    });
    expect(problems({ group: 'east', players: '' })).toEqual({});
  });

  it('names what is wrong', () => {
    expect([
      problems({}),
      problems({
        isForAll: true,
        players: '',
        hasHours: false,
        days: '',
        byMail: true,
        webhookUrl: '',
      }),
    ]).toEqual([{}, {}]);
    expect(
      problems({ name: 'taken', players: '', days: '', start: '', end: '', webhookUrl: ' ' }),
    ).toEqual({
      name: 'You have an alert of this name already',
      players: 'Choose at least one room',
      days: 'Choose a day',
      start: 'Opens is required',
      end: 'Closes is required',
      byMail: 'Choose e-mail, a webhook or both',
    });
    expect(problems({ name: '' }, [])).toEqual({
      name: 'Name is required',
      webhookUrl: 'The address cannot be used, since no host is allowed on this server',
    });
  });
});

it.each([
  ['https://prod-11.westus.logic.azure.com:443/workflows/1', null],
  ['https://prod-11.westus.logic.azure.com:8443/', 'one of these hosts'],
  ['https://notlogic.azure.com/', 'one of these hosts'],
  ['https://a.logic.azure.com.example.com/', 'one of these hosts'],
  ['https://example.com/a.logic.azure.com', 'one of these hosts'],
  ['https://a.environment.api.powerplatform.com/', 'one of these hosts'],
  ['http://prod-11.westus.logic.azure.com/', 'must start with https://'],
  ['http://discord.com/api/webhooks/1/token', 'must start with https://'],
])('judges the chat address %s', (address, problem) => {
  expect(webhookProblem(address, ['*.logic.azure.com', 'discord.com'])).toEqual(
    problem && expect.stringContaining(problem),
  );
});
