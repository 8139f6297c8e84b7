import { X } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { searchTextOf } from '../../domain/players/player';
import type { GroupStore } from '../../domain/schedules/group-stores';
import { matcherFor } from '../../domain/shared/search';
import { compareNaturally, counted } from '../../domain/shared/text';
import { Button, IconButton } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { useFirstOf } from '../kit/hooks/use-first-of';
import { StoreLink } from '../players/store-link';
import styles from './groups.module.css';

const SEARCHED_FROM = 9;

interface Props {
  stores: GroupStore[];
  onRemove?: (store: GroupStore) => void;
}

export function GroupStoreList({ stores, onRemove }: Props) {
  const [query, setQuery] = useState('');
  const list = useRef<HTMLUListElement>(null);
  const sorted = useMemo(
    () => [...stores].sort((a, b) => compareNaturally(a.name, b.name)),
    [stores],
  );
  const found = useMemo(() => {
    if (!query) return sorted;
    const matches = matcherFor(query);
    return sorted.filter(({ rooms }) => rooms.some((room) => matches(searchTextOf(room))));
  }, [sorted, query]);
  const { shown, showMore } = useFirstOf(found, query);

  function remove(store: GroupStore) {
    onRemove?.(store);
    // Its button goes with it.
    list.current?.focus();
  }

  return (
    <>
      {(stores.length >= SEARCHED_FROM || query) && (
        <SearchField
          label="Search its stores"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {query && !found.length && <Muted>None of its stores matches.</Muted>}
      <div className={stores.length ? styles.scroller : undefined}>
        <ul ref={list} aria-label="Stores" className={styles.stores} tabIndex={onRemove ? -1 : 0}>
          {shown.map((store) => (
            <li key={store.key}>
              <span>
                <StoreLink locationId={store.rooms[0]?.locationId ?? null}>{store.name}</StoreLink>
              </span>
              <small>{counted(store.rooms.length, 'room')}</small>
              {onRemove && (
                <IconButton icon={X} label={`Remove ${store.name}`} onClick={() => remove(store)} />
              )}
            </li>
          ))}
        </ul>
        {showMore && (
          <Button variant="link" onClick={showMore}>
            Show more
          </Button>
        )}
      </div>
    </>
  );
}
