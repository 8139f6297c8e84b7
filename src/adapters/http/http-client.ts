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
import type { Config } from '../../domain/config';
import { asFailure, Failure } from '../../domain/failure';
import type { Rows } from '../../domain/listing';
import type { Clock } from '../../ports/clock';
import type { SendOptions } from '../../ports/playback-api';
import type { StoredCredentials } from '../stored-credentials';
import { absolute, apiAddress, apiHeaders } from './api-request';
import { openEnvelope } from './envelope';
import { exchange, type Call, type Transport } from './exchange';
import { encodeForm, type FormFields } from './form';
import { idOf, readPages, toListing, type PageSource } from './paging';
import { enveloped } from './payload';
import { mayPass, RATE_WINDOW_MS, retryWithBackoff } from './retries';
import { id, parseReply, type Schema } from './schema';

const FILE_LIMIT_MS = 120_000;

export const csrfReply = enveloped(v.object({ csrf: id }));

export type ApiCredentials = Pick<
  StoredCredentials,
  'accessToken' | 'csrfToken' | 'saveCsrfToken' | 'refused$'
>;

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

  /** Emits each page of a list. `address` is from `url`, or from a reply, and then anybody's. */
  getPages<T>(address: string, schema: Schema<T>, listsIn: (page: T) => Rows<unknown>[]) {
    const source: PageSource = {
      first: address,
      isUnderApi: (url) => this.isUnderApi(url),
      // Starting over would only meet the rate limit again, so a later page waits it out.
      read: (url, isFirst) => this.read(url, {}, isFirst ? undefined : RATE_WINDOW_MS),
    };
    return readPages(source, schema, listsIn);
  }

  /** A whole list, with each row once. */
  getList<T extends { id: string }>(path: string, schema: Schema<Rows<T>>, query?: FormFields) {
    return this.getPages(this.url(path, query), schema, Array.of).pipe(toListing<T>(idOf));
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
  write(method: WriteMethod, path: string, fields?: FormFields, options?: SendOptions) {
    return this.submit(method, path, fields, options).pipe(map((): void => undefined));
  }

  /** A write, with its decoded reply. Sent again only when the server did not carry it out. */
  submit(method: WriteMethod, path: string, fields?: FormFields, options?: SendOptions) {
    return defer(() =>
      this.submitAs(this.credentials.accessToken(), method, path, fields, options),
    );
  }

  private submitAs(
    author: string | null,
    method: WriteMethod,
    path: string,
    fields?: FormFields,
    options?: SendOptions,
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

  private read(url: string, call?: Partial<Call>, longestWaitMs?: number) {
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

  private isUnderApi(url: string): boolean {
    try {
      return absolute(url).startsWith(absolute(this.url('/')));
    } catch {
      return false;
    }
  }
}
