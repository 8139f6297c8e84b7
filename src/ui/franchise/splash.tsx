import { ArrowRight, CreditCard, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { WorkspaceVisitor } from '../../services/franchise/workspace-visitor';
import { Ticker } from '../../services/shared/ticker';
import { SignOutButton } from '../account/sign-out-button';
import { Stack } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useDocumentTitle } from '../kit/hooks/use-title';
import { Notice } from '../kit/states/notice';
import { HELP_TOPICS } from './help-topics';
import { SignedInLine } from './signed-in-line';
import signupPicture from './signup.svg';
import styles from './splash.module.css';
import { useHelpEmail } from './use-help-email';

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
  const isSignedIn = useStream(useService(Session).state$).status === 'signed-in';
  const user = useStream(useService(WorkspaceVisitor).user$);
  const helpEmail = useHelpEmail();
  const [topic, setTopic] = useState<(typeof HELP_TOPICS)[number] | null>(null);
  useDocumentTitle('Franchise portal');

  return (
    <Stack data-splash>
      {isSignedIn && (
        <SignedInLine lead="Signed in as" email={user?.email}>
          <SignOutButton />
        </SignedInLine>
      )}
      <div className={styles.top}>
        {success && <SuccessMessage text={success} />}
        <Link to={pathTo('activation')} className={styles.hero}>
          <img src={signupPicture} alt="" width="600" height="400" />
          <div>
            <h1>Music for your store</h1>
            <p>Opening a store, or taking one over? One form gets your player started.</p>
            <span>
              Sign up <ArrowRight />
            </span>
          </div>
        </Link>
      </div>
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
      {topic && (
        <Dialog title={topic.title} onClose={() => setTopic(null)}>
          {topic.content}
          {helpEmail && (
            <p>
              Need a hand? Write to <a href={`mailto:${helpEmail}`}>{helpEmail}</a> with your store
              number.
            </p>
          )}
        </Dialog>
      )}
    </Stack>
  );
}
