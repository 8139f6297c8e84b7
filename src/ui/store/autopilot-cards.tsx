import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useMayOpen } from '../account/use-may-open';
import { StoreChanges, StoreUptime, StoreVotes } from '../history/store-cards';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';
import { HoursCard } from './hours-card';
import { PassesCard } from './passes-card';
import { PlansCard } from './plans-card';
import type { StoreProps } from './slots';
import styles from './store.module.css';

/** What has happened at a store, beside what is set for it. Each card loads and fails by itself. */
export function AutopilotCards(store: StoreProps) {
  const mayOpen = useMayOpen();
  const isOff = useStream(
    useService(AutopilotLink).state$,
    (link) => valueOf(link)?.status === 'off',
  );
  const { players } = store;
  return (
    <>
      {isOff && (
        <Notice title="You have Autopilot off">
          <p>
            <span>
              It runs this store’s schedules and passes, and records its uptime and changes.{' '}
            </span>
            <Link to={pathTo('settings')}>Turn it on in Settings</Link>
          </p>
        </Notice>
      )}
      <div className={styles.columns}>
        {mayOpen('history') && (
          <Stack>
            <StoreUptime players={players} />
            <StoreChanges players={players} />
          </Stack>
        )}
        <Stack>
          {mayOpen('schedules') && <HoursCard {...store} />}
          {mayOpen('schedules') && <PlansCard {...store} />}
          {mayOpen('passes') && <PassesCard {...store} />}
          {mayOpen('history') && <StoreVotes players={players} />}
        </Stack>
      </div>
    </>
  );
}
