import type { User } from '../../domain/account/user';
import { obstacleTo } from '../../domain/playback/command';
import { playerKey, type Player } from '../../domain/players/player';
import { heardOn, mayVoteOn } from '../../domain/votes/vote-subject';
import { Notice } from '../kit/states/notice';
import { VoteButtons } from '../votes/vote-buttons';
import { MixLine } from './mix-line';
import { NotThisSong } from './not-this-song';
import { Progress } from './progress';
import { SkipButton, useSkipPhase } from './stage';
import styles from './stage.module.css';
import { VolumeControl } from './volume-control';

interface Props {
  player: Player;
  user: User;
  isSwitching: boolean;
}

/** What the stage offers a user who is signed in. */
export function UserControls({ player, user, isSwitching }: Props) {
  const skipPhase = useSkipPhase(player);
  const { track } = player;
  if (player.shutDown)
    return (
      <Notice
        tone="warning"
        title="This player is shut down. Contact support to have it started again."
      />
    );
  return (
    <>
      <Progress player={player} />
      <div className={styles.actions}>
        {track && mayVoteOn(player, track) && (
          <VoteButtons subject={heardOn(player, track)} className={styles.votes} />
        )}
        <SkipButton player={player} isSwitching={isSwitching} />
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
  );
}
