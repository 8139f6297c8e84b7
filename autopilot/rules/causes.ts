import { REASON_LABELS } from '../../src/domain/board/bulk-report';
import { causeOf, Failure, type FailureKind } from '../../src/domain/shared/failure';

const TEXTS = {
  ...REASON_LABELS,
  'ran-out-unsent': 'Its time ran out before it could be sent',
  'ran-out-unseen': 'Its time ran out before the player showed it',
  'set-meanwhile': 'Somebody else set it meanwhile',
  'never-shown': 'The player did not show it within 10 minutes',
  'no-answer': 'No answer came, twice',
  'no-answer-to-put-back': 'No answer came, 16 times',
  'answer-lost': 'The answer was lost',
  'was-down': 'Autopilot was down, or could not reach the API',
  'unreadable-password': 'The stored password cannot be decrypted. Enter it again.',
  'own-error': 'Autopilot ran into an error of its own.',
};

interface ApiFailure {
  kind: FailureKind;
  status?: number;
  serverMessage?: string;
}

/** Why a step ended or a link cannot act, as it is stored: a code, or what the API answered. */
export type Cause = keyof typeof TEXTS | ApiFailure;

export function apiFailureOf(failure: Failure): ApiFailure {
  const [{ kind }, { status }, words] = [failure, failure.details, causeOf(failure)];
  const hasOwnWords = words !== causeOf(new Failure(kind, { status }));
  return { kind, status, ...(hasOwnWords && { serverMessage: words }) };
}

export function causeText(cause: Cause): string {
  if (typeof cause === 'object') return causeOf(new Failure(cause.kind, cause));
  // Rows from database 0002 hold the sentence itself.
  return Object.hasOwn(TEXTS, cause) ? TEXTS[cause] : cause;
}
