import { SearchX, Speaker } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isItOnly } from '../../domain/account/user';
import {
  DEFAULT_VIEW,
  filterPlayers,
  sortPlayers,
  viewFrom,
  viewParams,
  type BoardView,
} from '../../domain/board/board-view';
import { describeChanges } from '../../domain/board/changes';
import { isSteerable, playerKey, searchTextOf, type Player } from '../../domain/players/player';
import { causeOf, type Failure } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { Account } from '../../services/account/account';
import { Attention } from '../../services/board/attention';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { Button } from '../kit/controls/button';
import { Card, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useQuery } from '../kit/hooks/use-query';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { Notice } from '../kit/states/notice';
import { EmptyState, LoadFailure, Loading } from '../kit/states/states';
import styles from './board.module.css';
import { BoardToolbar } from './board-toolbar';
import { BulkBar } from './bulk-bar';
import { PlayerDetails } from './player-details';
import { PlayerTable } from './player-table';
import { StateFilters } from './state-filters';

/** Changing the address takes longer than filtering does. */
const ADDRESS_LAG_MS = 60;
const SEARCH_PREPARED_AFTER_MS = 100;

export function BoardPage() {
  const fleet = useService(Fleet);
  const { players, failure } = useStream(fleet.state$);
  if (players?.length) return <Board players={players} failure={failure} />;
  if (!players && !failure) return <Loading>Loading your players…</Loading>;
  return (
    <Card>
      {failure ? (
        <LoadFailure
          title="Your players could not be loaded"
          failure={failure}
          onRetry={() => fleet.reload()}
        />
      ) : (
        <EmptyState icon={Speaker} title="No players yet">
          <p>When a player is added to your account, its state shows here.</p>
          <Button onClick={() => fleet.reload()}>Check again</Button>
        </EmptyState>
      )}
    </Card>
  );
}

function Board({ players, failure }: { players: Player[]; failure: Failure | null }) {
  const { unreadable, isCut } = useStream(useService(Fleet).state$);
  const navigate = useNavigate();
  const nowPlaying = useService(NowPlaying);
  const attention = useService(Attention);
  const user = useService(Account).current();
  const changes = useStream(attention.changes$);
  const [params, setParams] = useQuery(ADDRESS_LAG_MS);
  const view = viewFrom(params);
  const changeView = (changes: Partial<BoardView>) =>
    setParams(viewParams({ ...view, ...changes }));
  const [selection, setSelection] = useState<ReadonlySet<string>>(new Set());
  const [explained, setExplained] = useState<Player | null>(null);

  // Done ahead of the first key press, once the rows are on screen.
  useEffect(() => {
    const timer = setTimeout(() => players.forEach(searchTextOf), SEARCH_PREPARED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [players]);

  const { query, filter, sort, descending } = view;
  const sorted = useMemo(() => sortPlayers(players, sort, descending), [players, sort, descending]);
  const shown = useMemo(
    () => filterPlayers(sorted, { query, filter }, changes),
    [sorted, query, filter, changes],
  );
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

  function markSeen() {
    attention.markSeen();
    if (filter === 'changed') changeView({ filter: 'all' });
  }

  return (
    <Stack className={styles.board}>
      <StateFilters
        players={players}
        filter={filter}
        onChange={(to) => changeView({ filter: to })}
      />
      <ListingNotice of={{ rows: players, unreadable, isCut }} noun="player" />
      {failure && (
        <Notice tone="warning" title="This list may be out of date">
          <p>{`${causeOf(failure)} We keep trying.`}</p>
        </Notice>
      )}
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
      <div className={styles.sheet}>
        <BulkBar
          user={steerer}
          shown={shown}
          selected={selected}
          onClear={() => setSelection(new Set())}
        />
        <PlayerTable
          players={shown}
          view={view}
          changes={changes}
          selection={steerer && selection}
          onSelect={setSelection}
          onSort={changeView}
          onOpen={open}
        />
        {!shown.length && (
          <EmptyState icon={SearchX} title="No player matches">
            <Button
              onClick={() => changeView({ query: DEFAULT_VIEW.query, filter: DEFAULT_VIEW.filter })}
            >
              Show all players
            </Button>
          </EmptyState>
        )}
      </div>
      {explained && <PlayerDetails player={explained} onClose={() => setExplained(null)} />}
    </Stack>
  );
}
