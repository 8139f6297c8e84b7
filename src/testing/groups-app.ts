import { act } from '@testing-library/react';
import type { ReactNode } from 'react';
import { vi } from 'vitest';
import type { SharedGroup } from '../contract/autopilot/groups';
import { playerKey, type Player } from '../domain/players/player';
import { Failure } from '../domain/shared/failure';
import { GroupsApi, type GroupDraft } from '../ports/groups-api';
import { FirstTasks } from '../services/overview/first-tasks';
import overview from '../wiring/features/overview';
import { sharedGroups } from '../wiring/features/shared-groups';
import { autopilotWith } from './autopilot-app';
import { aPlayer } from './builders';
import { renderIn } from './render';
import { installWithFakes } from './test-app';

const aRoom = (foreignId: string, store: string, room: string, changes?: Partial<Player>) =>
  aPlayer({
    foreignId,
    title: `${store} - ${room}`,
    locationId: store,
    locationName: store,
    zoneName: room,
    storeNumber: `10${foreignId}`,
    ...changes,
  });

/** Four stores, of which Albany has two rooms. */
export const CHAIN = [
  aRoom('1', 'Albany', 'Bar'),
  aRoom('2', 'Albany', 'Patio', { lastCheckin: null }),
  aRoom('3', 'Boston', 'Bar'),
  aRoom('4', 'Camden', 'Bar', { lastCheckin: null }),
  aRoom('5', 'Dover', 'Bar'),
];

export const aSharedGroup = (changes: Partial<SharedGroup> = {}): SharedGroup => ({
  id: 'north',
  name: 'North',
  revision: 1,
  players: ['1-1', '1-2', '1-3'],
  hasOthers: false,
  ...changes,
});

export const aRefusal = (status: number, message: string, more?: object) =>
  new Failure('refused', { status, serverMessage: message, body: { message, ...more } });

interface Setup {
  groups?: SharedGroup[];
  players?: Player[];
  answers?: Parameters<typeof autopilotWith>[0];
  prepare?: (app: ReturnType<typeof autopilotWith>) => void;
}

/** Shows a view beside an Autopilot whose shared groups are in `held`, where a test can change them. */
export async function showWithGroups(
  view: ReactNode,
  path: string,
  { groups = [aSharedGroup()], players = CHAIN, answers, prepare }: Setup = {},
) {
  const app = autopilotWith(
    { saved: () => [], uptime: () => ({ calendars: {}, players: [] }), ...answers },
    { players, isAway: true, config: { autopilotUrl: '/autopilot' } },
  );
  const held = new Map(groups.map((group) => [group.id, group]));

  function refusalOf({ id, name, revision }: GroupDraft) {
    if (id && !held.has(id)) return aRefusal(404, 'There is no such group.');
    if (id && held.get(id)?.revision !== revision)
      return aRefusal(409, 'Somebody has changed this group.', { reason: 'changed' });
    if ([...held.values()].some((other) => other.id !== id && other.name === name))
      return aRefusal(422, `There is a shared group called “${name}” already.`, { field: 'name' });
  }

  function save({ id = `new-${held.size}`, name, revision = 0, players: keys }: GroupDraft) {
    const stores = players.flatMap((one) => (keys.includes(playerKey(one)) ? one.locationId : []));
    const rooms = players.filter((one) => stores.includes(one.locationId)).map(playerKey);
    held.set(id, aSharedGroup({ id, name, revision: revision + 1, players: rooms }));
    return held.get(id);
  }

  const { network } = app;
  installWithFakes(app.container, { needs: [overview, sharedGroups] }, (container) =>
    container.rebind<unknown>(GroupsApi).toConstantValue({
      groups: network.call('groups', () => structuredClone([...held.values()])),
      save: network.call('saveGroup', (group: GroupDraft) => refusalOf(group) ?? save(group)),
      remove: network.call(
        'removeGroup',
        (group: SharedGroup) => refusalOf(group) ?? held.delete(group.id),
      ),
    }),
  );
  app.get(FirstTasks).dismiss();
  prepare?.(app);
  const shown = renderIn(app, view, path);

  /** Lets lazy views arrive, and their calls be answered. */
  async function settle(ms?: number) {
    await act(() => vi.dynamicImportSettled());
    shown.advance(ms);
  }
  await settle();
  return { ...app, ...shown, held, settle };
}
