import { ListFilter } from 'lucide-react';
import { useMemo, useState } from 'react';
import { namedBy, searchPlayers } from '../../domain/board/board-search';
import { passing, type Filters } from '../../domain/board/facets';
import { playerKey, type Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { placeKeyOf } from '../../domain/schedules/planner';
import { groupBy } from '../../domain/shared/group-by';
import { counted, formatNumber } from '../../domain/shared/text';
import { FilterPanel } from '../board/filter-panel';
import { useFacetContext } from '../board/use-facet-context';
import { Button } from '../kit/controls/button';
import { Choice, SearchField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { inTitleOrder } from './plan-parts';

const MOST_TICKABLE = 40;
const NO_TICKS: ReadonlyMap<string, boolean> = new Map();

interface Props {
  verb: 'Add' | 'Remove';
  /** A store is one choice, which stands for its rooms that were found. */
  unit?: 'room' | 'store';
  players: Player[];
  onChoose: (players: Player[]) => void;
  onClose: () => void;
}

/** The board's search and filters, in a dialog. What the search names starts ticked, and a loose match does not. */
export function PlayerChooser({ verb, unit = 'room', players, onChoose, onClose }: Props) {
  const context = useFacetContext(players);
  const [query, setQuery] = useState('');
  const [filters, setFilters] = useState<Filters>({});
  const [hasFilters, setHasFilters] = useState(false);
  const [ticks, setTicks] = useState(NO_TICKS);
  const sorted = useMemo(() => inTitleOrder(players), [players]);
  const { found, named } = useMemo(() => {
    const all = searchPlayers(sorted, query);
    const named = new Set(unit === 'store' && !query.trim() ? [] : namedBy(all, query));
    return { named, found: [...new Set([...named, ...all])] };
  }, [sorted, query, unit]);
  const shown = passing(found, filters, context);
  const isTicked = (player: Player) => ticks.get(playerKey(player)) ?? named.has(player);
  const chosen = shown.filter(isTicked);
  const choices = [...groupBy(shown, unit === 'store' ? placeKeyOf : playerKey)];
  const nameOf = (player: Player) => (unit === 'store' ? storeNameOf(player) : player.title);
  const countTicked = (some: typeof choices) =>
    some.filter(([, rooms]) => rooms.some(isTicked)).length;
  const ticked = countTicked(choices);
  const unseen = choices.slice(MOST_TICKABLE);

  const tick = (some: Player[], isOn: boolean) =>
    setTicks(new Map([...ticks, ...some.map((player) => [playerKey(player), isOn] as const)]));

  function search(text: string) {
    setQuery(text);
    setTicks(NO_TICKS);
  }

  function choose() {
    onChoose(chosen);
    onClose();
  }

  return (
    <Dialog title={`${verb} ${unit}s`} isWide onClose={onClose}>
      <SearchField
        label="Store or room"
        value={query}
        onChange={({ target }) => search(target.value)}
      />
      <Row>
        <Button
          icon={ListFilter}
          aria-expanded={hasFilters}
          onClick={() => setHasFilters(!hasFilters)}
        >
          Groups and filters
        </Button>
        <Button variant="primary" disabled={!chosen.length} onClick={choose}>
          {`${verb} ${counted(ticked, unit)}`}
        </Button>
      </Row>
      {hasFilters && (
        <FilterPanel players={found} filters={filters} context={context} onChange={setFilters} />
      )}
      <div>
        {choices.length > 1 && (
          <Choice
            type="checkbox"
            label={`Select all ${formatNumber(choices.length)} found`}
            checked={ticked === choices.length}
            onChange={({ target }) => tick(shown, target.checked)}
          />
        )}
        {choices.slice(0, MOST_TICKABLE).map(([key, rooms]) => (
          <Choice
            key={key}
            type="checkbox"
            label={rooms[0] ? nameOf(rooms[0]) : ''}
            checked={rooms.some(isTicked)}
            onChange={({ target }) => tick(rooms, target.checked)}
          />
        ))}
        {unseen.length > 0 && (
          <Muted>{`And ${formatNumber(unseen.length)} more, with ${formatNumber(countTicked(unseen))} of them ticked.`}</Muted>
        )}
      </div>
    </Dialog>
  );
}
