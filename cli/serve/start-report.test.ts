import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { provisionalStateCodes } from '../../src/domain/places/states';
import { apiLine, reportText, setupLines } from './start-report';

describe('the API', () => {
  async function lineFor(status, body, headers = {}) {
    const server = createServer((_, reply) => reply.writeHead(status, headers).end(body));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const api = new URL(`http://127.0.0.1:${server.address().port}/v1`);
    if (status) onTestFinished(() => void server.close().closeAllConnections());
    else await once(server.close(), 'close');
    return apiLine(api);
  }

  it.each([
    [200, '{"data":{"csrf":"a"}}', true, /\/v1 answers\.$/],
    [200, '<html>Welcome</html>', false, /is not the API's\. Check --api/],
    [200, '{"data":{}}', false, /is not the API's\. Check --api/],
    [404, '{"message":"Not Found"}', false, /with HTTP 404/],
    [0, '', false, /cannot be reached \(ECONNREFUSED\)/],
  ])('reads %i %s', async (status, body, works, text) =>
    expect(await lineFor(status, body)).toEqual(['API', works, expect.stringMatching(text)]),
  );

  it('names the address that it has moved to, and does not go there', async () =>
    expect(await lineFor(301, '', { Location: 'https://new.invalid/v2/generate/csrf' })).toEqual([
      'API',
      false,
      expect.stringContaining('moved to https://new.invalid/v2,'),
    ]));
});

describe('the setup', () => {
  const READY = {
    stateIds: Object.fromEntries(
      provisionalStateCodes({ stateIds: {} }).map((code, index) => [code, index + 1]),
    ),
    payment: { scriptUrl: 'https://api.forte.net/js/v1', loginIds: { default: 'id' } },
  };
  const RUNNING = { database: 'SQLite in /data', hasMail: true, webhookHosts: ['hooks.slack.com'] };
  function faults(more, autopilot = RUNNING, api = 'https://api.example.com') {
    const json = { apiBaseUrl: '/api', ...more };
    const settings = { json, config: parseConfig(json, ''), api: new URL(api) };
    return Object.fromEntries(
      setupLines(settings, autopilot).flatMap(([name, works, text]) =>
        works ? [] : [[name, text]],
      ),
    );
  }

  it('has no fault when all is set', () => expect(faults(READY)).toEqual({}));

  it('names all that is missing with no configuration', () =>
    expect(faults({}, { ...RUNNING, hasMail: false, webhookHosts: [] })).toEqual({
      Mail: expect.stringContaining('SMTP_URL'),
      Webhooks: expect.stringContaining('WEBHOOK_HOSTS'),
      Payments: expect.stringContaining('payment.scriptUrl'),
      'State ids': expect.stringMatching(/64 of 64 are provisional.+roomtone state-ids/),
    }));

  it('says nothing of mail without Autopilot', () =>
    expect(Object.keys(faults(READY, null))).toEqual(['Autopilot']));

  it.each([
    [{ brands: [{ id: 'b', name: 'B', hosts: ['b.test'], paymentLoginId: 'b' }] }, '"b"'],
    [{ franchise: { paymentLoginId: 'f' } }, '"f"'],
    [{ payment: { ...READY.payment, sandbox: true } }, '"sandbox"'],
    [{ payment: { ...READY.payment, sandbox: true, loginIds: { sandbox: 's' } } }, 'sandbox is on'],
  ])('finds who cannot pay with %j', (more, text) =>
    expect(faults({ ...READY, ...more })).toEqual({ Payments: expect.stringContaining(text) }),
  );

  it('warns of passwords that others can read', () => {
    const shortcut = { portal: 'workspace', label: 'a', description: '', email: 'a', secret: 'b' };
    expect(faults({ ...READY, signInShortcuts: [shortcut] }).Passwords).toMatch(/every visitor/);
    expect(faults(READY, RUNNING, 'http://api.example.com').Passwords).toMatch(/unencrypted/);
    expect(faults(READY, RUNNING, 'http://localhost:9000')).toEqual({});
  });
});

it('prints a line for each, with its verdict first', () =>
  expect(
    reportText([
      ['API', true, 'It answers.'],
      ['Mail', false, 'None is sent.'],
    ]),
  ).toBe('  ok  API        It answers.\n  NO  Mail       None is sent.'));
