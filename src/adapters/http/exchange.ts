import { map, Observable, race } from 'rxjs';
import { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';

/** The network: `fetch`, or a stand-in for it, which may fail with a `Failure` that says why. */
export abstract class Transport {
  abstract fetch(url: string, init: RequestInit): Promise<Response>;
}

export interface Answer {
  response: Response;
  /** Empty when the body was wanted as a file. */
  text: string;
  file: Blob | null;
}

export interface Call extends RequestInit {
  url: string;
  limitMs: number;
  wantsFile?: boolean;
}

/** One request, with a time limit that covers its body too. Unsubscribing aborts it. */
export function exchange(transport: Transport, clock: Clock, call: Call): Observable<Answer> {
  const { url, limitMs, wantsFile, ...init } = call;
  const read = async (response: Response): Promise<Answer> =>
    wantsFile && response.ok && !/json|html/.test(response.headers.get('Content-Type') ?? '')
      ? { response, text: '', file: await response.blob() }
      : { response, text: await response.text(), file: null };

  const answer$ = new Observable<Answer>((subscriber) => {
    const wasOffline = !isConnected();
    let inFlight: AbortController | null = new AbortController();
    transport
      .fetch(url, { cache: 'no-store', ...init, signal: inFlight.signal })
      .then(read)
      .then(
        (answer) => {
          inFlight = null;
          subscriber.next(answer);
          subscriber.complete();
        },
        (error) =>
          subscriber.error(
            error instanceof Failure ? error : new Failure('network', { isUnapplied: wasOffline }),
          ),
      );
    return () => inFlight?.abort();
  });

  return race(
    answer$,
    clock.after(limitMs).pipe(
      map(() => {
        throw new Failure('timeout');
      }),
    ),
  );
}

/** The server's time in a reply, or null where it is missing or hidden across origins. */
export const dateOf = ({ response }: Answer): number | null =>
  Date.parse(response.headers.get('Date') ?? '') || null;

const LOOPBACK = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/;

/** The demo is served from this computer, and so is there with no network at all. */
export const isConnected = (): boolean =>
  globalThis.navigator?.onLine !== false || LOOPBACK.test(location.hostname);
