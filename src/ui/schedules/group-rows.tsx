import { Trash2, Users } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import type { SharedGroup } from '../../contract/autopilot/groups';
import { boardPath } from '../../domain/board/board-view';
import type { Player } from '../../domain/players/player';
import { storeIndexOf, storesIn } from '../../domain/schedules/group-stores';
import { groupsCsv } from '../../domain/schedules/groups-csv';
import { matcherFor, searchable } from '../../domain/shared/search';
import { counted } from '../../domain/shared/text';
import { Button, IconButton } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { SearchField } from '../kit/controls/field';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useFirstOf } from '../kit/hooks/use-first-of';
import { dotted } from '../kit/list/tiles';
import { EmptyState } from '../kit/states/states';
import styles from './groups.module.css';
import { StoreLinks } from './store-links';

const SEARCHED_FROM = 9;
const MOST_NAMED = 3;

export type GroupAction = 'view' | 'edit' | 'delete';

interface Props {
  groups: SharedGroup[];
  players: Player[];
  onOpen: (action: GroupAction, group: SharedGroup) => void;
}

export function GroupRows({ groups, ...row }: Props) {
  const [query, setQuery] = useState('');
  const found = useMemo(() => {
    const matches = matcherFor(query);
    return groups.filter(({ name }) => matches(searchable(name)));
  }, [groups, query]);
  const { shown, showMore } = useFirstOf(found, query);

  if (!groups.length)
    return (
      <Card>
        <EmptyState icon={Users} title="No shared groups yet">
          <p>
            A shared group is a set of stores, such as a region. It can have its own plans, hours
            and alerts, and everybody who has one of its stores sees it.
          </p>
        </EmptyState>
      </Card>
    );
  return (
    <Card>
      <Row className={styles.tools}>
        {(groups.length >= SEARCHED_FROM || query) && (
          <SearchField
            label="Search groups"
            className={styles.search}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        )}
        <Muted>{counted(found.length, 'group')}</Muted>
        <ExportButton
          name="groups"
          disabled={!found.length}
          write={() => groupsCsv(found, storeIndexOf(row.players))}
        />
      </Row>
      {found.length ? (
        <ul aria-label="Shared groups" className={styles.groups}>
          {shown.map((group) => (
            <GroupRow key={group.id} group={group} {...row} />
          ))}
        </ul>
      ) : (
        <Muted role="status">No group matches your search.</Muted>
      )}
      {showMore && <Button onClick={showMore}>Show more</Button>}
    </Card>
  );
}

function GroupRow({ group, players, onOpen }: Omit<Props, 'groups'> & { group: SharedGroup }) {
  const { id, name, hasOthers } = group;
  const stores = useMemo(
    () => storesIn(group.players, storeIndexOf(players)).flatMap(({ rooms }) => rooms.slice(0, 1)),
    [group, players],
  );
  const verb = hasOthers ? 'View' : 'Edit';
  return (
    <li>
      <div>
        <Link to={boardPath({ sharedGroup: id })} dir="auto">
          {name}
        </Link>
        <small>
          {dotted(
            counted(stores.length, 'store'),
            hasOthers ? 'also has rooms that are not yours' : '',
          )}
        </small>
        <small>
          <StoreLinks players={stores} most={MOST_NAMED} />
        </small>
      </div>
      <Button
        aria-label={`${verb} ${name}`}
        aria-haspopup="dialog"
        onClick={() => onOpen(hasOthers ? 'view' : 'edit', group)}
      >
        {verb}
      </Button>
      {!hasOthers && (
        <IconButton
          icon={Trash2}
          label={`Delete ${name}`}
          aria-haspopup="dialog"
          onClick={() => onOpen('delete', group)}
        />
      )}
    </li>
  );
}
