import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { LinkState } from '../../domain/schedules/autopilot';
import type { Failure } from '../../domain/shared/failure';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { buttonClass } from '../kit/controls/button';
import { Card, Muted, Stack } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { searchOf, type Query } from '../kit/hooks/use-query';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { LoadFailure } from '../kit/states/states';
import { LinkCard } from './link-card';
import styles from './schedules.module.css';

/** A page that needs Autopilot: why it cannot be shown, or the user's link and then the page. */
export function AutopilotPage({
  pitch,
  children,
}: {
  pitch: string;
  children: (link: LinkState) => ReactNode;
}) {
  const link = useService(AutopilotLink);
  useRunning(link.watched$);
  const down = (failure: Failure) => (
    <Card>
      <LoadFailure
        title="Autopilot cannot be reached"
        failure={failure}
        onRetry={() => link.refresh()}
      />
      <Muted>
        While it is down, no schedule runs and nothing is recorded. The rest of the portal works as
        usual.
      </Muted>
    </Card>
  );
  return (
    <Loaded remote={useStream(link.state$)} failed={down}>
      {(state) => (
        <Stack>
          <LinkCard link={state} pitch={pitch} />
          {ownText(children(state))}
        </Stack>
      )}
    </Loaded>
  );
}

interface TabsProps {
  label: string;
  /** By their `tab` in the address. */
  tabs: Record<string, string>;
  current: string;
  /** What the address keeps from tab to tab. */
  kept?: Query;
}

export const Tabs = ({ label, tabs, current, kept }: TabsProps) => (
  <nav aria-label={label} className={styles.tabs}>
    {Object.entries(tabs).map(([tab, name]) => (
      <Link
        key={tab}
        to={{ search: searchOf({ tab, ...kept }) }}
        aria-current={tab === current && 'page'}
        className={buttonClass('quiet')}
      >
        {name}
      </Link>
    ))}
  </nav>
);
