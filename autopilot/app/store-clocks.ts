import type { Placed } from '../rules/alert-coverage';
import type { StoreClock } from '../rules/store-time';
import type { Storage } from '../storage/storage';

/** Each with its store's zone and hours. `timeZone` is for a store that has none. */
export async function withClocks<Room extends Placed>(
  storage: Storage,
  rooms: Room[],
  timeZone: string,
): Promise<(Room & StoreClock)[]> {
  const times = await storage.hours.of(rooms.map(({ place }) => place));
  return rooms.map((room) => {
    const time = times.get(room.place);
    return { ...room, timeZone: time?.timeZone ?? timeZone, hours: time?.hours };
  });
}
