import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { FIRST_TASKS, tasksFor, type FirstTask } from '../../domain/overview/first-tasks';
import type { Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { Config } from '../../domain/shared/config';
import { FirstTasks } from '../../services/overview/first-tasks';
import { useMayOpen } from '../account/use-may-open';
import { Button } from '../kit/controls/button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Notice } from '../kit/states/notice';
import styles from './first-tasks.module.css';

/** What a new account does first. It goes once all is done, or it is dismissed. */
export function FirstTasksCard({ players }: { players: Player[] }) {
  const [service, mayOpen, { autopilotUrl }] = [
    useService(FirstTasks),
    useMayOpen(),
    useService(Config),
  ];
  // Fixed at first, so that Autopilot is not asked again at each report of a player.
  const [asked, setAsked] = useState(() => {
    const tasks = autopilotUrl && !service.isClosed() ? tasksFor(mayOpen) : [];
    return tasks.length ? { tasks, players } : null;
  });

  function dismiss() {
    service.dismiss();
    setAsked(null);
    document.querySelector('h1')?.focus();
  }

  return asked && <Tasks {...asked} onDismiss={dismiss} />;
}

interface Props {
  tasks: FirstTask[];
  players: Player[];
  onDismiss: () => void;
}

function Tasks({ tasks, players, onDismiss }: Props) {
  const service = useService(FirstTasks);
  const { remote, onRetry } = useLoad(
    useCallback(() => service.check(tasks, players), [service, tasks, players]),
  );
  const done = valueOf(remote) ?? service.lastDone();
  const left = tasks.filter((task) => !done?.includes(task));
  if (!done || !left.length) return null;
  const doneCount = tasks.length - left.length;

  return (
    <Card aria-label="Get started" className={styles.card}>
      <Row className={styles.head}>
        <div>
          <h2>Get started</h2>
          <Muted>{`${doneCount} of ${tasks.length} done`}</Muted>
        </div>
        <Button variant="quiet" onClick={onDismiss}>
          Dismiss
        </Button>
      </Row>
      {remote.status === 'failed' && (
        <Notice tone="warning" title="This may be out of date">
          <p>{causeOf(remote.failure)}</p>
          <Button variant="link" onClick={onRetry}>
            Try again
          </Button>
        </Notice>
      )}
      <ol role="list" className={styles.tasks}>
        {left.map((task, index) => {
          const { title, why, path } = FIRST_TASKS[task];
          return (
            <li key={task} aria-current={index ? undefined : 'step'}>
              <span aria-hidden>{doneCount + index + 1}</span>
              <Link to={path}>{title}</Link>
              <small>{why}</small>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
