import { describe, expect, it } from 'vitest';
import { useMock, type Client } from '../testing/harness';
import type { LoggedRequest } from './request-log';

const mock = useMock();
const SET_VOLUME = 'PATCH /location_zone_player/101';
const lastRequest = async () => (await mock.control<LoggedRequest[]>('GET /requests')).body.at(-1);

describe('strictness', () => {
  it('wants a CSRF token on a write, even from a visitor', async () => {
    const visitor = await mock.visitor();
    expect(await visitor.status('POST /event', { web_tracking_event_type_id: 2 })).toBe(200);
    visitor.headers.delete('X-CSRF-TOKEN');
    expect(await visitor.status('POST /event', { web_tracking_event_type_id: 2 })).toBe(419);
  });

  it('refuses a JSON body', async () => {
    const manager = await mock.signIn();
    manager.headers.set('Content-Type', 'application/json');
    expect((await manager.fetch(SET_VOLUME, {}, { body: '{"volume":4}' })).status).toBe(415);
  });

  it.each([{ mute: 'true' }, { volume: 101 }, { volume: 'NaN' }, { volume: 4, mute: 1 }, {}])(
    'refuses the form %o',
    async (form) => {
      expect(await (await mock.signIn()).status(SET_VOLUME, form)).toBe(422);
    },
  );

  it('redirects a refused client that did not ask for JSON', async () => {
    expect((await fetch(mock.url('/api/user'), { redirect: 'manual' })).status).toBe(302);
  });

  it('dates its replies by its own clock', async () => {
    await mock.advance(7200);
    const { headers } = await (await mock.visitor()).send('GET /unknown');
    expect((Date.parse(headers.get('date') ?? '') - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
  });

  it('logs a request as it was sent', async () => {
    await (await mock.signIn()).send(`${SET_VOLUME}?a[]=1`, { volume: '060' });
    expect(await lastRequest()).toMatchObject({
      method: 'PATCH',
      path: '/location_zone_player/101',
      query: { 'a[]': ['1'] },
      body: 'volume=060',
      fields: { volume: '060' },
      headers: { accept: 'application/json' },
      status: 200,
      applied: true,
    });
  });
});

describe('faults', () => {
  async function faulted(fault: object): Promise<Client> {
    const manager = await mock.signIn();
    expect((await mock.control('POST /faults', fault)).status).toBe(200);
    return manager;
  }

  it('follows skip, every and times', async () => {
    const manager = await faulted({ path: '/user', kind: '500', skip: 1, every: 2, times: 2 });
    const statuses = [];
    for (let i = 0; i < 7; i++) statuses.push(await manager.status('GET /user'));
    expect(statuses).toEqual([200, 200, 500, 200, 500, 200, 200]);
  });

  it.each([false, true])(
    'carries a write out only if afterApplying (%s)',
    async (afterApplying) => {
      const manager = await faulted({ method: 'patch', kind: 429, retryAfter: 7, afterApplying });
      const { headers } = await manager.send(SET_VOLUME, { volume: 60 });
      expect(headers.get('retry-after')).toBe('7');
      expect(await lastRequest()).toMatchObject({ status: 429, applied: afterApplying });
      await mock.advance(2);
      expect((await manager.player()).volume).toBe(afterApplying ? 60 : 87);
    },
  );

  it.each(['html', 'empty', 'truncated', 'drop'])('gives no JSON for %s', async (kind) => {
    const manager = await faulted({ kind });
    await expect(manager.fetch('GET /user').then((reply) => reply.json())).rejects.toThrow();
  });

  it('never answers a hang', async () => {
    const manager = await faulted({ kind: 'hang' });
    const signal = AbortSignal.timeout(100);
    await expect(manager.fetch('GET /user', undefined, { signal })).rejects.toThrow(/timeout/);
  });

  it('answers normally after a delay', async () => {
    const manager = await faulted({ kind: 'delay', delayMs: 50 });
    const startedAt = performance.now();
    expect((await manager.player()).volume).toBe(87);
    expect(performance.now() - startedAt).toBeGreaterThan(45);
  });

  it('gives a chosen reply', async () => {
    const manager = await faulted({ kind: 'reply', status: 202, body: { error: 1 } });
    expect(await manager.send('GET /user')).toMatchObject({ status: 202, body: { error: 1 } });
  });

  it('takes out the assumed calls alone, until it is deleted', async () => {
    const manager = await faulted({ tag: 'assumed', kind: 404 });
    expect(await manager.status('GET /location/301')).toBe(404);
    expect(await manager.status('GET /location_zone')).toBe(200);
    await mock.control('DELETE /faults');
    expect(await manager.status('GET /location/301')).toBe(200);
  });
});
