import type { Storage } from '../../storage/storage';
import { Api } from './api';
import { Host } from './host';
import { Ledger } from './ledger';
import { Oracle } from './oracle';
import { Room } from './room';
import type { Scenario } from './scenario';
import { World } from './world';

/** All that takes part in one simulation. */
export function stageFor({ rooms: given, people }: Scenario, storage: Storage) {
  const world = new World();
  const rooms = given.map((room, index) => new Room(world, index, room));
  const ledger = new Ledger(rooms);
  const oracle = new Oracle(world, rooms, ledger);
  const api = new Api(world, rooms, oracle);
  const host = new Host(world, api, storage, people.length > 1);
  return { world, rooms, ledger, oracle, api, host, people };
}

export type Stage = ReturnType<typeof stageFor>;
