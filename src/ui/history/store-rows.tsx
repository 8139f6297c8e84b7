import { Link } from 'react-router-dom';
import type { DayTally, Tally, WeeklyReport } from '../../contract/autopilot/history';
import { historyPath } from '../../domain/history/history-paths';
import {
  coverageOf,
  coverageText,
  MOSTLY_KNOWN,
  outagesText,
  RANKINGS,
  uptimeText,
  type Ranking,
} from '../../domain/history/uptime';
import type { Player } from '../../domain/players/player';
import { namesOf } from '../../domain/shared/form';
import { SelectField } from '../kit/controls/field';
import styles from './history.module.css';
import { Strip } from './uptime-charts';

function noteOn(store: WeeklyReport['worst'][number]): string {
  const { total, isRetired } = store;
  if (!total.lengthS && !isRetired) return 'Closed throughout';
  if (!total.knownS) return isRetired ? 'Pending or shut down' : 'Nothing is known of it';
  return coverageOf(total) < MOSTLY_KNOWN
    ? `${outagesText(store)}, ${coverageText(total)}`
    : outagesText(store);
}

export const UptimeHeadline = ({ total, of }: { total: Tally; of: string }) => (
  <p className={styles.headline}>
    <strong>{uptimeText(total)}</strong> <span>{`uptime ${of}, ${coverageText(total)}`}</span>
  </p>
);

interface Props<Store> {
  stores: Store[];
  players: ReadonlyMap<string, Player>;
  /** What their links keep of the address. */
  kept?: { hours?: string; sharedGroup?: string };
  /** A store's days, for a strip. */
  daysOf?: (store: Store) => DayTally[];
}

/** Each leads to its store's history. */
export function StoreRows<Store extends WeeklyReport['worst'][number]>({
  stores,
  players,
  kept: { hours = '', sharedGroup = '' } = {},
  daysOf,
}: Props<Store>) {
  return (
    <ul className={styles.stores}>
      {stores.map((store) => (
        <li key={store.player}>
          <Link to={historyPath({ player: store.player, hours, sharedGroup })} dir="auto">
            {players.get(store.player)?.title ?? store.player}
          </Link>
          <strong>{uptimeText(store.total)}</strong>
          <small>{noteOn(store)}</small>
          {daysOf && <Strip days={daysOf(store)} className={styles.days} />}
        </li>
      ))}
    </ul>
  );
}

export const RankingSelect = ({
  value,
  onChange,
}: {
  value: Ranking;
  onChange: (ranking: Ranking) => void;
}) => (
  <SelectField
    label="Rank by"
    value={value}
    onChange={({ target }) => onChange(target.value as Ranking)}
  >
    {namesOf(RANKINGS).map((ranking) => (
      <option key={ranking} value={ranking}>
        {RANKINGS[ranking].label}
      </option>
    ))}
  </SelectField>
);
