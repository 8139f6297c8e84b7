import type { ReactNode } from 'react';
import type { LinkState } from '../../contract/autopilot/link';
import type { Failure } from '../../domain/shared/failure';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Card, Muted, Stack } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { LoadFailure } from '../kit/states/states';
import { LinkCard } from './link-card';
import { RestoreNotice } from './restore-notice';

interface Props {
  children: (link: LinkState) => ReactNode;
}

/** A page that needs Autopilot, under whatever keeps that from working. */
export const AutopilotPage = ({ pitch, children }: Props & { pitch: string }) => (
  <WithAutopilot>
    {(link) => (
      <>
        <LinkCard link={link} pitch={pitch} />
        {ownText(children(link))}
      </>
    )}
  </WithAutopilot>
);

/** Keeps the user's link fresh for its children, or says why it cannot. */
export function WithAutopilot({ children }: Props) {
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
          <RestoreNotice link={state} />
          {ownText(children(state))}
        </Stack>
      )}
    </Loaded>
  );
}
