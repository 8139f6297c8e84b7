import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import {
  FACET_NAMES,
  facetLabel,
  facetOptions,
  outsideLabel,
  passing,
  type FacetContext,
  type Filters,
} from '../../domain/board/facets';
import { rangeFrom, rangeParam, USUAL_RANGE } from '../../domain/playback/stored-range';
import { rangeLabel, type VolumeRange } from '../../domain/playback/volume-range';
import type { Player } from '../../domain/players/player';
import { mapFields, namesOf } from '../../domain/shared/form';
import { formatNumber } from '../../domain/shared/text';
import { SelectField } from '../kit/controls/field';
import styles from './filters.module.css';
import { RangeFields } from './range-fields';

interface Props {
  /** Those that the search and the state leave. */
  players: Player[];
  filters: Filters;
  context: FacetContext;
  onChange: (filters: Filters) => void;
  /** A field that goes before the others. */
  first?: ReactElement | null;
}

const withCount = (text: string, count: number) => `${text} (${formatNumber(count)})`;

export function FilterPanel(props: Props) {
  const { players, filters, context, onChange } = props;
  // The rows come first: counting every choice takes longer than filtering does.
  const [countedPlayers, countedUnder] = [useDeferredValue(players), useDeferredValue(filters)];
  const counts = useMemo(
    () => facetOptions(countedPlayers, countedUnder, context),
    [countedPlayers, countedUnder, context],
  );
  return (
    <section aria-label="Filters" className={styles.panel}>
      {props.first}
      {FACET_NAMES.filter((name) => name !== 'group' || context.groupsOf.size || filters.group).map(
        (name) => (
          <SelectField
            key={name}
            label={facetLabel(name)}
            value={filters[name] ?? ''}
            onChange={({ target }) => onChange({ ...filters, [name]: target.value })}
          >
            <option value="">Any</option>
            {counts[name].map(({ value, text, count }) => (
              <option key={value} value={value}>
                {withCount(text, count)}
              </option>
            ))}
          </SelectField>
        ),
      )}
      <VolumeFilter {...props} />
    </section>
  );
}

const SIDES = { volume: 'Within', outside: 'Outside' };

const withVolume = (filters: Filters, side: string, range: VolumeRange): Filters => ({
  ...filters,
  volume: '',
  outside: '',
  [side]: rangeParam(range),
});

function VolumeFilter({ players, filters, context, onChange }: Props) {
  const side = namesOf(SIDES).find((name) => filters[name]);
  const [range, setRange] = useState(() => rangeFrom((side && filters[side]) ?? '') ?? USUAL_RANGE);

  const [countedPlayers, countedUnder] = [useDeferredValue(players), useDeferredValue(filters)];
  const counts = useMemo(
    () =>
      mapFields(
        SIDES,
        (name) => passing(countedPlayers, withVolume(countedUnder, name, range), context).length,
      ),
    [countedPlayers, countedUnder, range, context],
  );

  function changeRange(to: VolumeRange | null) {
    if (!to) return;
    setRange(to);
    if (side) onChange(withVolume(filters, side, to));
  }

  return (
    <>
      <SelectField
        label="Volume range"
        value={side ?? ''}
        onChange={({ target }) => onChange(withVolume(filters, target.value, range))}
      >
        <option value="">Any</option>
        {namesOf(SIDES).map((name) => (
          <option key={name} value={name}>
            {withCount(
              `${SIDES[name]} ${name === 'outside' ? outsideLabel(range, context.limits) : rangeLabel(range)}`,
              counts[name],
            )}
          </option>
        ))}
      </SelectField>
      <RangeFields initial={range} onChange={changeRange} />
    </>
  );
}
