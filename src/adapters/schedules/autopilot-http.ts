import { defer, map, of, switchMap, type Observable } from 'rxjs';
import type { Output, Route } from '../../contract/autopilot/route';
import type { Config } from '../../domain/shared/config';
import { Failure } from '../../domain/shared/failure';
import type { AccountApi } from '../../ports/account-api';
import type { Clock } from '../../ports/clock';
import type { Credentials } from '../../ports/credentials';
import { autopilotCall, autopilotReply, type AutopilotRequest } from '../http/autopilot-call';
import { exchange, type Transport } from '../http/exchange';

/** Calls to Autopilot's routes, with the user's token. */
export class AutopilotHttp {
  constructor(
    private readonly config: Config,
    private readonly credentials: Credentials,
    private readonly account: AccountApi,
    private readonly transport: Transport,
    private readonly clock: Clock,
  ) {}

  call<R extends Route>(route: R, request?: AutopilotRequest<R>): Observable<Output<R, 'reply'>> {
    const call = () => autopilotCall(this.config, this.credentials.accessToken(), route, request);
    return defer(() => exchange(this.transport, this.clock, call())).pipe(
      switchMap((answer) => (answer.response.status === 401 ? this.turnedAway() : of(answer))),
      map((answer) => autopilotReply(route, answer)),
    );
  }

  /** Only the API can say that a sign-in is over. Its refusal ends the session, as on any page. */
  private turnedAway(): Observable<never> {
    return this.account.user().pipe(
      map(() => {
        const serverMessage = 'Autopilot could not check your sign-in.';
        throw new Failure('refused', { status: 401, serverMessage });
      }),
    );
  }
}
