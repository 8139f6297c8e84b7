import { causeOf, isUsersInput, mayHaveArrived, type Failure } from './failure';

/** What a form says of a failed write. */
export interface Explanation {
  /** The first is the headline. */
  lines: string[];
  /** The server may have acted all the same. */
  isUnknown: boolean;
}

export type Explain = (failure: Failure) => Explanation;

export const knownOutcome = (...lines: (string | false | undefined)[]): Explanation => ({
  lines: [...new Set(lines)].filter((line): line is string => Boolean(line)),
  isUnknown: false,
});

/** `headline` says that it was not saved, and so gives way when that is not certain. */
export const explainWrite =
  (headline: string): Explain =>
  (failure) =>
    mayHaveArrived(failure)
      ? {
          lines: [
            'We cannot tell whether this arrived',
            `${causeOf(failure)} What you typed is still here, so you can send it again.`,
          ],
          isUnknown: true,
        }
      : knownOutcome(headline, causeOf(failure));

/** `message` blames what was typed, and so follows any other cause. */
export const explainEntry =
  (message: string): Explain =>
  (failure) =>
    knownOutcome(!isUsersInput(failure) && causeOf(failure), message);
