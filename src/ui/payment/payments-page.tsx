import { CircleCheck, CircleHelp, CreditCard, MapPinOff } from 'lucide-react';
import { useState } from 'react';
import type { Location } from '../../domain/locations/location';
import { momentLabel } from '../../domain/shared/dates';
import type { Listing } from '../../domain/shared/listing';
import { Locations } from '../../services/locations/locations';
import { AddedMethods, type AddedMethod } from '../../services/payment/added-methods';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { Card, Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { Loaded } from '../kit/states/loaded';
import { Badge, Notice } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';
import { StoreLink } from '../players/store-link';
import { PaymentDialog } from './payment-dialog';
import styles from './payments-page.module.css';
import { useLocationSearch } from './use-location-search';

function LastAdded({ method }: { method: AddedMethod | null }) {
  if (!method) return <small>None added from this browser</small>;
  const { label, atMs, isUnknown } = method;
  return (
    <small>
      <Badge tone={isUnknown ? 'warning' : 'success'} icon={isUnknown ? CircleHelp : CircleCheck}>
        {`${label} ${isUnknown ? 'may have been saved' : 'saved'}`}
      </Badge>
      <span>{`from this browser, ${momentLabel(atMs)}`}</span>
    </small>
  );
}

function LocationList({ locations }: { locations: Listing<Location> }) {
  const toasts = useService(Toasts);
  const { shown, isWorthSearching, showMore, searchProps } = useLocationSearch(locations.rows);
  const [chosen, setChosen] = useState<Location | null>(null);
  const added = useService(AddedMethods);
  useStream(added.changes$);
  return (
    <Card className={styles.page}>
      <div>
        <h2>Choose a store</h2>
        <Muted>Add the credit card or bank account that it should be billed to.</Muted>
      </div>
      <Notice role={undefined}>
        <p>
          The card or bank account on file cannot be shown here. Support can tell you which it is.
        </p>
      </Notice>
      <ListingNotice of={locations} noun="store" />
      {isWorthSearching && <SearchField {...searchProps} />}
      {!shown.length && <Muted role="status">No store matches your search.</Muted>}
      <ul aria-label="Stores" className={styles.list}>
        {shown.map((location) => (
          <li key={location.id}>
            <span className={styles.name}>
              <StoreLink locationId={location.id}>{location.name}</StoreLink>
              <LastAdded method={added.at(location.id)} />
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
            toasts.show('Payment Method has been saved', 'success', [
              `${label} for ${chosen.name}`,
            ]);
          }}
        />
      )}
    </Card>
  );
}

export default function PaymentsPage() {
  const locations = useService(Locations);
  return (
    <Loaded
      remote={useStream(locations.all$)}
      what="Your stores"
      onRetry={() => locations.reload()}
    >
      {(listing) =>
        listing.rows.length ? (
          <LocationList locations={listing} />
        ) : (
          <EmptyState
            icon={MapPinOff}
            title="You do not have any locations associated with your account"
          >
            <p>A payment method belongs to a store. Please contact support to have yours added.</p>
          </EmptyState>
        )
      }
    </Loaded>
  );
}
