import { SkipForward } from 'lucide-react';
import type { User } from '../../domain/account/user';
import { obstacleTo } from '../../domain/playback/command';
import { playerKey, type Player } from '../../domain/players/player';
import { heardOn, mayVoteOn } from '../../domain/votes/vote-subject';
import { Skipping } from '../../services/playback/skipping';
import { IconButton } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { Cover } from '../kit/media/cover';
import { Glow } from '../kit/media/glow';
import { Notice } from '../kit/states/notice';
import { VoteButtons } from '../votes/vote-buttons';
import { MixLine } from './mix-line';
import { NotThisSong } from './not-this-song';
import { Progress } from './progress';
import { SkipStatus } from './skip-status';
import styles from './stage.module.css';
import { VolumeControl } from './volume-control';

/** The current track, and the controls of its player. */
export function Stage({
  player,
  user,
  isSwitching,
}: {
  player: Player;
  user: User;
  isSwitching: boolean;
}) {
  const skipping = useService(Skipping);

  const skipPhase = useStream(skipping.phases$, (phases) => phases.get(playerKey(player)));
  const { track } = player;

  return (
    <div className={styles.stage} data-stage>
      <Glow src={track?.cover} />
      <div className={styles.art}>
        <Cover
          src={track?.cover}
          alt={`Cover of ${track?.album || track?.title}`}
          className={styles.cover}
        />
        <SkipStatus phase={skipPhase} className={styles.overlay} />
      </div>
      <div className={styles.details}>
        <div className={styles.titles}>
          <h2>
            <ClippedText text={track?.title ?? (isSwitching ? 'Loading…' : 'Nothing is playing')} />
          </h2>
          <ClippedText text={track?.artist ?? ''} className={styles.artist} />
          <ClippedText
            text={[track?.album, track?.label].filter(Boolean).join(' · ')}
            className={styles.album}
          />
        </div>
        {player.shutDown ? (
          <Notice
            tone="warning"
            title="This player is shut down. Contact support to have it started again."
          />
        ) : (
          <>
            <Progress player={player} />
            <div className={styles.actions}>
              {track && mayVoteOn(player, track) && (
                <VoteButtons subject={heardOn(player, track)} className={styles.votes} />
              )}
              {player.canSkip && (
                <IconButton
                  icon={SkipForward}
                  label="Skip"
                  data-shortcut="n"
                  variant="primary"
                  aria-disabled={Boolean(skipPhase)}
                  disabled={isSwitching}
                  onClick={() => skipping.skip()}
                />
              )}
              <NotThisSong
                player={player}
                className={styles.notThis}
                aria-disabled={Boolean(skipPhase)}
                disabled={isSwitching}
              />
            </div>
            {!obstacleTo('volume', player, user) && (
              <VolumeControl key={playerKey(player)} hasShortcuts />
            )}
            <MixLine player={player} isSwitching={isSwitching} />
          </>
        )}
      </div>
    </div>
  );
}
