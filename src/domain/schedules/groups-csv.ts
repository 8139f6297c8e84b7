import type { SharedGroup } from '../../contract/autopilot/groups';
import { toCsv } from '../board/csv';
import { compareNaturally } from '../shared/text';
import { storesIn, type StoreIndex } from './group-stores';

/** A row for each store of each group. */
export const groupsCsv = (groups: SharedGroup[], index: StoreIndex): string =>
  toCsv([
    ['Group', 'Store number', 'Store name', 'Rooms'],
    ...groups.flatMap((group) => {
      const stores = storesIn(group.players, index).sort((a, b) =>
        compareNaturally(a.name, b.name),
      );
      return stores.length
        ? stores.map(({ name, rooms }) => [group.name, rooms[0]?.storeNumber, name, rooms.length])
        : [[group.name, '', '', 0]];
    }),
  ]);
