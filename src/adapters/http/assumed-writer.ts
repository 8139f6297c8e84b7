import { catchError, throwError, type Observable } from 'rxjs';
import type { Config } from '../../domain/shared/config';
import { asFailure, Failure } from '../../domain/shared/failure';
import type { FormFields } from './form';
import type { HttpClient } from './http-client';

/** For each of a form's values, its name on the wire. */
export type WireNames<Values> = Record<keyof Values, string>;

/** The one way out for a guessed write, which could hit real data if the guess is wrong. */
export class AssumedWriter {
  constructor(
    private readonly http: HttpClient,
    private readonly config: Config,
  ) {}

  /** `extra` adds or replaces wire fields. Field errors come back under the form's own names. */
  send<Values extends Partial<Record<keyof Values, string>>>(
    method: 'POST' | 'PUT',
    path: string,
    values: Values,
    wireNames: WireNames<NoInfer<Values>>,
    extra?: FormFields,
  ): Observable<unknown> {
    if (!this.config.assumedWrites) return throwError(() => new Failure('turned-off'));
    const pairs = Object.entries<string>(wireNames);
    const fields = pairs.map(([name, wire]) => [wire, values[name as keyof Values]]);
    const ownName = (sent: string) => pairs.find(([, wire]) => wire === sent)?.[0] ?? sent;

    return this.http.submit(method, path, { ...Object.fromEntries(fields), ...extra }).pipe(
      catchError((error) => {
        const { kind, details } = asFailure(error);
        const fieldErrors = Object.fromEntries(
          Object.entries(details.fieldErrors ?? {}).map(([wire, texts]) => [ownName(wire), texts]),
        );
        throw new Failure(kind, { ...details, fieldErrors });
      }),
    );
  }
}
