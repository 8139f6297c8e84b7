import { LogOut, MapPinOff } from 'lucide-react';
import { useEffect, useLayoutEffect } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { fateAfter, PAYMENT_FATES } from '../../domain/payment/payment-failure';
import { causeOf } from '../../domain/shared/failure';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { OwnerSession, type OwnerState } from '../../services/franchise/owner-session';
import { Toasts } from '../../services/shared/toasts';
import { Button, buttonClass } from '../kit/controls/button';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { ListingNotice } from '../kit/list/listing-notice';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { EmptyState } from '../kit/states/states';
import styles from './forms.module.css';
import { OwnerSignIn } from './owner-sign-in';
import { SignedInLine } from './signed-in-line';
import { UpdateForm, useUpdateForm } from './update-form';
import { useHelpEmail } from './use-help-email';

function NoLocations() {
  const helpEmail = useHelpEmail();
  return (
    <EmptyState icon={MapPinOff} title="You do not have any locations associated with your account">
      <p>
        <span>Please contact support </span>
        {helpEmail && (
          <span>
            at <a href={`mailto:${helpEmail}`}>{helpEmail}</a>{' '}
          </span>
        )}
        <span>to have your stores added.</span>
      </p>
      <Link to={pathTo('splash')} className={buttonClass()}>
        Back to home
      </Link>
    </EmptyState>
  );
}

/** Holds what is typed above the sign-in, so that a session that ends meanwhile loses none of it. */
function OwnersEntry({ owner: { status, email, stores } }: { owner: OwnerState }) {
  const session = useService(OwnerSession);
  const navigate = useNavigate();
  const form = useUpdateForm(email, valueOf(stores)?.rows ?? []);
  if (status !== 'signed-in')
    return (
      <OwnerSignIn
        paymentFate={form.isBusy ? PAYMENT_FATES.unknown : form.failure && fateAfter(form.failure)}
      />
    );

  function logOut() {
    form.discard();
    session.signOut();
    void navigate(pathTo('splash'));
  }

  return (
    <Stack className={styles.page}>
      <div>
        <h1>Update Payment</h1>
        <SignedInLine lead="Logged in as" email={email}>
          <Button variant="link" icon={LogOut} onClick={logOut}>
            Logout
          </Button>
        </SignedInLine>
      </div>
      <Loaded
        remote={stores}
        failed={(failure) => (
          <Notice tone="error" title="There was a problem loading your information">
            <p>{causeOf(failure)}</p>
            <Button variant="link" onClick={() => session.reload()}>
              Click here to try again
            </Button>
          </Notice>
        )}
      >
        {(listing) => (
          <>
            <ListingNotice of={listing} noun="store" />
            {listing.rows.length ? (
              <UpdateForm email={email} stores={listing.rows} form={form} />
            ) : (
              <NoLocations />
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function UpdatePage() {
  const session = useService(OwnerSession);
  const toasts = useService(Toasts);
  const navigate = useNavigate();
  const owner = useStream(session.state$);
  useDocumentTitle('Update Payment');
  useEffect(() => {
    if (owner.status !== 'refused') return;
    session.signOut();
    toasts.show('You have been logged out', 'error', ['The server would not open this account.']);
    void navigate(pathTo('splash'), { replace: true });
  }, [owner.status, session, toasts, navigate]);
  // The sign-in and the form replace each other at one address, yet each is a new page to the user.
  useLayoutEffect(() => {
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [owner.status]);
  // The key keeps one owner's entries from the next.
  return <OwnersEntry key={owner.email} owner={owner} />;
}
