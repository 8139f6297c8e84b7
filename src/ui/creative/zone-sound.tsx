import { ListMusic } from 'lucide-react';
import { mixLabel } from '../../domain/playback/mix';
import { isSteerable, playerState } from '../../domain/players/player';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { Glow } from '../kit/media/glow';
import { noPlayerText } from '../locations/no-player-text';
import { StateBadge } from '../players/state-badge';
import { TrackLine } from '../votes/track-line';
import styles from './creative.module.css';
import type { PlacedZone } from './zones';

/** What a zone's player is playing now, from the list that every page has. */
export function ZoneSound({ zone }: { zone: PlacedZone }) {
  const noPlayer = useStream(useService(Fleet).state$, noPlayerText);
  const player = zone.players.find(isSteerable) ?? zone.players[0];
  if (!player || !isSteerable(player)) {
    return (
      <div className={styles.silence}>
        {player ? <StateBadge state={playerState(player)} /> : <span>{noPlayer}</span>}
      </div>
    );
  }
  const { track } = player;
  return (
    <div className={styles.sound} data-stage>
      <Glow src={track?.cover} />
      {track ? <TrackLine track={track} /> : <p>Nothing is playing</p>}
      <p className={styles.mix}>
        <ListMusic />
        <ClippedText text={mixLabel(player)} />
      </p>
    </div>
  );
}
