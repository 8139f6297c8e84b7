import type { Observable } from 'rxjs';
import type { Secrets } from '../domain/payment/method';

/** The payment provider's library: the only place that card and bank numbers go. */
export abstract class Tokenizer {
  /** Starts fetching the library, so that it is there by the time the form is filled in. */
  abstract prepare(): void;
  /** A new one-time token. Always ends, and fails with a `TokenFailure`. */
  abstract tokenFor(secrets: Secrets): Observable<string>;
}
