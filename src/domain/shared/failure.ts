const CAUSES = {
  network: 'The server could not be reached.',
  timeout: 'The server took too long to answer.',
  'bad-reply': 'The server sent a reply that could not be read.',
  server: 'The server had a problem.',
  'rate-limited': 'The server is getting too many requests. Try again shortly.',
  'expired-form': 'The server could not confirm that the request came from this page. Try again.',
  unauthenticated: 'You are no longer signed in.',
  forbidden: 'This account is not allowed to do that.',
  absent: 'The server does not have this.',
  'turned-off': 'This is not turned on for your service.',
  refused: 'The server refused the request.',
  bug: 'This app ran into an error of its own. Reload the page, and try again.',
};

export type FailureKind = keyof typeof CAUSES;

export interface FailureDetails {
  status?: number;
  /** Differs from `status` when a 200 reply carries a failing `code` of its own. */
  httpStatus?: number;
  serverMessage?: string;
  fieldErrors?: Record<string, string[]>;
  retryAfterMs?: number;
  /** Known not to have been carried out, as when the browser had no network to send it on. */
  isUnapplied?: boolean;
  /** The decoded reply, for an adapter whose call has an error shape of its own. */
  body?: unknown;
  /** The reply was good JSON, of a shape that we do not know. */
  isMisfit?: boolean;
  /** What our own code threw. */
  cause?: unknown;
}

/** The one error that ports throw. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    readonly details: FailureDetails = {},
  ) {
    super(details.serverMessage ?? kind);
  }
}

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure('bug', { cause: error });

const serversWords = ({ details }: Failure): string =>
  [...new Set([details.serverMessage, ...Object.values(details.fieldErrors ?? {}).flat()])]
    .filter(Boolean)
    .join(' ');

/** A sentence for the user that says why. */
export function causeOf(failure: Failure): string {
  const { kind, details } = failure;
  if (kind === 'server' && details.status) {
    return `The server had a problem (error ${details.status}).`;
  }
  const hasWords = ['refused', 'forbidden', 'network'].includes(kind);
  return (hasWords && serversWords(failure)) || CAUSES[kind];
}

/** For a call whose server explains itself under any status. */
export const causeWithServersWords = (failure: Failure): string =>
  [...new Set([causeOf(failure), serversWords(failure)])].join(' ').trim();

/** The server understood the request and said no, so what was typed is the likely cause. */
export const isUsersInput = ({ kind }: Failure): boolean =>
  ['refused', 'forbidden', 'unauthenticated'].includes(kind);

/** A write that ended this way may have been carried out all the same. */
export const isOutcomeUnknown = ({ kind, details }: Failure): boolean =>
  !details.isUnapplied &&
  (['network', 'timeout', 'bad-reply', 'bug'].includes(kind) ||
    [502, 504].includes(details.status ?? 0));

/** For a write that must not be repeated lightly: a server can fail halfway through one. */
export const mayHaveArrived = (failure: Failure): boolean =>
  isOutcomeUnknown(failure) ||
  (failure.kind === 'server' && failure.details.status !== 503 && !failure.details.isUnapplied);

/** Trying again will not help: the server lacks the call, or we may not make it. */
export const isUnavailable = (failure: Failure | null): boolean =>
  failure?.kind === 'absent' || failure?.kind === 'turned-off';
