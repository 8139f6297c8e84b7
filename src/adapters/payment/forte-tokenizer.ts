import { catchError, defer, map, Observable, of, race, share, switchMap, throwError } from 'rxjs';
import { loginIdFor, type Secrets } from '../../domain/payment/method';
import { TokenFailure } from '../../domain/payment/payment-failure';
import type { Config } from '../../domain/shared/config';
import type { Clock } from '../../ports/clock';
import type { CurrentPortal } from '../../ports/credentials';
import type { Tokenizer } from '../../ports/tokenizer';
import { isRecord } from '../http/schema';

const NOT_SET_UP = 'Payments are not set up on this site. Please contact support.';
const NOT_LOADED =
  'The payment provider could not be loaded. Check your connection and any content blocker, then try again.';
const NO_ANSWER = 'The payment provider did not answer. Nothing was saved, so you can try again.';
const BROKEN = 'The payment provider ran into an error. Nothing was saved, so you can try again.';

interface TokenRequest {
  success(listener: (reply: unknown) => void): TokenRequest;
  error(listener: (reply: unknown) => void): TokenRequest;
}

interface Forte {
  createToken(data: Record<string, string>): TokenRequest;
}

const loadedLibrary = () => (globalThis as { forte?: Forte }).forte;

const inputOf = (secrets: Secrets): Record<string, string> =>
  secrets.type === 'card'
    ? {
        card_number: secrets.cardNumber,
        expire_year: secrets.expireYear,
        expire_month: secrets.expireMonth,
        cvv: secrets.cvv,
      }
    : {
        account_number: secrets.accountNumber,
        routing_number: secrets.routingNumber,
        // `c` or `s`. Should the provider want `checking` and `savings`, map them here.
        account_type: secrets.accountType,
      };

function textIn(reply: unknown, field: string): string {
  const value = isRecord(reply) && reply[field];
  return typeof value === 'string' ? value : '';
}

const loadScript = (src: string) =>
  new Observable<Forte>((subscriber) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = script.onerror = () => {
      const library = loadedLibrary();
      if (!library) return subscriber.error(new TokenFailure(NOT_LOADED));
      subscriber.next(library);
      subscriber.complete();
    };
    document.head.append(script);
    // The next attempt adds a new element, which the browser fetches afresh.
    return () => loadedLibrary() || script.remove();
  });

const createToken = (library: Forte, data: Record<string, string>) =>
  new Observable<string>((subscriber) => {
    const fail = (reply: unknown) =>
      subscriber.error(new TokenFailure(textIn(reply, 'response_description') || BROKEN));
    library
      .createToken(data)
      .success((reply) => {
        const token = textIn(reply, 'onetime_token');
        if (!token) return fail(null);
        subscriber.next(token);
        subscriber.complete();
      })
      .error(fail);
  });

/** Forte.js, or a script with its interface, from `payment.scriptUrl`. */
export class ForteTokenizer implements Tokenizer {
  private readonly library$ = defer(() => {
    const { scriptUrl } = this.config.payment;
    if (!scriptUrl) throw new TokenFailure(NOT_SET_UP);
    const library = loadedLibrary();
    return library ? of(library) : this.inTime(loadScript(scriptUrl), NOT_LOADED);
  }).pipe(share());

  constructor(
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly portal: CurrentPortal,
  ) {}

  prepare(): void {
    // Submitting tries again, and reports the failure then.
    this.library$.subscribe({ error: () => {} });
  }

  tokenFor(secrets: Secrets) {
    const loginId = loginIdFor(this.config, this.portal.name);
    if (!loginId) return throwError(() => new TokenFailure(NOT_SET_UP));
    return this.library$.pipe(
      switchMap((library) =>
        this.inTime(
          createToken(library, { api_login_id: loginId, ...inputOf(secrets) }),
          NO_ANSWER,
        ),
      ),
      // What the library throws may quote its input, so it is neither shown nor logged.
      catchError((error) =>
        throwError(() => (error instanceof TokenFailure ? error : new TokenFailure(BROKEN))),
      ),
    );
  }

  private inTime<T>(work$: Observable<T>, description: string): Observable<T> {
    const tooLate$ = this.clock.after(this.config.requestTimeoutSeconds * 1000).pipe(
      map(() => {
        throw new TokenFailure(description);
      }),
    );
    return race(work$, tooLate$);
  }
}
