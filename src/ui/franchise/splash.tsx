import { ArrowRight, CreditCard, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';
import { FRANCHISE_PATHS } from '../../domain/franchise/pages';
import { WorkspaceVisitor } from '../../services/franchise/workspace-visitor';
import { Session } from '../../services/session';
import { Ticker } from '../../services/ticker';
import { Dialog } from '../kit/dialog';
import { Stack } from '../kit/layout';
import { Link } from '../kit/link';
import { Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';
import { useDocumentTitle } from '../kit/use-title';
import { SignOutButton } from '../shell/sign-out-button';
import { HELP_TOPICS } from './help-topics';
import { SignedInLine } from './signed-in-line';
import signupPicture from './signup.svg';
import styles from './splash.module.css';
import { useHelpEmail } from './use-help-email';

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
        <Link to={FRANCHISE_PATHS.activation} className={styles.hero}>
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
        <Link to={FRANCHISE_PATHS.update}>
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
