import { outageAgeOf } from '../../domain/board/outage';
import { playerState, type Player } from '../../domain/players/player';
import { StateBadge } from '../players/state-badge';
import styles from './outage-badge.module.css';

/** A player's state, in a look that darkens as an outage grows. */
export const OutageBadge = ({ player }: { player: Player }) => (
  <span className={styles.outage} data-outage={outageAgeOf(player)}>
    <StateBadge state={playerState(player)} />
  </span>
);
