import { useState } from 'react';
import { Link } from 'react-router-dom';
import { boardPath } from '../../domain/board/board-view';
import { playerKey } from '../../domain/players/player';
import { sharingOf, storesIn, type Sharing } from '../../domain/schedules/group-stores';
import { pathTo } from '../../domain/shared/paths';
import { counted, formatNumber } from '../../domain/shared/text';
import { useMayOpen } from '../account/use-may-open';
import saved from '../board/saved.module.css';
import type { SharedGroupsProps } from '../board/slots';
import { Button } from '../kit/controls/button';
import { Muted } from '../kit/controls/layout';
import { FailureNotice } from '../kit/states/notice';
import styles from './groups.module.css';
import { ShareDialog } from './share-dialog';
import { useSharedGroups } from './use-shared-groups';
import { useStoreIndex } from './use-store-index';

const MOST_LISTED = 6;

/** The shared part of the board's Groups dialog. */
export function BoardGroups({ selected, onOpen }: SharedGroupsProps) {
  const { groups, failure } = useSharedGroups();
  const index = useStoreIndex();
  const mayOpen = useMayOpen();
  // Fixed when the dialog opens, so that what it says is what it saves.
  const [sharing, setSharing] = useState<Sharing | null>(null);
  const more = (groups?.length ?? 0) - MOST_LISTED;

  return (
    <section aria-label="Shared groups" className={styles.section}>
      <header>
        <h3>Shared groups</h3>
        {mayOpen('schedules') && <Link to={`${pathTo('schedules')}?tab=groups`}>Manage</Link>}
      </header>
      <Muted>Sets of whole stores, which your colleagues see too.</Muted>
      <Button
        aria-haspopup="dialog"
        disabled={!selected.length}
        onClick={() => setSharing(sharingOf(selected.map(playerKey), index))}
      >
        Save selection as shared group
      </Button>
      {!!groups?.length && (
        <ul className={saved.items}>
          {groups.slice(0, MOST_LISTED).map(({ id, name, players }) => (
            <li key={id}>
              <div>
                <Link to={boardPath({ sharedGroup: id })} dir="auto" onClick={onOpen}>
                  {name}
                </Link>
                <small>{counted(storesIn(players, index).length, 'store')}</small>
              </div>
            </li>
          ))}
        </ul>
      )}
      {more > 0 && <Muted>{`And ${formatNumber(more)} more, under Filters.`}</Muted>}
      <FailureNotice title="The shared groups could not be loaded" failure={failure} />
      {sharing && (
        <ShareDialog title="New shared group" sharing={sharing} onClose={() => setSharing(null)} />
      )}
    </section>
  );
}
