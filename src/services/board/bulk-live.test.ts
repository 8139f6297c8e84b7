import { filter, firstValueFrom, timer } from 'rxjs';
import { expect, it } from 'vitest';
import { liveMock } from '../../testing/live-app';
import { inArea } from '../../testing/test-app';
import { workspace } from '../../wiring/areas/workspace';
import { install } from '../../wiring/boot/feature';
import board from '../../wiring/features/board';
import { Account } from '../account/account';
import { Commands } from '../playback/commands';
import { Fleet } from '../players/fleet';
import { Scope } from '../shared/scope';
import { Bulk } from './bulk';
import { BulkPlanner } from './bulk-planner';

const mock = liveMock();
const until = (stream$, isMet) => firstValueFrom(stream$.pipe(filter(isMet)));

it('changes 500 players through failures, a 429 and a cancel, and reports exactly what happened', async () => {
  await mock.control('POST', '/reset', { fleetSize: 700 });
  const clock = { now: Date.now, after: (ms) => timer(ms) };
  const { get, container } = inArea(await mock.signedIn('fleet', {}, clock), workspace);
  await until(get(Account).user$, ({ status }) => status === 'ready');
  install(container, board);
  const { players } = await until(get(Fleet).state$, (state) => state.players);
  const plan = get(BulkPlanner).preview({ kind: 'mute', muted: true }, players);
  const changes = plan.filter((entry) => entry.command).slice(0, 500);
  expect(changes).toHaveLength(500);

  await mock.control('POST', '/faults', {
    method: 'PATCH',
    kind: 429,
    skip: 54,
    times: 1,
    retryAfter: 1,
  });
  await mock.control('POST', '/faults', { method: 'PATCH', kind: 500, every: 10 });
  const bulk = get(Bulk);
  const withStatus = (...statuses) =>
    bulk.run$.value.items
      .filter(({ status }) => statuses.includes(status))
      .map(({ player }) => player.foreignId)
      .sort();
  bulk.apply(
    'Mute',
    { kind: 'mute', muted: true },
    changes.map(({ player }) => player),
  );
  await until(get(Commands).pending$, ({ size }) => size >= 400);
  bulk.cancel();
  await until(bulk.run$, (run) => !run.isSending);
  await mock.control('POST', '/time', { advanceSeconds: 5 });
  get(Fleet).reload();
  await until(bulk.run$, () => !withStatus('accepted').length);
  get(Scope).end();

  const requests = await mock.received('PATCH', '/location_zone_player');
  const idsOf = (isWanted) =>
    requests
      .filter(isWanted)
      .map(({ path }) => path.split('/').at(-1))
      .sort();
  const targets = new Set(changes.map(({ player }) => player.zonePlayerId));
  const muted = (await mock.control('GET', '/players?email=fleet@example.com'))
    .filter((player) => player.clientDidSetMuted && targets.has(`${player.locationZonePlayerId}`))
    .map((player) => `${player.locationZonePlayerId}`);
  expect(idsOf(({ applied }) => applied)).toEqual(withStatus('confirmed'));
  expect(muted.sort()).toEqual(withStatus('confirmed'));
  expect(idsOf(({ status }) => status === 500)).toEqual(withStatus('failed'));
  expect(idsOf(({ status }) => status === 429)).toHaveLength(1);
  expect(withStatus('failed').length).toBeGreaterThan(40);
  expect(withStatus('cancelled').length).toBeGreaterThan(40);
  expect(withStatus('confirmed', 'failed', 'cancelled')).toHaveLength(500);
});
