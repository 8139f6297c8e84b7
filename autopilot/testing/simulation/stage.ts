import type { Storage } from '../../storage/storage';
import { Api } from './api';
import { Host } from './host';
import { Ledger } from './ledger';
import { Oracle } from './oracle';
import { PassOracle } from './pass-oracle';
import { Room } from './room';
import type { Scenario } from './scenario';
import { World } from './world';

/** All that takes part in one simulation. */
export function stageFor({ rooms: given, people }: Scenario, storage: Storage) {
  const world = new World();
  const rooms = given.map((room, index) => new Room(world, index, room));
  const ledger = new Ledger(rooms);
  const oracle = new Oracle(world, rooms, ledger);
  const passOracle = new PassOracle(world, rooms, ledger, oracle);
  const api = new Api(world, rooms, oracle, passOracle);
  const host = new Host(world, api, storage, people.length > 1);
  return { world, rooms, ledger, oracle, passOracle, api, host, people };
}

export type Stage = ReturnType<typeof stageFor>;
