import { Copy, QrCode } from 'lucide-react';
import { useCallback, useEffect } from 'react';
import { Link } from 'react-router-dom';
import { seesLastFive, type User } from '../../domain/account/user';
import { isSteerable, playerKey, type Player } from '../../domain/players/player';
import { roomCardsPath } from '../../domain/players/room-paths';
import { trackKey } from '../../domain/players/track';
import type { RoomPlayer } from '../../services/rooms/room-player';
import { ZoneVotes } from '../../services/votes/zone-votes';
import { useMayOpen } from '../account/use-may-open';
import { Button, buttonClass } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useCopy } from '../kit/hooks/use-copy';
import { useLoad } from '../kit/hooks/use-load';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { LastFive } from '../playback/last-five';
import { addressOf } from './room-address';
import styles from './rooms.module.css';

interface Props {
  name: string;
  room: RoomPlayer;
  user: User;
  onClose: () => void;
}

export function RoomDetails({ name, room, user, onClose }: Props) {
  const { player } = useStream(room.state$);
  const mayOpen = useMayOpen();

  return (
    <Dialog title={name} isWide onClose={onClose}>
      {seesLastFive(user) && isSteerable(player) && <RecentTracks room={room} player={player} />}
      {mayOpen('rooms') && <RoomAddress player={player} />}
    </Dialog>
  );
}

function RoomAddress({ player }: { player: Player }) {
  const copy = useCopy();
  const address = addressOf(player);
  return (
    <>
      <TextField
        label="Link to this room"
        hint="Whoever opens it signs in first, and then gets this room."
        readOnly
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <Row>
        <Button icon={Copy} onClick={() => void copy(address, 'link')}>
          Copy link
        </Button>
        <Link to={roomCardsPath({ room: playerKey(player) })} className={buttonClass()}>
          <QrCode />
          QR card
        </Link>
      </Row>
    </>
  );
}

/** The list may lack them, so the player is read by itself while they are shown. */
function RecentTracks({ room, player }: { room: RoomPlayer; player: Player }) {
  const votes = useService(ZoneVotes);
  const load = useLoad(useCallback(() => room.read(), [room]));
  const tracks = load.remote.status === 'ready' && player.lastFive.map(trackKey).join();

  useRunning(room.watched$);
  useEffect(() => void (tracks && votes.read(room.state$.value.player)), [votes, room, tracks]);

  return (
    <Loaded {...load} what="The last five tracks" isBare>
      {() => (
        <div className={styles.recent}>
          <LastFive player={player} isSwitching={false} />
        </div>
      )}
    </Loaded>
  );
}
