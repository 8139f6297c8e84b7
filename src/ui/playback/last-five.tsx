import type { Player } from '../../domain/players/player';
import { timeLabel } from '../../domain/shared/duration';
import { heardOn, mayVoteOn } from '../../domain/votes/vote-subject';
import { Card, Muted } from '../kit/controls/layout';
import { TrackLine } from '../votes/track-line';
import { VoteButtons } from '../votes/vote-buttons';
import styles from './home-page.module.css';

export function LastFive({ player, isSwitching }: { player: Player; isSwitching: boolean }) {
  return (
    <Card aria-label="Last five tracks" className={styles.recent}>
      <h2>Last five tracks</h2>
      {player.lastFive.length ? (
        <ol className={styles.tracks}>
          {player.lastFive.map((track, index) => (
            <li key={`${track.code}/${index}`}>
              <TrackLine
                track={track}
                when={
                  track.startedAtS
                    ? timeLabel(track.startedAtS * 1000, player.reportedAtS * 1000)
                    : ''
                }
              />
              {mayVoteOn(player, track) && <VoteButtons subject={heardOn(player, track)} inList />}
            </li>
          ))}
        </ol>
      ) : (
        <Muted>{isSwitching ? 'Loading…' : 'This player has reported no earlier tracks.'}</Muted>
      )}
    </Card>
  );
}
