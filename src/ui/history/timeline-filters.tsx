import { useMemo } from 'react';
import { dayAfter } from '../../domain/history/days';
import type { TimelineFilter } from '../../domain/history/timeline';
import { TIMELINE_KINDS } from '../../domain/history/timeline-kinds';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf, storeNameOf } from '../../domain/players/room-name';
import { placeKeyOf } from '../../domain/schedules/planner';
import { groupBy } from '../../domain/shared/group-by';
import { SelectField, TextField } from '../kit/controls/field';
import { StoreSelect } from '../schedules/store-select';
import history from './history.module.css';
import type { TabProps } from './tab-props';
import styles from './timeline.module.css';

interface Props extends TabProps {
  filter: TimelineFilter;
  /** Those of the chosen store. */
  rooms: Player[];
  today: string;
}

export function TimelineFilters({ players, query, filter, rooms, today, onChange }: Props) {
  // Each store is offered by one of its rooms.
  const stores = useMemo(
    () => [...groupBy(players, placeKeyOf).values()].flatMap((some) => some.slice(0, 1)),
    [players],
  );
  const [first] = rooms;
  const location = first ? placeKeyOf(first) : '';
  const days = { 'Any day': '', Today: today, Yesterday: dayAfter(today, -1) };
  function chooseStore(key: string) {
    const store = stores.find((one) => playerKey(one) === key);
    onChange({ location: store && placeKeyOf(store), player: '' });
  }
  return (
    <div className={styles.filters}>
      <StoreSelect
        label="Store"
        any="All stores"
        players={stores}
        nameOf={storeNameOf}
        value={first ? playerKey(first) : ''}
        onChange={chooseStore}
      />
      {rooms.length > 1 && (
        <SelectField
          label="Room"
          value={filter.player ?? ''}
          onChange={({ target }) => onChange({ location, player: target.value })}
        >
          <option value="">All rooms</option>
          {rooms.map((room) => (
            <option key={playerKey(room)} value={playerKey(room)}>
              {roomNameOf(room)}
            </option>
          ))}
        </SelectField>
      )}
      <SelectField
        label="Show"
        value={filter.kind ?? ''}
        onChange={({ target }) => onChange({ kind: target.value })}
      >
        <option value="">Everything</option>
        {Object.entries(TIMELINE_KINDS).map(([kind, label]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Day"
        type="date"
        value={query.day ?? ''}
        max={today}
        onChange={({ target }) => onChange({ day: target.value })}
      />
      <div role="group" aria-label="Which day" className={history.choice}>
        {Object.entries(days).map(([label, day]) => (
          <button
            key={label}
            type="button"
            aria-pressed={day === (filter.day ?? '')}
            onClick={() => onChange({ day })}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
