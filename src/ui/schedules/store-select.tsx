import { useMemo, useState } from 'react';
import { searchPlayers } from '../../domain/board/board-search';
import { playerKey, type Player } from '../../domain/players/player';
import { SearchField, SelectField } from '../kit/controls/field';
import { Stack } from '../kit/controls/layout';
import { listedOf } from './plan-parts';

const MOST_OPTIONS = 100;

interface Props {
  label: string;
  /** The text of an empty choice, where there is one. */
  any?: string;
  players: Player[];
  /** By default, its title. */
  nameOf?: (player: Player) => string;
  value: string;
  onChange: (key: string) => void;
}

/** One of many players. Past a hundred, a search narrows the choices. */
export function StoreSelect({ label, any, players, nameOf, value, onChange }: Props) {
  const [query, setQuery] = useState('');
  const offered = useMemo(() => {
    const found = searchPlayers(players, query).slice(0, MOST_OPTIONS);
    return [...listedOf([value], players).filter((one) => !found.includes(one)), ...found];
  }, [players, query, value]);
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
