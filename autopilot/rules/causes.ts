import { REASON_LABELS } from '../../src/domain/board/bulk-report';
import { causeOf, Failure, type FailureKind } from '../../src/domain/shared/failure';

const TEXTS = {
  ...REASON_LABELS,
  'ran-out-unsent': 'Its time was over before it could be sent',
  'ran-out-unseen': 'Its time was over before the player made the change',
  'set-meanwhile': 'Somebody else changed it first',
  'plan-moved-on': 'The volume range ended, or a plan set another volume',
  'not-shown': 'The player has not made the change',
  'by-colleague': 'A colleague’s Autopilot took it over',
  'was-down': 'Autopilot was down, or could not reach the music service',
  'unreadable-password': 'Autopilot can no longer read your password. Enter it again.',
  'link-stopped': 'Whoever runs its plan no longer has Autopilot on',
  'other-user': 'The e-mail address that Autopilot signs in with now belongs to another user.',
  'list-cut': 'The music service left out some of your rooms, so they may not follow their plans.',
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
