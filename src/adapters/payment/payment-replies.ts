import { catchError, map, throwError, type Observable } from 'rxjs';
import * as v from 'valibot';
import { PaymentRefusal } from '../../domain/payment/payment-failure';
import { asFailure } from '../../domain/shared/failure';
import { enveloped } from '../http/payload';
import { id, maybe, number, parseReply } from '../http/schema';

/** A reply that says neither yes nor no is not taken for a yes. */
export const paymentReply = v.pipe(
  v.object({ success: v.optional(v.unknown()), code: maybe(number) }),
  v.check(
    ({ success, code }) => [1, '1', true, 'true'].some((yes) => yes === success) || code === 200,
  ),
);

const refusalReply = enveloped(
  v.object({ api_response: v.object({ response: v.object({ response_desc: id }) }) }),
);

export const withProvidersReason = <T>(call$: Observable<T>): Observable<T> =>
  call$.pipe(
    catchError((error) => {
      const failure = asFailure(error);
      const { success, output } = v.safeParse(refusalReply, failure.details.body);
      return throwError(() =>
        success ? new PaymentRefusal(failure, output.api_response.response.response_desc) : failure,
      );
    }),
  );

export const confirmedPayment = (reply$: Observable<unknown>): Observable<void> =>
  reply$.pipe(
    map((body) => void parseReply(paymentReply, body)),
    withProvidersReason,
  );
