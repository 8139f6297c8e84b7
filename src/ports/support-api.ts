import type { Observable } from 'rxjs';
import type { Player } from '../domain/players/player';
import type { SupportRequest } from '../domain/support/request';

export abstract class SupportApi {
  /** Gives the request's reference, where the server has one. */
  abstract send(request: SupportRequest, about: Player | null): Observable<string | null>;
}
