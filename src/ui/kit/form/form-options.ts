import type { Observable } from 'rxjs';
import type { Edit } from '../../../domain/shared/edit';
import type { Explain } from '../../../domain/shared/explanation';
import type { FormRules, Problems } from '../../../domain/shared/form';

export interface FormOptions<Values, Reply> {
  /** Names the draft, and the write while it is on its way. Key the view by it. */
  name: string;
  /** What the form starts from. It may arrive late, and the user's changes then stay on top. */
  initial: Values;
  /** What an earlier form hands on. The draft keeps it, for a tab that knows nothing of that form. */
  prefill?: () => Partial<Values>;
  rules: FormRules<Values> | ((values: Values, saved: Values) => FormRules<Values>);
  /** The fields that go into the draft. Never a password, signature or payment detail. */
  kept?: readonly (keyof Values)[];
  /** Null for a form that is only checked. */
  send: ((values: Values, edit: Edit<Values>) => Observable<Reply>) | null;
  explain: Explain;
  /** Called in the form that is on screen by then, which may be a later one of the same name. */
  onSent?: (reply: Reply, values: Values) => void;
  /** A sent form is locked until it has gone, unless it has this or no `onSent`: then a change resets it. */
  staysOpen?: boolean;
  /** Why this payment may have been made already. It is then sent only by "Send it anyway". */
  doubt?: (values: Values) => string | null;
  /** For a form that is harmless to send twice, and so is neither emptied nor held back by another tab. */
  onSentElsewhere?: () => void;
  onInvalid?: (problems: Problems<Values>) => void;
  /** What a user who has left is told of success. */
  saySent?: (reply: Reply) => string[];
  /** Names the store or track in what such a user is told. */
  about?: (values: Values) => string | undefined;
  /** How such a user gets back, if going to this address is not enough. */
  reopen?: () => void;
  /** Off for a form that is quicker to fill in again than to be asked about. */
  asksBeforeLeaving?: boolean;
}
