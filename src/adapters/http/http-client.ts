import {
  catchError,
  defer,
  map,
  of,
  share,
  switchMap,
  tap,
  throwError,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import type { Config } from '../../domain/shared/config';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import { absolute, apiAddress, apiHeaders } from './api-request';
import { openEnvelope } from './envelope';
import { exchange, type Call, type Transport } from './exchange';
import { encodeForm, type FormFields } from './form';
import { enveloped } from './payload';
import { mayPass, retryWithBackoff } from './retries';
import { id, parseReply, type Schema } from './schema';
import type { StoredCredentials } from './stored-credentials';

const FILE_LIMIT_MS = 120_000;

export const csrfReply = enveloped(v.object({ csrf: id }));

export type ApiCredentials = Pick<
  StoredCredentials,
  'accessToken' | 'csrfToken' | 'saveCsrfToken' | 'refused$'
>;

interface WriteOptions {
  /** The caller waits out a 429 itself. */
  pacedByCaller?: boolean;
}

type WriteMethod = 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Every call to the API goes through here. Each method is lazy, and fails with a `Failure`. */
export class HttpClient {
  private readonly freshCsrfToken$ = defer(() => this.request(this.url('/generate/csrf'))).pipe(
    map(({ body }) => parseReply(csrfReply, body).csrf),
    tap((token) => this.credentials.saveCsrfToken(token)),
    catchError(() => of(null)),
    share(),
  );

  constructor(
    private readonly config: Config,
    private readonly credentials: ApiCredentials,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  get<T>(path: string, schema: Schema<T>, query: FormFields = {}): Observable<T> {
    return this.read(this.url(path, query)).pipe(map(({ body }) => parseReply(schema, body)));
  }

  getFile(path: string): Observable<Blob> {
    return this.read(this.url(path), { wantsFile: true, limitMs: FILE_LIMIT_MS }).pipe(
      map(({ answer }) => {
        if (!answer.file?.size) throw new Failure('bad-reply');
        return answer.file;
      }),
    );
  }

  /** A write whose reply says nothing beyond "done". */
  write(method: WriteMethod, path: string, fields?: FormFields, options?: WriteOptions) {
    return this.submit(method, path, fields, options).pipe(map((): void => undefined));
  }

  /** A write, with its decoded reply. Sent again only when the server did not carry it out. */
  submit(method: WriteMethod, path: string, fields?: FormFields, options?: WriteOptions) {
    return defer(() =>
      this.submitAs(this.credentials.accessToken(), method, path, fields, options),
    );
  }

  private submitAs(
    author: string | null,
    method: WriteMethod,
    path: string,
    fields?: FormFields,
    options?: WriteOptions,
  ) {
    const sendWith = (csrfToken: string | null) => {
      // A write that has had to wait must not go out in the name of whoever signed in next.
      if (author && author !== this.credentials.accessToken()) throw new Failure('unauthenticated');
      return this.request(this.url(path), {
        method,
        body: fields && encodeForm(fields),
        headers: {
          ...(fields && { 'Content-Type': 'application/x-www-form-urlencoded' }),
          ...(csrfToken && { [this.config.csrfHeader]: csrfToken }),
        },
      });
    };
    const sendWithFreshToken$ = this.freshCsrfToken$.pipe(switchMap(sendWith));

    return defer(() => {
      const csrfToken = this.credentials.csrfToken();
      return csrfToken ? sendWith(csrfToken) : sendWithFreshToken$;
    }).pipe(
      catchError((error) =>
        asFailure(error).kind === 'expired-form' ? sendWithFreshToken$ : throwError(() => error),
      ),
      retryWithBackoff(
        this.clock,
        ({ kind }) => kind === 'rate-limited' && !options?.pacedByCaller,
      ),
      map(({ body }) => body),
    );
  }

  url(path: string, query: FormFields = {}): string {
    return apiAddress(this.config.apiBaseUrl, path, query);
  }

  /** One page or file, decoded. `url` is from `url()`, or from a reply, and then anybody's. */
  read(url: string, call?: Partial<Call>, longestWaitMs?: number) {
    return this.request(url, call).pipe(retryWithBackoff(this.clock, mayPass, longestWaitMs));
  }

  private request(url: string, call: Partial<Call> = {}) {
    return defer(() => {
      const isApi = this.isUnderApi(url);
      const token = isApi ? this.credentials.accessToken() : null;
      return exchange(this.transport, this.clock, {
        url,
        limitMs: this.config.requestTimeoutSeconds * 1000,
        ...call,
        headers: { ...apiHeaders(token), ...call.headers },
      }).pipe(
        map((answer) => ({
          answer,
          body: answer.file ? null : openEnvelope(answer, { isWrite: 'method' in call }),
        })),
        tap({
          error: (error) => {
            // A late refusal of an older token says nothing about the one we hold now.
            const isCurrent = isApi && token === this.credentials.accessToken();
            if (isCurrent && asFailure(error).kind === 'unauthenticated') {
              this.credentials.refused$.next();
            }
          },
        }),
      );
    });
  }

  isUnderApi(url: string): boolean {
    try {
      return absolute(url).startsWith(absolute(this.url('/')));
    } catch {
      return false;
    }
  }
}
