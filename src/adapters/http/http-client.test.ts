import * as v from 'valibot';
import { describe, expect, it, vi } from 'vitest';
import { isOutcomeUnknown } from '../../domain/shared/failure';
import { PlayersApi } from '../../ports/players-api';
import { clientFor, json } from '../../testing/canned-replies';
import { rows } from './list-replies';
import { readPages } from './paging';

const silence = () => new Promise(() => {});

describe('a reply', () => {
  it.each([
    [() => json({ code: 200, error: 1, message: 'No' }), 'refused'],
    [() => json({ success: '0' }), 'refused'],
    [() => json({ code: 403 }), 'forbidden'],
    [() => json({ message: 'Unauthenticated.' }), 'unauthenticated'],
    [() => json({ message: 'Unauthenticated.' }, 500), 'unauthenticated'],
    [() => json({}, 501), 'absent'],
    [() => json({}, 422), 'refused'],
    [() => new Response('<!doctype html>'), 'bad-reply'],
    [() => new Response('<br />\n<b>Warning</b>: Undefined index{"success":1}'), 'bad-reply'],
    [() => new Response('Notice: <b>Undefined index</b>'), 'bad-reply'],
    [() => new Response('{"success":1,"da'), 'bad-reply'],
    [() => json({ errors: { volume: ['Too loud.'] } }), 'refused'],
    [() => json({ status: 'error' }), 'refused'],
    [() => json('Unauthenticated.'), 'unauthenticated'],
    [() => json({ error: [], success: 1 }), undefined],
    [() => json({ error: {}, errors: [] }), undefined],
    [() => json({ id: 1, code: '7001' }), undefined],
    [() => new Response(null, { status: 204 }), undefined],
    [() => json({ error: '0', success: 1 }), undefined],
  ])('%# is read as %s', async (answer, kind) => {
    const { http, start } = clientFor(answer);
    const outcome = await start(http.write('POST', '/x'));
    expect([outcome.status, outcome.failure?.kind]).toEqual([kind ? 'failed' : 'ready', kind]);
  });

  it.each(
    [200, 201].flatMap((status) =>
      ['', ' \n', '1', 'true', '"ok"', 'OK', 'null', '[]'].map((body) => [status, body]),
    ),
  )('of %s with %j tells that a write was done', async (status, body) => {
    const headers = { 'Content-Type': 'text/html; charset=UTF-8' };
    const { http, start } = clientFor(() => new Response(body, { status, headers }));
    expect((await start(http.write('POST', '/x'))).status).toBe('ready');
  });

  it.each(['', 'OK'])('of %j is no answer to a read', async (body) => {
    const { http, start } = clientFor(() => new Response(body));
    expect((await start(http.get('/x', v.unknown()))).failure.kind).toBe('bad-reply');
  });

  it('has 15 s to arrive, and is then given up', async () => {
    const { http, start, pass, requests } = clientFor(silence);
    const outcome = await start(http.get('/x', v.unknown()));
    await pass(14_999);
    expect(outcome).toEqual({});
    await pass(1);
    expect([outcome.failure.kind, requests[0].signal.aborted]).toEqual(['timeout', true]);
  });
});

describe('a read', () => {
  it('is tried three times', async () => {
    const { http, start, pass, requests } = clientFor(() => json({}, 503));
    const outcome = await start(http.get('/x', v.unknown()));
    for (let round = 0; round < 4; round++) await pass(1200);
    expect([outcome.failure.kind, requests.length]).toEqual(['server', 3]);
  });

  it('respects Retry-After', async () => {
    const { http, start, pass, requests } = clientFor(
      () => json({}, 429, { 'Retry-After': '7' }),
      () => json({ a: 1 }),
    );
    const outcome = await start(http.get('/x', v.unknown()));
    await pass(6999);
    expect(requests).toHaveLength(1);
    await pass(1);
    expect(outcome.value).toEqual({ a: 1 });
  });
});

describe('a write', () => {
  it.each([() => json({}, 500), () => Promise.reject(new TypeError()), silence])(
    'that may have been carried out is never sent again',
    async (answer) => {
      const { http, start, pass, requests } = clientFor(answer);
      const outcome = await start(http.write('POST', '/x', { a: 1 }));
      for (let round = 0; round < 3; round++) await pass(20_000);
      expect([outcome.status, requests.length]).toEqual(['failed', 1]);
    },
  );

  it('is sent once more after a 419, with a new token', async () => {
    const { http, start, pass, requests } = clientFor(() => json({}, 419));
    const outcome = await start(http.write('POST', '/x'));
    await pass(20_000);
    expect(requests.map(({ headers }) => headers['X-CSRF-TOKEN'])).toEqual(['csrf-1', 'csrf-2']);
    expect(outcome.failure.kind).toBe('expired-form');
  });

  it('is sent again after a 429, unless its caller does the pacing', async () => {
    const { http, start, pass, requests } = clientFor(
      () => json({}, 429),
      () => json({}, 429),
      () => json({}),
    );
    expect((await start(http.write('POST', '/x', {}, { pacedByCaller: true }))).failure.kind).toBe(
      'rate-limited',
    );
    const outcome = await start(http.write('POST', '/x'));
    await pass(600);
    expect([outcome.status, requests.length]).toEqual(['ready', 3]);
  });
});

describe('the bearer token', () => {
  it.each([
    ['https://api.test/v/list.json', 'Bearer secret'],
    ['https://cdn.test/list.json', undefined],
    ['https://api.test/voice/list.json', undefined],
    ['https://api.test/v/../list.json', undefined],
    ['https://api.test.example/v/list.json', undefined],
  ])('for %s is %s', async (address, header) => {
    const { http, start, requests } = clientFor(() => json([]));
    await start(readPages(http, address, rows(v.unknown()), Array.of));
    expect(requests[0].headers.Authorization).toBe(header);
  });

  it("is reported as refused by the API, and by nobody else's 401", async () => {
    const { http, start, credentials } = clientFor(() => json({}, 401));
    const refused = vi.fn();
    credentials.refused$.subscribe(refused);
    await start(readPages(http, 'https://cdn.test/list.json', rows(v.unknown()), Array.of));
    expect(refused).not.toHaveBeenCalled();
    await start(http.get('/x', v.unknown()));
    expect(refused).toHaveBeenCalledOnce();
  });
});

it.each([-3, 3])(
  "takes the time from /version.txt where the API's Date is hidden, %s hours off",
  async (hours) => {
    const { root, clock, start, requests } = clientFor(
      () => json({ data: { players: { playerTypeId: 1, locationZonePlayerId: 1 } } }),
      () => new Response('1.0', { headers: { Date: new Date(serverMs).toUTCString() } }),
    );
    const serverMs = clock.now() + hours * 3_600_000;
    const outcome = await start(root.get(PlayersApi).first(null));
    expect(requests[1].url).toMatch(/^\/version\.txt\?/);
    expect(outcome.value.reportedAtS).toBe(serverMs / 1000);
  },
);

it.each([
  ['portal.test', false],
  ['localhost', true],
])(
  'without a network, a failed write from %s may have gone through: %s',
  async (hostname, unknown) => {
    vi.stubGlobal('navigator', { onLine: false });
    vi.stubGlobal('location', { hostname, href: `https://${hostname}/` });
    const { http, start } = clientFor(() => Promise.reject(new TypeError()));
    expect(isOutcomeUnknown((await start(http.write('POST', '/x'))).failure)).toBe(unknown);
  },
);
