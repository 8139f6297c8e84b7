import { roomKey, type PassRoom } from '../../domain/pass-page/pass-room';
import { groupBy } from '../../domain/shared/group-by';
import { ChosenRoom } from '../../services/pass-page/chosen-room';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import styles from './pass-page.module.css';

/** More would take a third row on a small phone. */
const MOST_BUTTONS = 6;

/** A button for each room of one store, or else the phone's own list. */
export function RoomChoice({ rooms, current }: { rooms: PassRoom[]; current: PassRoom }) {
  const chosen = useService(ChosenRoom);
  if (rooms.length < 2) return null;
  const byStore = groupBy(rooms, ({ store }) => store);
  const hasButtons = rooms.length <= MOST_BUTTONS && byStore.size === 1;
  return (
    <div role="group" aria-label="Rooms" className={styles.rooms}>
      {hasButtons ? (
        rooms.map((room) => (
          <Button
            key={roomKey(room)}
            aria-pressed={room === current}
            onClick={() => chosen.choose(roomKey(room))}
          >
            <bdi>{room.name}</bdi>
          </Button>
        ))
      ) : (
        <select
          aria-label="Player"
          value={roomKey(current)}
          onChange={({ target }) => chosen.choose(target.value)}
        >
          {[...byStore].map(([store, here]) => (
            <optgroup key={store} label={store}>
              {here.map((room) => (
                <option key={roomKey(room)} value={roomKey(room)}>
                  {room.name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </div>
  );
}
