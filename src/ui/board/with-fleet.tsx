import { Speaker } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Player } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { Notice } from '../kit/states/notice';
import { EmptyState, LoadFailure, Loading } from '../kit/states/states';

/** The account's players, or why there are none to show. */
export function WithFleet({ children }: { children: (players: Player[]) => ReactNode }) {
  const fleet = useService(Fleet);
  const { players, failure } = useStream(fleet.state$);
  if (players?.length) return children(players);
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

/** What the list lacks, and whether it is older than it should be. */
export function FleetNotices() {
  const { players, unreadable, isCut, failure } = useStream(useService(Fleet).state$);
  return (
    <>
      <ListingNotice of={{ rows: players ?? [], unreadable, isCut }} noun="player" />
      {failure && (
        <Notice tone="warning" title="What you see may be out of date">
          <p>{`${causeOf(failure)} We keep trying.`}</p>
        </Notice>
      )}
    </>
  );
}
