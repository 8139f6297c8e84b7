import { SearchX, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Player } from '../../domain/players/player';
import {
  dateSourceText,
  lacksHours,
  sourceText,
  storesMatching,
  type ChainHours,
  type StoreRow,
} from '../../domain/schedules/hours-table';
import { placeKeyOf } from '../../domain/schedules/planner';
import { counted, formatNumber } from '../../domain/shared/text';
import { ImportListSlot } from '../board/slots';
import { Button } from '../kit/controls/button';
import { Choice, SearchField, SelectField } from '../kit/controls/field';
import { Card, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { useFirstOf } from '../kit/hooks/use-first-of';
import { useQuery } from '../kit/hooks/use-query';
import { Badge } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';
import { StoreLink } from '../players/store-link';
import { EditCell, HoursCells, HoursGrid } from './hours-cells';
import styles from './store-hours.module.css';
import { useHoursWording } from './use-hours-wording';

interface Props {
  chain: ChainHours;
  /** By the stores' keys. It outlasts a search, so that several can add up. */
  selected: ReadonlySet<string>;
  onSelect: (keys: ReadonlySet<string>) => void;
  onEdit: (keys: string[]) => void;
  /** Beside the heading. */
  children?: ReactNode;
}

export function StoresHoursCard({ chain, selected, onSelect, onEdit, children }: Props) {
  const ImportList = useService(ImportListSlot).View;
  const [isPicking, setIsPicking] = useState(false);
  const [query, setQuery] = useQuery();
  const { search = '' } = query;
  const group = chain.groups.find(({ id }) => id === query.group);
  const onlyWithoutHours = query.hours === 'none';
  const matching = useMemo(
    () => storesMatching(chain.stores, { search, group, onlyWithoutHours }),
    [chain, search, group, onlyWithoutHours],
  );
  const { shown, showMore } = useFirstOf(matching, `${search} ${group?.id} ${onlyWithoutHours}`);
  const isSelected = ({ key }: StoreRow) => selected.has(key);
  const chosen = chain.stores.filter(isSelected);
  const chosenHere = matching.filter(isSelected).length;
  const hidden = chosen.length - chosenHere;

  function select(keys: string[], isOn: boolean) {
    const next = new Set(selected);
    for (const key of keys) next[isOn ? 'add' : 'delete'](key);
    onSelect(next);
  }
  const keysOf = (stores: StoreRow[]) => stores.map(({ key }) => key);

  return (
    <Card aria-label="Stores" className={styles.card}>
      <Row className={styles.heading}>
        <h2>Stores</h2>
        {ownText(children)}
      </Row>
      <div className={styles.filters}>
        <SearchField
          label="Store name or number"
          value={search}
          onChange={({ target }) => setQuery({ ...query, search: target.value })}
        />
        {chain.groups.length > 0 && (
          <SelectField
            label="Group"
            className={styles.unlabelled}
            value={group?.id ?? ''}
            onChange={({ target }) => setQuery({ ...query, group: target.value })}
          >
            <option value="">All groups</option>
            {chain.groups.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <Choice
          type="checkbox"
          label={`Without hours (${formatNumber(chain.stores.filter(lacksHours).length)})`}
          checked={onlyWithoutHours}
          onChange={({ target }) => setQuery({ ...query, hours: target.checked ? 'none' : '' })}
        />
      </div>
      <div>
        <div className={styles.bar}>
          <Choice
            type="checkbox"
            label={`Select all ${formatNumber(matching.length)}`}
            disabled={!matching.length}
            checked={chosenHere > 0 && chosenHere === matching.length}
            onChange={({ target }) => select(keysOf(matching), target.checked)}
          />
          <Button variant="link" aria-haspopup="dialog" onClick={() => setIsPicking(true)}>
            Select by number
          </Button>
        </div>
        <p role="status" className="visually-hidden">
          {`${counted(matching.length, 'store')} found`}
        </p>
        {matching.length ? (
          <HoursGrid label="Stores" first="Store">
            {shown.map((store) => (
              <StoreLine
                key={store.key}
                store={store}
                isSelected={isSelected(store)}
                onSelect={(isOn) => select([store.key], isOn)}
                onEdit={() => onEdit([store.key])}
              />
            ))}
          </HoursGrid>
        ) : (
          <EmptyState icon={SearchX} title="No store matches">
            <Button onClick={() => setQuery({ tab: query.tab })}>Show all stores</Button>
          </EmptyState>
        )}
      </div>
      {showMore && (
        <Row>
          <Button onClick={showMore}>
            {`Show more (${formatNumber(matching.length - shown.length)} left)`}
          </Button>
        </Row>
      )}
      {chosen.length > 0 && (
        <Row className={styles.actions}>
          <Button variant="primary" aria-haspopup="dialog" onClick={() => onEdit(keysOf(chosen))}>
            {`Edit ${counted(chosen.length, 'store')}`}
          </Button>
          <Button variant="link" aria-label="Clear selection" onClick={() => onSelect(new Set())}>
            Clear
          </Button>
          {hidden > 0 && <small>{`Includes ${formatNumber(hidden)} not shown`}</small>}
        </Row>
      )}
      {isPicking && (
        <ImportList
          onSelect={(players: Player[]) => select(players.map(placeKeyOf), true)}
          onClose={() => setIsPicking(false)}
        />
      )}
    </Card>
  );
}

function StoreLine(props: {
  store: StoreRow;
  isSelected: boolean;
  onSelect: (isOn: boolean) => void;
  onEdit: () => void;
}) {
  const { store, isSelected, onSelect, onEdit } = props;
  const { name, number, hours, isStore } = store;
  const { fallbackZone } = useHoursWording();
  const note = isStore
    ? number && `Store ${number}`
    : 'Has only a mobile or website player, so the default does not apply';
  return (
    <tr data-selected={isSelected}>
      <th scope="row">
        <div className={styles.pick}>
          <label>
            <input
              type="checkbox"
              aria-label={`Select ${name}`}
              checked={isSelected}
              onChange={({ target }) => onSelect(target.checked)}
            />
          </label>
          <span>
            <StoreLink locationId={store.locationId}>{name}</StoreLink>
          </span>
          {note && note !== name && <small>{note}</small>}
        </div>
      </th>
      <HoursCells
        settings={{ ...hours, timeZone: hours.timeZone ?? fallbackZone }}
        unset={{
          timeZone: null,
          dates: 'None coming',
          week: lacksHours(store) ? (
            <Badge tone="warning" icon={TriangleAlert}>
              No hours
            </Badge>
          ) : (
            'Not set'
          ),
        }}
        notes={{
          timeZone: sourceText(store, hours.timeZoneFrom) || 'Assumed until you set one',
          week: sourceText(store, hours.weekFrom),
          date: (key) => dateSourceText(store, key),
        }}
      />
      <EditCell name={name} onEdit={onEdit} />
    </tr>
  );
}
