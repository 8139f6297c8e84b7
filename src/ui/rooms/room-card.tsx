import { Ellipsis, SkipForward } from 'lucide-react';
import { memo, useEffect, useRef, useState } from 'react';
import type { User } from '../../domain/account/user';
import { checkInOf } from '../../domain/board/board-view';
import { obstacleTo } from '../../domain/playback/command';
import {
  isInstalled,
  isSteerable,
  playerKey,
  playerState,
  type Player,
} from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { Skipping } from '../../services/playback/skipping';
import type { RoomPlayer } from '../../services/rooms/room-player';
import { OutageBadge } from '../board/outage-badge';
import { StateAdvice, SupportAbout } from '../board/state-advice';
import { IconButton } from '../kit/controls/button';
import { classNames, Muted } from '../kit/controls/layout';
import { drawAttention } from '../kit/form/use-form';
import { ServicesContext, useService } from '../kit/hooks/services';
import { useNow } from '../kit/hooks/use-now';
import { useStream } from '../kit/hooks/use-stream';
import { Cover } from '../kit/media/cover';
import { Glow } from '../kit/media/glow';
import { Notice } from '../kit/states/notice';
import { MixDialogHost, MixLine } from '../playback/mix-line';
import { NotThisSong } from '../playback/not-this-song';
import { Progress } from '../playback/progress';
import { PlayerNoteSlot } from '../playback/slots';
import { SkipStatus } from '../playback/skip-status';
import { VolumeControl } from '../playback/volume-control';
import { TrackLine } from '../votes/track-line';
import styles from './room-card.module.css';
import { RoomDetails } from './room-details';
import { RoomServices } from './room-services';

interface Props {
  name: string;
  room: RoomPlayer;
  user: User;
  /** The address names this room. */
  isLinked: boolean;
  /** Drawn as Now playing is, with its cover leading. */
  isLarge: boolean;
}

/** Follows its own player, so that news of one room draws no other again. */
export const RoomCard = memo(function RoomCard({ name, room, user, isLinked, isLarge }: Props) {
  const { player, failure } = useStream(room.state$);
  const [hasDetails, setHasDetails] = useState(false);
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (isLinked && drawAttention(card.current)), [isLinked]);
  const state = playerState(player);
  const Note = useService(PlayerNoteSlot).View;

  return (
    <ServicesContext value={useService(RoomServices).of(room)}>
      <section
        ref={card}
        aria-label={name}
        aria-current={isLinked}
        tabIndex={-1}
        className={classNames(styles.room, isLarge && styles.large)}
      >
        {/* The dialogs stay outside it, so that they keep the page's colours. */}
        <div className={styles.face} data-stage={isLarge || undefined}>
          {isLarge && isSteerable(player) && <Glow src={player.track?.cover} />}
          <header>
            <h2 dir="auto">{name}</h2>
            {state !== 'online' && <OutageBadge player={player} />}
            {isSteerable(player) && <NotThisSong player={player} className={styles.notThis} />}
            <IconButton
              icon={Ellipsis}
              label={`More about ${name}`}
              aria-haspopup="dialog"
              onClick={() => setHasDetails(true)}
            />
          </header>
          {failure && (
            <Notice tone="warning" title={`This room may be out of date. ${causeOf(failure)}`} />
          )}
          {isSteerable(player) ? (
            <Controls player={player} user={user} isLarge={isLarge} />
          ) : (
            <Unreachable player={player} />
          )}
        </div>
        {Note && <Note player={player} />}
        <MixDialogHost />
        {hasDetails && (
          <RoomDetails name={name} room={room} user={user} onClose={() => setHasDetails(false)} />
        )}
      </section>
    </ServicesContext>
  );
});

function Controls({ player, user, isLarge }: { player: Player; user: User; isLarge: boolean }) {
  const skipping = useService(Skipping);
  const skipPhase = useStream(skipping.phases$, (phases) => phases.get(playerKey(player)));
  const { track } = player;
  return (
    <>
      <div className={styles.track}>
        {isLarge ? (
          <LargeTrack player={player} />
        ) : track ? (
          <TrackLine track={track} />
        ) : (
          <Muted>Nothing is playing</Muted>
        )}
        {player.canSkip && (
          <IconButton
            icon={SkipForward}
            label="Skip"
            variant="primary"
            aria-disabled={Boolean(skipPhase)}
            onClick={() => skipping.skip()}
          />
        )}
        <SkipStatus phase={skipPhase} className={styles.skipping} />
      </div>
      {!obstacleTo('volume', player, user) && <VolumeControl />}
      {!isInstalled(player.typeId) && (
        <Muted className={styles.limits}>
          {`This room plays on a phone, a tablet or in a browser, so its volume is set there.${player.canSkip ? '' : ' Tracks cannot be skipped from here.'} Plans for every store leave it out.`}
        </Muted>
      )}
      <MixLine player={player} />
    </>
  );
}

function LargeTrack({ player }: { player: Player }) {
  const { track } = player;
  return (
    <div className={styles.largeTrack}>
      <Cover src={track?.cover} className={styles.cover} />
      <div>
        <strong dir="auto">{track?.title ?? 'Nothing is playing'}</strong>
        <p dir="auto">{track?.artist}</p>
        <Progress player={player} />
      </div>
    </div>
  );
}

function Unreachable({ player }: { player: Player }) {
  const nowMs = useNow(30_000);
  return (
    <div className={styles.advice}>
      {playerState(player) === 'offline' && (
        <strong>
          {player.lastCheckin === null
            ? 'It has never checked in'
            : `Last heard from ${checkInOf(player, nowMs)}`}
        </strong>
      )}
      <StateAdvice player={player} />
      <SupportAbout player={player} />
    </div>
  );
}
