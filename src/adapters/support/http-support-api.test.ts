import { firstValueFrom } from 'rxjs';
import { expect, it } from 'vitest';
import { aPlayer } from '../../testing/builders';
import { liveMock } from '../../testing/live-app';
import { AssumedWriter } from '../http/assumed-writer';
import { HttpSupportApi } from './http-support-api';

const mock = liveMock();
const request = {
  topic: 'player',
  subject: 'Hi',
  message: 'No sound',
  name: '',
  email: 'a@b.c',
  phone: '',
};

async function send(player = null, config = {}) {
  const { root } = await mock.signedIn('manager', config);
  return firstValueFrom(new HttpSupportApi(root.get(AssumedWriter)).send(request, player));
}

it('files a request with its player', async () => {
  expect(await send(aPlayer({ foreignId: '111' }))).toBe('DEMO-1001');
  const [{ fields }] = (await mock.control('GET', '/inbox')).supportRequests;
  expect(fields).toMatchObject({ ...request, player_type_id: 1, player_foreign_id: 111 });
  expect(fields.player_details).toContain('Store number: 0042');
});

it('takes an acceptance without a reference as sent', async () => {
  const fault = { path: '/support_request', kind: 'reply', status: 200, body: { code: 200 } };
  await mock.control('POST', '/faults', fault);
  expect(await send()).toBeNull();
});

it('sends nothing while assumed writes are off', async () => {
  await expect(send(null, { assumedWrites: false })).rejects.toMatchObject({ kind: 'turned-off' });
  expect(await mock.received('POST', '/support_request')).toEqual([]);
});

it.each([404, 501])('takes %s for a server without the call', async (kind) => {
  await mock.control('POST', '/faults', { tag: 'assumed', kind });
  await expect(send()).rejects.toMatchObject({ kind: 'absent' });
});
