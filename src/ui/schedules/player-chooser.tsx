import { ListFilter } from 'lucide-react';
import { useMemo, useState } from 'react';
import { searchPlayers } from '../../domain/board/board-search';
import { passing, type Filters } from '../../domain/board/facets';
import { playerKey, type Player } from '../../domain/players/player';
import { counted, formatNumber } from '../../domain/shared/text';
import { FilterPanel } from '../board/filter-panel';
import { useFacetContext } from '../board/use-facet-context';
import { Button } from '../kit/controls/button';
import { Choice, SearchField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';

const MOST_TICKABLE = 40;

interface Props {
  verb: 'Add' | 'Remove';
  players: Player[];
  onChoose: (players: Player[]) => void;
  onClose: () => void;
}

/** The board's search and filters, in a dialog. All that they leave is chosen, less what is unticked. */
export function PlayerChooser({ verb, players, onChoose, onClose }: Props) {
  const context = useFacetContext(players);
  const [query, setQuery] = useState('');
  const [filters, setFilters] = useState<Filters>({});
  const [hasFilters, setHasFilters] = useState(false);
  const [unticked, setUnticked] = useState<string[]>([]);
  const found = useMemo(() => searchPlayers(players, query), [players, query]);
  const shown = passing(found, filters, context);
  const chosen = shown.filter((player) => !unticked.includes(playerKey(player)));

  function choose() {
    onChoose(chosen);
    onClose();
  }

  return (
    <Dialog title={`${verb} players`} isWide onClose={onClose}>
      <SearchField
        label="Location or store"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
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
          {`${verb} ${counted(chosen.length, 'player')}`}
        </Button>
      </Row>
      {hasFilters && (
        <FilterPanel players={found} filters={filters} context={context} onChange={setFilters} />
      )}
      <div>
        {shown.slice(0, MOST_TICKABLE).map((player) => {
          const key = playerKey(player);
          return (
            <Choice
              key={key}
              type="checkbox"
              label={player.title}
              checked={!unticked.includes(key)}
              onChange={({ target }) =>
                setUnticked(
                  target.checked ? unticked.filter((other) => other !== key) : [...unticked, key],
                )
              }
            />
          );
        })}
        {shown.length > MOST_TICKABLE && (
          <Muted>{`And ${formatNumber(shown.length - MOST_TICKABLE)} more.`}</Muted>
        )}
      </div>
    </Dialog>
  );
}
