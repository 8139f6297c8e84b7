import { CircleCheck, MapPin } from 'lucide-react';
import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { LocationEditor } from '../../services/locations/location-editor';
import { Locations } from '../../services/locations/locations';
import { buttonClass } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useSubtitle } from '../kit/hooks/use-title';
import { EmptyState } from '../kit/states/states';
import { OUTCOMES } from './outcomes';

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
            <bdi>{name || 'The location'}</bdi> <span>{outcome.text}</span>
          </p>
        ) : (
          <p>Open a location to see its current details, or to change them.</p>
        )}
        <Row>
          <Link to={pathTo('locations')} className={buttonClass('primary')}>
            All locations
          </Link>
          <Link to={pathTo('home')} className={buttonClass()}>
            Go to Now playing
          </Link>
        </Row>
      </EmptyState>
    </Card>
  );
}
