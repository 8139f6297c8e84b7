import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { causeOf } from '../../domain/failure';
import { playerKey } from '../../domain/player';
import { Fleet } from '../../services/fleet';
import { NowPlaying } from '../../services/now-playing';
import { Column } from '../browse/page-parts';
import { Button, buttonClass } from '../kit/button';
import { Card, Row } from '../kit/layout';
import { Link } from '../kit/link';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { EmptyState, Loading } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { useSubtitle } from '../kit/use-title';
import { ContactForm, type Receipt } from './contact-form';

export function ContactPage() {
  useSubtitle('Contact support');
  const askedKey = new URLSearchParams(useLocation().search).get('player');
  const fleet = useService(Fleet);
  const { players, failure } = useStream(fleet.state$);
  const selected = useStream(useService(NowPlaying).state$, ({ player }) => player);
  const [receipt, setReceipt] = useState<Receipt | null>(null);

  if (receipt) return <Sent receipt={receipt} onAnother={() => setReceipt(null)} />;
  if (askedKey && !players && !failure) return <Loading>Finding the player…</Loading>;
  const asked = players?.find((player) => playerKey(player) === askedKey) ?? null;
  return (
    <Column>
      {askedKey && !asked && (
        <Notice tone="warning" title="The player’s details could not be attached">
          <p>
            {!players && failure ? causeOf(failure) : 'That player is not on your account.'} You can
            still write to us, and name the player in your message.
          </p>
        </Notice>
      )}
      <ContactForm
        key={askedKey}
        askedKey={askedKey}
        player={askedKey ? asked : selected}
        onSent={setReceipt}
      />
    </Column>
  );
}

// The button that had the focus has gone with the form.
const focus = (element: HTMLElement | null) => element?.focus();

function Sent({ receipt, onAnother }: { receipt: Receipt; onAnother: () => void }) {
  return (
    <Card>
      <EmptyState role="alert" icon={CircleCheck} title="Your message has been sent">
        <p>
          The answer will go to <bdi>{receipt.email}</bdi>.
          {receipt.reference && ` Your reference is ${receipt.reference}.`}
        </p>
        <Row>
          <Link to="/support" className={buttonClass('primary')} ref={focus}>
            Back to Support
          </Link>
          <Button onClick={onAnother}>Write another</Button>
        </Row>
      </EmptyState>
    </Card>
  );
}
