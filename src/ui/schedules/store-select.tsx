import { useMemo, useState } from 'react';
import { searchPlayers } from '../../domain/board/board-search';
import { playerKey, type Player } from '../../domain/players/player';
import { SearchField, SelectField } from '../kit/controls/field';
import { Stack } from '../kit/controls/layout';
import { inTitleOrder, listedOf } from './plan-parts';

const MOST_OPTIONS = 100;

interface Props {
  label: string;
  /** The text of an empty choice, where there is one. */
  any?: string;
  players: Player[];
  /** The keys of those that are offered before the rest. */
  first?: string[];
  /** By default, its title. */
  nameOf?: (player: Player) => string;
  value: string;
  onChange: (key: string) => void;
}

/** One of many players. Past a hundred, a search narrows the choices. */
export function StoreSelect({ label, any, players, first, nameOf, value, onChange }: Props) {
  const [query, setQuery] = useState('');
  const sorted = useMemo(() => {
    const all = inTitleOrder(players);
    return first ? [...new Set([...listedOf(first, all), ...all])] : all;
  }, [players, first]);
  const offered = useMemo(() => {
    const found = searchPlayers(sorted, query).slice(0, MOST_OPTIONS);
    return [...listedOf([value], sorted).filter((one) => !found.includes(one)), ...found];
  }, [sorted, query, value]);
  return (
    <Stack>
      {players.length > MOST_OPTIONS && (
        <SearchField
          label="Find a store"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      <SelectField label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {any && <option value="">{any}</option>}
        {offered.map((player) => (
          <option key={playerKey(player)} value={playerKey(player)}>
            {nameOf?.(player) ?? player.title}
          </option>
        ))}
      </SelectField>
    </Stack>
  );
}
