import type { ReactNode } from 'react';
import { Button } from '../controls/button';
import { ownText } from '../controls/own-text';
import { Notice } from '../states/notice';

interface Props {
  form: { isRestored: boolean; isBusy: boolean; mayHaveBeenSent: boolean; discard(): void };
  title?: string;
  /** In place of "Discard draft". */
  children?: ReactNode;
}

/** Tells a draft from what the server holds, and warns of one that may have arrived already. */
export function DraftNotice({ form, title = 'Your unsent draft is back', children }: Props) {
  const { isRestored, isBusy, mayHaveBeenSent } = form;
  if (isBusy || !(isRestored || mayHaveBeenSent)) return null;
  return (
    <Notice
      tone={mayHaveBeenSent ? 'warning' : 'info'}
      title={mayHaveBeenSent ? 'This may have been sent already' : title}
    >
      {mayHaveBeenSent && (
        <p>No answer came when you last sent it. Please check before you send it again.</p>
      )}
      {ownText(
        children ?? (
          <Button variant="link" onClick={form.discard}>
            Discard draft
          </Button>
        ),
      )}
    </Notice>
  );
}
