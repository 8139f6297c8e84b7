import { CircleCheck, CreditCard, MapPinOff } from 'lucide-react';
import { useState } from 'react';
import type { Location } from '../../domain/location';
import { Locations } from '../../services/locations';
import { Toasts } from '../../services/toasts';
import { Button } from '../kit/button';
import { SearchField } from '../kit/field';
import { Card, Muted } from '../kit/layout';
import { Badge } from '../kit/notice';
import { useService } from '../kit/services';
import { EmptyState, LoadFailure, Loading } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { PaymentDialog } from './payment-dialog';
import { ListingNotice } from '../kit/listing-notice';
import styles from './payments-page.module.css';
import { useLocationSearch } from './use-location-search';
import type { Listing } from '../../domain/listing';

function LocationList({ locations }: { locations: Listing<Location> }) {
  const toasts = useService(Toasts);
  const { shown, isWorthSearching, showMore, searchProps } = useLocationSearch(locations.rows);
  const [chosen, setChosen] = useState<Location | null>(null);
  const [labels, setLabels] = useState<Record<string, string>>({});
  return (
    <Card className={styles.page}>
      <div>
        <h2>Choose a location</h2>
        <Muted>Add the credit card or bank account that it should be billed to.</Muted>
      </div>
      <ListingNotice of={locations} noun="location" />
      {isWorthSearching && <SearchField {...searchProps} />}
      {!shown.length && <Muted role="status">No location matches your search.</Muted>}
      <ul aria-label="Locations" className={styles.list}>
        {shown.map((location) => (
          <li key={location.id}>
            <span className={styles.name}>
              <bdi>{location.name}</bdi>
              {labels[location.id] && (
                <Badge tone="success" icon={CircleCheck}>{`${labels[location.id]} saved`}</Badge>
              )}
            </span>
            <Button
              icon={CreditCard}
              aria-label={`Add Payment Method for ${location.name}`}
              onClick={() => setChosen(location)}
            >
              <span>
                Add<span className={styles.wideOnly}> Payment Method</span>
              </span>
            </Button>
          </li>
        ))}
      </ul>
      {showMore && <Button onClick={showMore}>Show more</Button>}
      {chosen && (
        <PaymentDialog
          locationId={chosen.id}
          locationName={chosen.name}
          onClose={() => setChosen(null)}
          onCreated={({ label }) => {
            setLabels((before) => ({ ...before, [chosen.id]: label }));
            toasts.show('Payment Method has been saved', 'success', [
              `${label} for ${chosen.name}`,
            ]);
          }}
        />
      )}
    </Card>
  );
}

export function PaymentsPage() {
  const locations = useService(Locations);
  const remote = useStream(locations.all$);
  if (remote.status === 'loading') return <Loading />;
  if (remote.status === 'failed') {
    return (
      <LoadFailure
        title="Your locations could not be loaded"
        failure={remote.failure}
        onRetry={() => locations.reload()}
      />
    );
  }
  if (remote.value.rows.length) return <LocationList locations={remote.value} />;
  return (
    <EmptyState icon={MapPinOff} title="You do not have any locations associated with your account">
      <p>A payment method belongs to a location. Please contact support to have yours added.</p>
    </EmptyState>
  );
}
