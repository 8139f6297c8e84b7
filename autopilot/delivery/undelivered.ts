interface Details {
  /** The other side will never take this message. */
  isFinal?: boolean;
  /** Nor any other: its address has gone. */
  isGone?: boolean;
  /** It has all of the message and may pass it on, so another try could make a second copy. */
  mayHaveArrived?: boolean;
  retryAfterMs?: number;
  /** In place of the message, with the other side's own words. */
  forUser?: string;
}

/** A delivery that is not known to have happened. Its message is in our words alone, and so may be logged. */
export class Undelivered extends Error {
  constructor(
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}
