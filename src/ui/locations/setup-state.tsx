import { MapPinPlus } from 'lucide-react';
import { causeOf, type Failure } from '../../domain/failure';
import { Locations } from '../../services/locations';
import { SupportLink } from '../assumed/support-link';
import { Button } from '../kit/button';
import { Card, Row } from '../kit/layout';
import { useService } from '../kit/services';
import { EmptyState } from '../kit/states';

/** For an account without locations, and for one whose locations could not be read. */
export function SetupState({ failure }: { failure: Failure | null }) {
  const locations = useService(Locations);
  return (
    <Card>
      <EmptyState icon={MapPinPlus} title="Set up your locations">
        {failure ? (
          <p role="alert">
            Your locations could not be loaded. {causeOf(failure)} If you have none yet, support can
            set them up.
          </p>
        ) : (
          <p>There are no locations or zones to show yet. Tell support where you want music.</p>
        )}
        <Row>
          {failure && <Button onClick={() => locations.reload()}>Try again</Button>}
          <SupportLink />
        </Row>
      </EmptyState>
    </Card>
  );
}
