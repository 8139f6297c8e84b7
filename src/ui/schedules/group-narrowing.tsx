import { CloudOff, SearchX, Users } from 'lucide-react';
import { useLayoutEffect, useMemo } from 'react';
import { storeIndexOf, storesIn } from '../../domain/schedules/group-stores';
import { causeOf } from '../../domain/shared/failure';
import { counted } from '../../domain/shared/text';
import type { GroupNarrowingProps } from '../board/slots';
import { Button } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { Notice } from '../kit/states/notice';
import { EmptyState, Loading } from '../kit/states/states';
import styles from './groups.module.css';
import { useSharedGroups } from './use-shared-groups';

export function GroupNarrowing({ id, players, onFound, onLeave }: GroupNarrowingProps) {
  const { groups, failure, onRetry } = useSharedGroups();
  const group = groups?.find((one) => one.id === id);
  // As text, so that a read that finds the same players does not sort the board again.
  const lines = useMemo(() => group?.players.join('\n'), [group]);
  useLayoutEffect(() => {
    if (lines !== undefined) onFound({ id, keys: new Set(lines.split('\n')) });
    return () => onFound(null);
  }, [id, lines, onFound]);
  const storeCount = useMemo(
    () => storesIn(group?.players ?? [], storeIndexOf(players)).length,
    [group, players],
  );
  const leave = <Button onClick={onLeave}>Show all stores</Button>;

  if (group)
    return (
      <>
        <div className={styles.narrowed}>
          <Users />
          <p role="status" aria-label="Shared group">
            <strong>
              <bdi>{group.name}</bdi>:
            </strong>{' '}
            <span>{`${counted(storeCount, 'store')}${group.hasOthers ? ' of yours' : ''}`}</span>
          </p>
          <Button variant="link" onClick={onLeave}>
            Show all stores
          </Button>
        </div>
        {failure && (
          <Notice tone="warning" title="This group may be out of date">
            <p>{`Autopilot is not answering. ${causeOf(failure)} We keep trying.`}</p>
          </Notice>
        )}
      </>
    );
  if (!groups && !failure) return <Loading>Loading the group…</Loading>;
  return (
    <Card>
      {failure ? (
        <EmptyState role="alert" icon={CloudOff} title="This shared group could not be loaded">
          <p>{`Autopilot is not answering. ${causeOf(failure)}`}</p>
          <Row className={styles.centred}>
            <Button onClick={onRetry}>Try again</Button>
            {leave}
          </Row>
        </EmptyState>
      ) : (
        <EmptyState role="alert" icon={SearchX} title="This shared group was not found">
          <p>It has been deleted, or has none of your stores.</p>
          {leave}
        </EmptyState>
      )}
    </Card>
  );
}
