import { MOST_STORES_AT_ONCE, type OwnedStore } from '../../domain/franchise/payment-update';
import { formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Choice, SearchField, SelectField } from '../kit/controls/field';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useLocationSearch } from '../payment/use-location-search';
import styles from './forms.module.css';

interface Selection {
  stores: OwnedStore[];
  selected: ReadonlySet<string>;
  /** Those whose payment method has been saved already. */
  done: ReadonlySet<string>;
  onChange: (selected: ReadonlySet<string>) => void;
}

/** Splits more stores than one submission can carry into runs that it can. */
function BatchPicker({ stores, selected, done, onChange }: Selection) {
  const batches = Array.from(
    { length: Math.ceil(stores.length / MOST_STORES_AT_ONCE) },
    (_, index) => stores.slice(index * MOST_STORES_AT_ONCE, (index + 1) * MOST_STORES_AT_ONCE),
  );
  const chosen = batches.findIndex(
    (batch) => batch.length === selected.size && batch.every(({ id }) => selected.has(id)),
  );
  return (
    <SelectField
      label="Select a batch"
      hint={`One submission covers up to ${MOST_STORES_AT_ONCE} stores.`}
      value={chosen}
      onChange={({ target }) =>
        onChange(new Set(batches[Number(target.value)]?.map(({ id }) => id)))
      }
    >
      <option value={-1}>None</option>
      {batches.map((batch, index) => (
        <option
          key={index}
          value={index}
        >{`${index + 1} of ${batches.length}: ${batch[0]?.name} to ${batch.at(-1)?.name}${batch.every(({ id }) => done.has(id)) ? ' (done)' : ''}`}</option>
      ))}
    </SelectField>
  );
}

export function StoreChecklist({
  stores,
  selected,
  done,
  onChange,
  id,
  error,
}: Selection & { id: string; error?: string }) {
  const { matches, shown, isWorthSearching, showMore, searchProps } = useLocationSearch(stores);
  const selectedCount = stores.filter((store) => selected.has(store.id)).length;

  function select(rows: OwnedStore[], isSelected: boolean) {
    const next = new Set(selected);
    rows.forEach((row) => (isSelected ? next.add(row.id) : next.delete(row.id)));
    onChange(next);
  }

  return (
    <Card role="group" aria-labelledby={`${id}-heading`}>
      <div className={styles.heading}>
        <h2 id={`${id}-heading`}>Stores</h2>
        <Muted>Choose the ones that this payment method is for.</Muted>
      </div>
      {isWorthSearching && <SearchField {...searchProps} />}
      {matches.length > MOST_STORES_AT_ONCE && (
        <BatchPicker done={done} stores={matches} selected={selected} onChange={onChange} />
      )}
      <Row className={styles.selectAll}>
        <Choice
          id={id}
          type="checkbox"
          label={matches.length < stores.length ? 'Select all matches' : 'Select all'}
          aria-describedby={error && `${id}-error`}
          checked={matches.length > 0 && matches.every((store) => selected.has(store.id))}
          onChange={({ target }) => select(matches, target.checked)}
        />
        <Muted role="status">{`${formatNumber(selectedCount)} of ${formatNumber(stores.length)} selected`}</Muted>
      </Row>
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
      <div className={styles.stores}>
        {shown.map((store) => (
          <Choice
            key={store.id}
            type="checkbox"
            label={done.has(store.id) ? `${store.name} (done)` : store.name}
            checked={selected.has(store.id)}
            onChange={({ target }) => select([store], target.checked)}
          />
        ))}
        {!shown.length && <Muted>No store matches your search.</Muted>}
        {showMore && (
          <Button variant="link" onClick={showMore}>
            Show more
          </Button>
        )}
      </div>
    </Card>
  );
}
