import { firstValueFrom } from 'rxjs';
import { expect, it } from 'vitest';
import { closureIn } from '../../domain/pass-page/closure';
import { elapsedS } from '../../domain/players/player';
import { isOutcomeUnknown } from '../../domain/shared/failure';
import { FakeClock } from '../../testing/fake-clock';
import { aPassReply, aPassRoom, inSeconds } from '../../testing/pass-app';
import { parseConfig } from '../browser/config-file';
import { HttpPassPageApi } from './http-pass-page-api';

const PLAYER = { typeId: 1, foreignId: 'a/7' };

function answering(status, body = null) {
  const [sent, clock] = [[], new FakeClock()];
  async function fetch(url, init) {
    sent.push({ url, ...init });
    return new Response(body && (typeof body === 'string' ? body : JSON.stringify(body)), {
      status,
    });
  }
  const config = parseConfig({ apiBaseUrl: '/api', autopilotUrl: '/autopilot' }, 'localhost');
  const api = new HttpPassPageApi(config, { fragment: '#rtp_secret' }, { fetch }, clock);
  return { api, sent, clock };
}

const failureOf = (status, body) =>
  firstValueFrom(answering(status, body).api.read()).catch((failure) => failure);

it('sends each command to its route, with the token in a header alone', async () => {
  const { api, sent } = answering(204);
  const playback = { mixId: 'name:jazz', name: 'Jazz', durationS: 7200 };
  for (const call of [
    api.send(PLAYER, { kind: 'volume', percent: 41.5 }),
    api.send(PLAYER, { kind: 'mute', muted: true, minutes: 30 }),
    api.send(PLAYER, { kind: 'mute', muted: false }),
    api.send(PLAYER, { kind: 'mix', playback }),
    api.skip(PLAYER, '900'),
    api.endMix(PLAYER),
  ])
    await firstValueFrom(call);
  expect(sent.map(({ method, url, body }) => `${method} ${url} ${body}`)).toEqual([
    'PUT /autopilot/rooms/1-a%2F7/volume {"volume":42}',
    'PUT /autopilot/rooms/1-a%2F7/mute {"muted":true,"minutes":30}',
    'PUT /autopilot/rooms/1-a%2F7/mute {"muted":false}',
    'PUT /autopilot/rooms/1-a%2F7/mix {"mix":"Jazz","minutes":120}',
    'POST /autopilot/rooms/1-a%2F7/skip {"trackId":"900"}',
    'DELETE /autopilot/rooms/1-a%2F7/mix undefined',
  ]);
  expect(new Set(sent.map(({ headers }) => headers.Authorization))).toEqual(
    new Set(['Bearer rtp_secret']),
  );
});

it('puts ends and progress on the phone’s clock, which may be hours off', async () => {
  const rooms = [aPassRoom({ player: '2-a-7', mutedUntil: inSeconds(900) })];
  const { api, clock } = answering(200, aPassReply({ rooms }));
  clock.sleep(3 * 3_600_000);
  const [{ player, mutedUntilMs }] = (await firstValueFrom(api.read())).rooms;
  expect(player).toMatchObject({ typeId: 2, foreignId: 'a-7', title: 'Harbour Street – Bar' });
  expect([mutedUntilMs - clock.now(), elapsedS(player, clock.now())]).toEqual([900_000, 50]);
});

it('drops a cover that is no web address', async () => {
  const track = { ...aPassRoom().track, cover: 'javascript:1' };
  const { api } = answering(200, aPassReply({ rooms: [aPassRoom({ track })] }));
  expect((await firstValueFrom(api.read())).rooms[0].player.track.cover).toBeNull();
});

it('takes only Autopilot’s own word for a closed pass', async () => {
  const closures = [
    await failureOf(401, { message: 'No.', reason: 'pass-revoked' }),
    await failureOf(403, { message: 'No.', reason: 'pass-stopped' }),
    await failureOf(401, '<html>Sign in to the Wi-Fi</html>'),
    await failureOf(429, { message: 'Wait.' }),
  ].map(closureIn);
  expect(closures).toEqual(['revoked', 'stopped', null, null]);
});

it('leaves the outcome open when a gateway or a captive portal answers', async () => {
  expect(isOutcomeUnknown(await failureOf(502, '<html>'))).toBe(true);
  expect(isOutcomeUnknown(await failureOf(200, '<html>'))).toBe(true);
});
