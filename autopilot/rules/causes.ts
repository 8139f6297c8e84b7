import { REASON_LABELS } from '../../src/domain/board/bulk-report';
import { causeOf, Failure, type FailureKind } from '../../src/domain/shared/failure';

const TEXTS = {
  ...REASON_LABELS,
  'ran-out-unsent': 'Its time ran out before it could be sent',
  'ran-out-unseen': 'Its time ran out before the player showed it',
  'set-meanwhile': 'Somebody else set it meanwhile',
  'plan-moved-on': 'Its range ended, or a plan set the volume',
  'not-shown': 'The player has not shown it',
  'by-colleague': 'A colleague’s Autopilot took it over',
  'was-down': 'Autopilot was down, or could not reach the API',
  'unreadable-password': 'The stored password cannot be decrypted. Enter it again.',
  'link-stopped': 'The Autopilot that ran its plan has stopped',
  'other-user': 'The stored e-mail address now signs in another user.',
  'list-cut': 'The service’s list of players was cut short, so some may not be steered.',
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
