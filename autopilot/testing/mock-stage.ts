import { onTestFinished } from 'vitest';
import { startMock } from '../../mock-api/listen';
import type { MockOptions } from '../../mock-api/options';
import { DEMO_PASSWORD, personas } from '../../mock-api/personas';
import { playerSummary } from '../../mock-api/simulator/player-reply';
import type { World } from '../../mock-api/world';

async function json(url: string, method: string, body?: unknown, token?: string) {
  const response = await fetch(url, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, text, body: text && JSON.parse(text) };
}

/** A mock for one test, and the ways to look into it. `autopilotUrl` is asked at each call. */
export async function mockStage(options: MockOptions, autopilotUrl: () => string) {
  const worlds: World[] = [];
  const mock = await startMock(options, (world) => worlds.push(world));
  onTestFinished(() => mock.close());
  const [world] = worlds as [World];
  const control = (method: string, path: string, body?: object) =>
    json(`${mock.url}/__mock${path}`, method, body);
  const rowOf = (key: string) => {
    const row = world.tables.players.find(
      (player) =>
        `${player.playerTypeId}-${player.contactId ?? player.locationZonePlayerId}` === key,
    );
    if (!row) throw new Error(`No player ${key}`);
    return row;
  };

  function as(token: string | undefined) {
    const call = (endpoint: string, body?: unknown) => {
      const [method = '', path] = endpoint.split(' ');
      return json(autopilotUrl() + path, method, body, token);
    };
    async function ok(endpoint: string, body?: unknown) {
      const reply = await call(endpoint, body);
      if (reply.status >= 300) throw new Error(`${endpoint}: ${reply.text}`);
      return reply.body;
    }
    return {
      token,
      call,
      ok,
      link: (timeZone = 'UTC') => ok('PUT /link', { password: DEMO_PASSWORD, timeZone }),
    };
  }

  /** A new sign-in. */
  function user(persona: keyof typeof personas = 'manager') {
    const accountId = world.accountByEmail(personas[persona].email)?.id ?? 0;
    const id = `access-${persona}-${world.tables.sessions.length}`;
    world.tables.sessions.push({ id, accountId, expiresAt: Infinity });
    return as(id);
  }

  return {
    world,
    autopilotUrl,
    apiUrl: `${mock.url}/api`,
    control,
    rowOf,
    as,
    user,
    /** A user with the manager's options, and these of the manager's players. */
    colleague(players: string[]) {
      const [account, manager] = [personas.noPlayers, personas.manager].map(({ email }) =>
        world.accountByEmail(email),
      );
      Object.assign(account ?? {}, {
        optionIds: manager?.optionIds,
        sharedZoneIds: players.map((key) => rowOf(key).zoneId),
      });
      return user('noPlayers');
    },
    change: (key: string, changes: object) =>
      control('PATCH', `/players/${key.replace('-', '/')}`, changes),
    /** From this moment, where `change` dates it back. */
    drop: (key: string) =>
      control('PATCH', `/players/${key.replace('-', '/')}`, { offlineForSeconds: 0 }),
    /** To another persona's account, as when a store is sold. */
    handOver(key: string, persona: keyof typeof personas) {
      rowOf(key).accountId = world.accountByEmail(personas[persona].email)?.id ?? 0;
    },
    sound(key: string) {
      const { currentPlaylistName, volume, clientDidSetMuted } = playerSummary(world, rowOf(key));
      return { mix: currentPlaylistName, volume, muted: clientDidSetMuted };
    },
    /** The commands that the mock has carried out. */
    commands: () =>
      world.requests
        .filter(({ applied, path }) => applied && /station\/switch|location_zone_player/.test(path))
        .map(({ path, fields, at }) => ({
          atMs: at * 1000,
          id: String(fields.location_zone_player_id ?? path.split('/').at(-1)),
          ...fields,
        })),
  };
}
