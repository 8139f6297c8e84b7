import {
  minutesLabel,
  MUTE_MINUTES,
  roomKey,
  skipsLabel,
  type PassRoom,
} from '../../domain/pass-page/pass-room';
import { timeLabel } from '../../domain/shared/duration';
import { MixEnding } from '../../services/pass-page/mix-ending';
import { Volume } from '../../services/playback/volume';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { BareMixLine } from '../playback/mix-line';
import { Progress } from '../playback/progress';
import { SkipButton } from '../playback/stage';
import stage from '../playback/stage.module.css';
import { VolumeControl } from '../playback/volume-control';
import styles from './pass-page.module.css';

interface Props {
  room: PassRoom;
}

/** Those of now playing's controls that the pass has in this room. */
export function RoomControls({ room }: Props) {
  const { player, may } = room;
  return (
    <>
      <Progress player={player} />
      {may.includes('skip') && (
        <div className={stage.actions}>
          <SkipButton player={player} />
          {skipsLabel(room) && <p className={styles.note}>{skipsLabel(room)}</p>}
        </div>
      )}
      <Sound room={room} />
      {may.includes('mix') && <Mix room={room} />}
      {may.every((action) => action === 'read') && (
        <p className={styles.note}>
          This pass shows what is playing here. To change it, ask your manager.
        </p>
      )}
    </>
  );
}

function Sound({ room: { player, may, mutedUntilMs } }: Props) {
  const volume = useService(Volume);
  const { muted, mayBeMuted, isMuteSending } = useStream(volume.state$) ?? {};
  // A pass cannot undo a mute that a plan or a manager has made.
  const isOthersMute = muted && mutedUntilMs === null;
  const [hasMute, hasSlider] = [may.includes('mute') && !isOthersMute, may.includes('volume')];
  return (
    <>
      {hasSlider && !hasMute && !muted && (
        <p aria-hidden className={styles.label}>
          Volume
        </p>
      )}
      {(hasMute || hasSlider || muted) && <VolumeControl hasMute={hasMute} hasSlider={hasSlider} />}
      {isOthersMute && <p className={styles.note}>If it stays muted, ask your manager.</p>}
      {mayBeMuted && mutedUntilMs !== null && (
        <div className={styles.mute}>
          <p role="status" className={styles.note}>
            {`Mute ends about ${timeLabel(mutedUntilMs, player.receivedAtMs)}`}
          </p>
          {hasMute &&
            MUTE_MINUTES.map((minutes) => (
              <Button
                key={minutes}
                aria-label={`Mute for ${minutesLabel(minutes)}`}
                aria-disabled={isMuteSending}
                onClick={() => volume.setMute({ muted: true, minutes })}
              >
                {minutesLabel(minutes)}
              </Button>
            ))}
        </div>
      )}
    </>
  );
}

function Mix({ room }: Props) {
  const { player, mixUntilMs } = room;
  const ending = useService(MixEnding);
  const isEnding = useStream(ending.pending$, (keys) => keys.includes(roomKey(room)));
  const end = mixUntilMs !== null && `Ends about ${timeLabel(mixUntilMs, player.receivedAtMs)}`;
  return (
    <>
      <BareMixLine player={player} />
      {(isEnding || end) && (
        <div className={styles.mixEnd}>
          <p role="status" className={styles.note}>
            {isEnding ? 'Ending the mix…' : end}
          </p>
          <Button aria-disabled={isEnding} onClick={() => ending.end(player)}>
            End mix
          </Button>
        </div>
      )}
    </>
  );
}
