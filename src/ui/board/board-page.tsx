import { SearchX } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isItOnly } from '../../domain/account/user';
import {
  DEFAULT_VIEW,
  filterPlayers,
  isKnownFilter,
  sortPlayers,
  viewFrom,
  viewParams,
  type BoardView,
} from '../../domain/board/board-view';
import { changesOf, describeChanges } from '../../domain/board/changes';
import { passing } from '../../domain/board/facets';
import { isSteerable, playerKey, searchTextOf, type Player } from '../../domain/players/player';
import { pathTo } from '../../domain/shared/paths';
import { Account } from '../../services/account/account';
import { Attention } from '../../services/board/attention';
import { NowPlaying } from '../../services/players/now-playing';
import { Button } from '../kit/controls/button';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';
import { BoardToolbar } from './board-toolbar';
import { BoardTools } from './board-tools';
import styles from './board.module.css';
import { BulkBar } from './bulk-bar';
import { ImportListSlot } from './slots';
import { PlayerDetails } from './player-details';
import { PlayerTable } from './player-table';
import { StateFilters } from './state-filters';
import { useFacetContext } from './use-facet-context';
import { useSelection } from './use-selection';
import { useSharedGroup } from './use-shared-group';
import { FleetNotices, WithFleet } from './with-fleet';

/** Changing the address takes longer than filtering does. */
const ADDRESS_LAG_MS = 60;
const SEARCH_PREPARED_AFTER_MS = 100;

export const BoardPage = () => <WithFleet>{(all) => <Board all={all} />}</WithFleet>;

function Board({ all }: { all: Player[] }) {
  const ImportList = useService(ImportListSlot).View;
  const navigate = useNavigate();
  const nowPlaying = useService(NowPlaying);
  const attention = useService(Attention);
  const user = useService(Account).current();
  const allChanges = useStream(attention.changes$);
  const [params, setParams] = useQuery(ADDRESS_LAG_MS);
  const view = useMemo(() => viewFrom(params), [params]);
  const changeView = (changes: Partial<BoardView>) =>
    setParams(viewParams({ ...view, ...changes }));
  const group = useSharedGroup(all, view.sharedGroup, (sharedGroup) => changeView({ sharedGroup }));
  const { players } = group;
  const changes = useMemo(
    () => (view.sharedGroup ? changesOf(allChanges, group.keys ?? new Set()) : allChanges),
    [allChanges, view.sharedGroup, group.keys],
  );
  const {
    keys: selection,
    isNarrowed,
    select,
    widen,
  } = useSelection(view.filters.group, view.sharedGroup);
  const [isImporting, setIsImporting] = useState(false);
  const [explained, setExplained] = useState<Player | null>(null);

  // Done ahead of the first key press, once the rows are on screen.
  useEffect(() => {
    const timer = setTimeout(() => players.forEach(searchTextOf), SEARCH_PREPARED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [players]);

  const { query, filter, filters, sort, descending } = view;
  const context = useFacetContext(all);
  const sorted = useMemo(() => sortPlayers(players, sort, descending), [players, sort, descending]);
  const found = useMemo(
    () => filterPlayers(sorted, { query, filter }, changes),
    [sorted, query, filter, changes],
  );
  const only = isNarrowed ? selection : null;
  const shown = useMemo(() => {
    const passed = passing(found, filters, context);
    return only ? passed.filter((player) => only.has(playerKey(player))) : passed;
  }, [found, filters, context, only]);
  const selected = useMemo(
    () => (selection.size ? sorted.filter((player) => selection.has(playerKey(player))) : []),
    [sorted, selection],
  );
  const steerer = user && !isItOnly(user) ? user : null;

  function open(player: Player) {
    if (!steerer || !isSteerable(player)) return setExplained(player);
    nowPlaying.select(player);
    void navigate(pathTo('home'));
  }

  function showAll(sharedGroup?: string) {
    changeView({ ...DEFAULT_VIEW, sharedGroup, sort, descending });
    widen();
  }

  function selectImported(imported: Player[]) {
    showAll();
    select(new Set(imported.map(playerKey)), true);
  }

  function markSeen() {
    attention.markSeen(group.keys);
    if (filter === 'changed') changeView({ filter: 'all' });
  }

  return (
    <Stack className={styles.board}>
      {group.notice}
      {group.isKnown && (
        <StateFilters
          players={players}
          filter={filter}
          onChange={(to) => changeView({ filter: to })}
        />
      )}
      <FleetNotices />
      <div aria-live="polite" className={styles.news}>
        {changes.size > 0 && (
          <Notice role={undefined} title={`Since you last looked, ${describeChanges(changes)}.`}>
            <Row>
              <Button
                variant="link"
                aria-pressed={filter === 'changed'}
                onClick={() => changeView({ filter: filter === 'changed' ? 'all' : 'changed' })}
              >
                Show only these
              </Button>
              <Button variant="link" onClick={markSeen}>
                Mark as seen
              </Button>
            </Row>
          </Notice>
        )}
      </div>
      <BoardToolbar view={view} shown={shown} onChange={changeView} />
      <BoardTools
        players={found}
        filters={filters}
        context={context}
        first={group.picker}
        onChange={(to) => changeView({ filters: to })}
        selected={selected}
        onWiden={only ? widen : undefined}
        unknownState={isKnownFilter(filter) ? undefined : filter}
        onAnyState={() => changeView({ filter: 'all' })}
        onImport={steerer ? () => setIsImporting(true) : undefined}
      />
      {group.isKnown && (
        <div className={styles.sheet}>
          <BulkBar
            user={steerer}
            shown={shown}
            selected={selected}
            onClear={() => select(new Set())}
          />
          <PlayerTable
            players={shown}
            view={view}
            changes={changes}
            selection={steerer && selection}
            onSelect={(keys) => select(keys)}
            onSort={changeView}
            onOpen={open}
          />
          {!shown.length && (
            <EmptyState icon={SearchX} title="No player matches">
              <Button onClick={() => showAll(view.sharedGroup)}>
                {view.sharedGroup ? 'Show the whole group' : 'Show all players'}
              </Button>
            </EmptyState>
          )}
        </div>
      )}
      {isImporting && (
        <ImportList onSelect={selectImported} onClose={() => setIsImporting(false)} />
      )}
      {explained && <PlayerDetails player={explained} onClose={() => setExplained(null)} />}
    </Stack>
  );
}
