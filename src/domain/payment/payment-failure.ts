import { knownOutcome, type Explanation } from '../shared/explanation';
import {
  causeOf,
  Failure,
  isOutcomeUnknown,
  isUsersInput,
  mayHaveArrived,
} from '../shared/failure';

/** No token was made, so nothing has reached our server. */
export class TokenFailure extends Failure {
  constructor(readonly description: string) {
    super('refused');
  }
}

/** Our server passed on the provider's reason for saying no. */
export class PaymentRefusal extends Failure {
  constructor(
    { kind, details }: Failure,
    readonly description: string,
  ) {
    super(kind, { ...details, isUnapplied: true });
  }
}

const unknown = (subject: string, failure: Failure): Explanation => ({
  lines: [
    `We could not confirm whether your ${subject} was saved`,
    `${causeOf(failure)} It may have gone through, so it has not been sent again. Please check with support before you submit it again.`,
  ],
  isUnknown: true,
});

const fieldLinesOf = ({ details }: Failure): string[] =>
  Object.values(details.fieldErrors ?? {})
    .flat()
    .map((text) => `- ${text}`);

export function explainPaymentFailure(failure: Failure): Explanation {
  if (failure instanceof TokenFailure) {
    return knownOutcome(
      `There was a problem saving your payment information: ${failure.description}`,
    );
  }
  if (isOutcomeUnknown(failure)) return unknown('payment method', failure);

  const { httpStatus, serverMessage } = failure.details;
  const description = failure instanceof PaymentRefusal && failure.description;
  const fieldLines = fieldLinesOf(failure);
  const cause = !description && !isUsersInput(failure) && causeOf(failure);
  const isFlaggedReply = httpStatus !== undefined && httpStatus < 400;
  if (isFlaggedReply) {
    const headline = serverMessage ?? fieldLines[0] ?? 'An error occurred.';
    return knownOutcome(cause, headline, ...fieldLines, description);
  }
  const headline =
    (description && `ERROR: ${description}`) ||
    (serverMessage && `Error: ${serverMessage}`) ||
    'Error creating payment. Check your entry and try again.';
  return knownOutcome(cause, headline, ...fieldLines);
}

export const explainActivationFailure = (failure: Failure): Explanation =>
  mayHaveArrived(failure)
    ? unknown('activation form', failure)
    : knownOutcome(
        'Your activation form was not saved',
        causeOf(failure),
        failure instanceof PaymentRefusal && failure.description,
      );

export const PAYMENT_FATES = {
  saved: 'Your payment method was saved.',
  lost: 'Your payment method was not saved.',
  unknown:
    'Your payment method may have been saved. Please check with support before you submit it again.',
};

/** For a user whose session ended before they could be told. */
export const fateAfter = (failure: Failure): string =>
  PAYMENT_FATES[explainPaymentFailure(failure).isUnknown ? 'unknown' : 'lost'];
