import type { WeeklyReport } from '../../contract/autopilot/history';
import type { Player } from '../../domain/players/player';
import { counted } from '../../domain/shared/text';
import styles from './history.module.css';
import { RoomName } from './room-name';

interface Props {
  offPlan: WeeklyReport['offPlan'];
  players: ReadonlyMap<string, Player>;
}

export function OffPlanCounts({ offPlan: { playerCount, worst }, players }: Props) {
  if (!playerCount) return <p>No room was off plan.</p>;
  return (
    <>
      <p>{`${counted(playerCount, 'room')} went off plan${playerCount > worst.length ? ', these most often' : ''}.`}</p>
      <ul className={styles.stores}>
        {worst.map(({ player, times }) => (
          <li key={player}>
            <RoomName player={players.get(player)} />
            <span>{counted(times, 'time')}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
