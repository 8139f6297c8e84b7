import { useState } from 'react';
import type { OffPlanRoom } from '../../contract/autopilot/off-plan';
import { obstacleTo } from '../../domain/playback/command';
import { playerKey, type Player } from '../../domain/players/player';
import { offPlanText } from '../../domain/schedules/off-plan';
import { actionText, hasComeRight, roomKey } from '../../domain/schedules/put-right';
import { zonedLabel } from '../../domain/schedules/wording';
import { Config } from '../../domain/shared/config';
import { mayHaveArrived } from '../../domain/shared/failure';
import { groupBy } from '../../domain/shared/group-by';
import { formatNumber } from '../../domain/shared/text';
import { Account } from '../../services/account/account';
import { Commands } from '../../services/playback/commands';
import { Fleet } from '../../services/players/fleet';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { RoomFixes } from '../../services/schedules/room-fixes';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useNow } from '../kit/hooks/use-now';
import { useStream } from '../kit/hooks/use-stream';
import { FailureNotice } from '../kit/states/notice';
import { StoreLink } from '../players/store-link';
import { useByKey } from '../players/use-by-key';
import styles from './wrong-rooms.module.css';

const AT_FIRST = 3;
const MORE = 50;
const NOBODY: Player[] = [];

interface WrongRoom {
  room: OffPlanRoom;
  /** Absent while the list lacks it. */
  player?: Player;
}

/** Those that no report has shown right since: first the ones `near`, then the muted or loud. */
export function useWrongRooms(rooms: OffPlanRoom[], near = NOBODY): WrongRoom[] {
  const { volumeTables } = useService(Config);
  const nowMs = useNow(30_000);
  const byKey = useByKey(
    useStream(useService(Fleet).state$, ({ players }) => (rooms.length && players) || NOBODY),
  );
  const nearKeys = new Set(near.map(playerKey));
  const rank = ({ player, isMutedOrLoud }: OffPlanRoom) =>
    2 * Number(nearKeys.has(player)) + Number(isMutedOrLoud);
  const ranked = rooms
    .map((room) => ({ room, player: byKey.get(room.player) }))
    .filter(({ room, player }) => !player || !hasComeRight(room, player, volumeTables, nowMs))
    .sort((a, b) => rank(b.room) - rank(a.room));
  // One room's three settings must not push the other rooms out of sight.
  const byRoom = [...groupBy(ranked, ({ room }) => room.player).values()];
  return [...byRoom.flatMap((own) => own.slice(0, 1)), ...byRoom.flatMap((own) => own.slice(1))];
}

export function WrongRooms({ rooms }: { rooms: WrongRoom[] }) {
  const [count, setCount] = useState(AT_FIRST);
  if (!rooms.length) return null;
  return (
    <>
      <ul className={styles.rooms}>
        {rooms.slice(0, count).map((wrong) => (
          <RoomRow key={roomKey(wrong.room)} {...wrong} />
        ))}
      </ul>
      {rooms.length > count && (
        <Button variant="link" onClick={() => setCount(count + MORE)}>
          {`Show more (${formatNumber(rooms.length - count)} left)`}
        </Button>
      )}
    </>
  );
}

function RoomRow({ room, player }: WrongRoom) {
  const [link, user] = [useService(AutopilotLink), useService(Account).current()];
  const title = player?.title ?? room.title;
  const text = offPlanText(room, (ms) => zonedLabel(ms, room.timeZone, link.now()));
  return (
    <li>
      <p>
        <strong>
          <StoreLink locationId={player?.locationId ?? null}>{title}</StoreLink>
        </strong>
        <span>{` ${text}.`}</span>
        {room.reason && <small>{room.reason}</small>}
      </p>
      {player && user && !obstacleTo(room.kind, player, user) && (
        <FixButton room={room} player={player} />
      )}
    </li>
  );
}

function FixButton({ room, player }: Required<WrongRoom>) {
  const [fixes, commands] = [useService(RoomFixes), useService(Commands)];
  const { run, isBusy, failure } = useAction(`${player.title} may not have changed`);
  const isAwaited = useStream(commands.pending$, () => !!commands.accepted(room.kind, player));
  return (
    <>
      {isAwaited && <span>Sent. Waiting for the player…</span>}
      <Button
        isBusy={isBusy}
        aria-label={`${actionText(room)}: ${player.title}`}
        onClick={() => run(() => fixes.send(room, player))}
      >
        {actionText(room)}
      </Button>
      <FailureNotice
        title={
          failure && mayHaveArrived(failure)
            ? 'We cannot tell whether this arrived'
            : 'It was not sent'
        }
        failure={failure}
      />
    </>
  );
}
