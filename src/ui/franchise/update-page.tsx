import { LogOut, MapPinOff } from 'lucide-react';
import { useEffect, useLayoutEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { causeOf } from '../../domain/failure';
import { FRANCHISE_PATHS } from '../../domain/franchise/pages';
import { BLANK_UPDATE } from '../../domain/franchise/payment-update';
import { differs } from '../../domain/payment/form-fields';
import { OwnerSession, type OwnerState } from '../../services/franchise/owner-session';
import { Toasts } from '../../services/toasts';
import { Button, buttonClass } from '../kit/button';
import { Stack } from '../kit/layout';
import { Link } from '../kit/link';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { EmptyState, Loading } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { useDocumentTitle } from '../kit/use-title';
import { useUnsavedInput } from '../kit/use-unsaved-input';
import styles from './forms.module.css';
import { OwnerSignIn } from './owner-sign-in';
import { SignedInLine } from './signed-in-line';
import { UpdateForm, type UpdateEntry } from './update-form';
import { useHelpEmail } from './use-help-email';
import { ListingNotice } from '../kit/listing-notice';

const BLANK_ENTRY: UpdateEntry = { ...BLANK_UPDATE, selected: new Set() };

function NoLocations() {
  const helpEmail = useHelpEmail();
  return (
    <EmptyState icon={MapPinOff} title="You do not have any locations associated with your account">
      <p>
        Please contact support
        {helpEmail && (
          <>
            {' '}
            at <a href={`mailto:${helpEmail}`}>{helpEmail}</a>
          </>
        )}{' '}
        to have your stores added.
      </p>
      <Link to={FRANCHISE_PATHS.home} className={buttonClass()}>
        Back to home
      </Link>
    </EmptyState>
  );
}

/** Holds what is typed above the sign-in, so that a session that ends meanwhile loses none of it. */
function OwnersEntry({ owner: { status, email, stores } }: { owner: OwnerState }) {
  const session = useService(OwnerSession);
  const navigate = useNavigate();
  const [values, setValues] = useState(BLANK_ENTRY);
  useUnsavedInput(differs({ ...values, type: BLANK_UPDATE.type }, BLANK_ENTRY));
  if (status !== 'signed-in') return <OwnerSignIn />;

  function logOut() {
    session.signOut();
    void navigate(FRANCHISE_PATHS.home);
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
      {stores.status === 'loading' && <Loading />}
      {stores.status === 'failed' && (
        <Notice tone="error" title="There was a problem loading your information">
          <p>{causeOf(stores.failure)}</p>
          <Button variant="link" onClick={() => session.reload()}>
            Click here to try again
          </Button>
        </Notice>
      )}
      {stores.status === 'ready' && <ListingNotice of={stores.value} noun="store" />}
      {stores.status === 'ready' &&
        (stores.value.rows.length ? (
          <UpdateForm
            stores={stores.value.rows}
            values={values}
            change={(changes) => setValues((before) => ({ ...before, ...changes }))}
          />
        ) : (
          <NoLocations />
        ))}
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
    void navigate(FRANCHISE_PATHS.home, { replace: true });
  }, [owner.status, session, toasts, navigate]);
  // The sign-in and the form replace each other at one address, yet each is a new page to the user.
  useLayoutEffect(() => {
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [owner.status]);
  // The key keeps one owner's entries from the next.
  return <OwnersEntry key={owner.email} owner={owner} />;
}
