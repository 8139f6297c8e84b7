import { CircleCheck } from 'lucide-react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { Account } from '../../services/account/account';
import { Button, buttonClass } from '../kit/controls/button';
import { Card, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useSubtitle } from '../kit/hooks/use-title';
import { Column } from '../kit/list/page-parts';
import { EmptyState } from '../kit/states/states';
import { ContactForm, MESSAGE_SENT, type Receipt } from './contact-form';

export function ContactPage() {
  useSubtitle('Contact support');
  const [navigate, { search, state }] = [useNavigate(), useLocation()];
  const askedKey = new URLSearchParams(search).get('player');
  const userId = useService(Account).current()?.id;
  // In the history entry, so that a reload keeps the reference, and only for the user who sent it.
  const receipt: Receipt | null = state?.userId === userId ? state?.receipt : null;
  const setReceipt = (receipt: Receipt | null) =>
    void navigate({ search }, { replace: true, state: { receipt, userId } });

  if (receipt) return <Sent receipt={receipt} onAnother={() => setReceipt(null)} />;
  return (
    <Column>
      <ContactForm key={askedKey} askedKey={askedKey} onSent={setReceipt} />
    </Column>
  );
}

// The button that had the focus has gone with the form.
const focus = (element: HTMLElement | null) => element?.focus();

function Sent({ receipt, onAnother }: { receipt: Receipt; onAnother: () => void }) {
  return (
    <Card>
      <EmptyState role="alert" icon={CircleCheck} title={MESSAGE_SENT}>
        <p>
          The answer will go to <bdi>{receipt.email}</bdi>.
          {receipt.reference && <span>{` Your reference is ${receipt.reference}.`}</span>}
        </p>
        <Row>
          <Link to={pathTo('support')} className={buttonClass('primary')} ref={focus}>
            Back to Support
          </Link>
          <Button onClick={onAnother}>Write another</Button>
        </Row>
      </EmptyState>
    </Card>
  );
}
