import { ArrowRight, CreditCard, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import type { PaymentReceipt } from '../../domain/franchise/receipt';
import { pathTo } from '../../domain/shared/paths';
import { Ticker } from '../../services/shared/ticker';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { usePreload } from '../kit/hooks/use-preload';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { lazyView } from '../kit/states/lazy-view';
import { Notice } from '../kit/states/notice';
import { HELP_TOPICS, type HelpTopic } from './help-topics';
import signupPicture from './signup.svg';
import styles from './splash.module.css';
import { WhoIsSignedIn } from './who-is-signed-in';

export const ACTIVATED = 'Success: signup form has been saved';
export const PAYMENT_UPDATED = 'Success: payment method has been saved';
const SUCCESS_SHOWN_MS = 8000;

function SuccessMessage({ text }: { text: string }) {
  const ticker = useService(Ticker);
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    if (isOver) return;
    const subscription = ticker.every(SUCCESS_SHOWN_MS).subscribe(() => setIsOver(true));
    return () => subscription.unsubscribe();
  }, [ticker, isOver]);
  // An alert, because a status that arrives together with its page is not read out.
  return !isOver && <Notice tone="success" role="alert" title={text} className={styles.success} />;
}

const TopicDialog = lazyView(() => import('./topic-dialog'), null);
export const NextSteps = lazyView(() => import('./next-steps'), null);
export const ReceiptCard = lazyView(() => import('./receipt-card'), null);

/** What came with the user. Null on Back or a reload, when it would be taken for news. */
function useArrival(isSuccessRoute: boolean): { receipt?: PaymentReceipt } | null {
  const [navigate, { pathname, search, state }] = [useNavigate(), useLocation()];
  const [arrival] = useState(state?.isSeen ? null : { receipt: state?.receipt });
  const isNew = isSuccessRoute && !state?.isSeen;
  useEffect(() => {
    if (isNew) void navigate(pathname + search, { replace: true, state: { isSeen: true } });
  }, [navigate, pathname, search, isNew]);
  return arrival;
}

const CardFace = ({
  Icon,
  title,
  summary,
}: {
  Icon: LucideIcon;
  title: string;
  summary: string;
}) => (
  <>
    <span className={styles.emblem}>
      <Icon />
    </span>
    <strong>{title}</strong> <span>{summary}</span>
  </>
);

export function Splash({ success }: { success?: string }) {
  const arrival = useArrival(success !== undefined);
  const [topic, setTopic] = useState<HelpTopic | null>(null);
  const isWelcome = success === ACTIVATED && arrival;
  const receipt = arrival?.receipt && <ReceiptCard receipt={arrival.receipt} />;
  usePreload(TopicDialog);
  useDocumentTitle('Franchise portal');

  return (
    <Stack data-splash>
      <WhoIsSignedIn />
      {!isWelcome && receipt}
      <div className={styles.top}>
        {success && arrival && <SuccessMessage text={success} />}
        <Link to={pathTo('activation')} className={styles.hero}>
          <img src={signupPicture} alt="" width="600" height="400" />
          <div>
            <h1>{isWelcome ? 'Thank you' : 'Music for your store'}</h1>
            <p>
              {isWelcome
                ? 'We have your form, and your music is on its way.'
                : 'Opening a store, or taking one over? One form gets your player started.'}
            </p>
            <span>
              <span>{isWelcome ? 'Sign up another store' : 'Sign up'}</span>
              <ArrowRight />
            </span>
          </div>
        </Link>
      </div>
      {isWelcome && <NextSteps />}
      {isWelcome && receipt}
      <div className={styles.cards}>
        <Link to={pathTo('paymentUpdate')}>
          <CardFace
            Icon={CreditCard}
            title="Update Payment"
            summary="Change your card or bank account."
          />
        </Link>
        {HELP_TOPICS.map((each) => (
          <button
            key={each.title}
            type="button"
            aria-haspopup="dialog"
            onClick={() => setTopic(each)}
          >
            <CardFace {...each} />
          </button>
        ))}
      </div>
      {topic && <TopicDialog topic={topic} onClose={() => setTopic(null)} />}
    </Stack>
  );
}
