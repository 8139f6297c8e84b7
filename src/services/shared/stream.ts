import { catchError, map, of, startWith, type Observable, type OperatorFunction } from 'rxjs';
import { asFailure } from '../../domain/shared/failure';
import { LOADING, type Remote } from '../../domain/shared/remote';

/** State over time: it always has a value, and gives it to each new subscriber. */
export type Stream<T> = Observable<T> & { readonly value: T };

export type Settled<T> = Exclude<Remote<T>, typeof LOADING>;

/** Turns a call's result or failure into a value, so that a failure never ends a stream. */
export const settled =
  <T>(): OperatorFunction<T, Settled<T>> =>
  (call$) =>
    call$.pipe(
      map((value) => ({ status: 'ready', value }) as const),
      catchError((error) => {
        const failure = asFailure(error);
        if (failure.kind === 'bug') console.error(failure.details.cause);
        return of({ status: 'failed', failure } as const);
      }),
    );

export const asRemote = <T>(call$: Observable<T>): Observable<Remote<T>> =>
  call$.pipe(settled(), startWith(LOADING));
