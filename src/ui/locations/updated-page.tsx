import { CircleCheck, MapPin } from 'lucide-react';
import { valueOf } from '../../domain/remote';
import { Locations } from '../../services/locations';
import { LocationEditor } from '../../services/locations/location-editor';
import { buttonClass } from '../kit/button';
import { Card, Row } from '../kit/layout';
import { Link } from '../kit/link';
import { useService } from '../kit/services';
import { EmptyState } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { useSubtitle } from '../kit/use-title';

const OUTCOMES = {
  saved: { title: 'Your changes are saved', text: 'is up to date.' },
  'demo-requested': {
    title: 'Your demo is requested',
    text: 'has finished its sign-up. Its player shows as pending until it is set up.',
  },
  'demo-skipped': {
    title: 'Your sign-up is finished',
    text: 'will start without a demo. Its player shows as pending until it is set up.',
  },
};

/** Anybody can open this address, so it confirms only what the server has accepted. */
export function UpdatedPage() {
  const change = useService(LocationEditor).lastChange();
  const name = useStream(
    useService(Locations).all$,
    (all) => valueOf(all)?.rows.find(({ id }) => id === change?.id)?.name,
  );
  useSubtitle(change ? 'Location updated' : 'Location updates');
  const outcome = change && OUTCOMES[change.kind];
  return (
    <Card>
      <EmptyState
        icon={outcome ? CircleCheck : MapPin}
        title={outcome?.title ?? 'No new changes to show'}
      >
        {outcome ? (
          <p>
            <bdi>{name || 'The location'}</bdi> {outcome.text}
          </p>
        ) : (
          <p>Open a location to see its current details, or to change them.</p>
        )}
        <Row>
          <Link to="/locations" className={buttonClass('primary')}>
            All locations
          </Link>
          <Link to="/" className={buttonClass()}>
            Go to Now playing
          </Link>
        </Row>
      </EmptyState>
    </Card>
  );
}
