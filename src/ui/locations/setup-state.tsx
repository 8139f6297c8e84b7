import { MapPinPlus } from 'lucide-react';
import { causeOf, type Failure } from '../../domain/shared/failure';
import { Locations } from '../../services/locations/locations';
import { Button } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { EmptyState } from '../kit/states/states';
import { SupportLink } from '../support/support-link';

/** For an account without locations, and for one whose locations could not be read. */
export function SetupState({ failure }: { failure: Failure | null }) {
  const locations = useService(Locations);
  return (
    <Card>
      <EmptyState icon={MapPinPlus} title="Set up your stores">
        {failure ? (
          <p role="alert">{`Your stores could not be loaded. ${causeOf(failure)} If you have none yet, support can set them up.`}</p>
        ) : (
          <p>There are no stores or rooms to show yet. Tell support where you want music.</p>
        )}
        <Row>
          {failure && <Button onClick={() => locations.reload()}>Try again</Button>}
          <SupportLink />
        </Row>
      </EmptyState>
    </Card>
  );
}
