import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { ownText } from '../controls/own-text';
import { Notice } from '../states/notice';
import { RepeatButton } from './form-view';
import type { Attempt } from './use-form';

interface Props {
  form: {
    isRestored: boolean;
    isBusy: boolean;
    doubt: string | null;
    attempt: Pick<Attempt<unknown>, 'stoppedBy'> | null;
    agreeToRepeat(): void;
    discard(): void;
  };
  title?: string;
  /** In place of "Discard draft". */
  children?: ReactNode;
}

/** Takes the focus, and so comes into view, when it is why nothing was sent. */
const AS_OUTCOME = { 'data-outcome': true, tabIndex: -1 };

/** Tells a draft from what the server holds, and warns of one that may have arrived already. */
export function DraftNotice({ form, title = 'Your unsent draft is back', children }: Props) {
  const { isRestored, isBusy, doubt } = form;
  const stoppedBy = form.attempt?.stoppedBy;
  if (stoppedBy === 'sent-elsewhere')
    return (
      <Notice tone="success" title="This was sent from another tab" {...AS_OUTCOME}>
        <p>There is no need to send it again.</p>
      </Notice>
    );
  if (isBusy || !(isRestored || doubt)) return null;
  return (
    <Notice
      tone={doubt ? 'warning' : 'info'}
      title={doubt ? 'This may have been sent already' : title}
      {...(stoppedBy && AS_OUTCOME)}
    >
      {doubt && <p>{`${doubt} Please check before you send it again.`}</p>}
      {doubt && stoppedBy && (
        <RepeatButton onAgree={form.agreeToRepeat}>Send it anyway</RepeatButton>
      )}
      {isRestored &&
        ownText(
          children ?? (
            <Button variant="link" onClick={form.discard}>
              Discard draft
            </Button>
          ),
        )}
    </Notice>
  );
}
