import { map } from 'rxjs';
import * as routes from '../../contract/autopilot/passes';
import type { PassesApi } from '../../ports/passes-api';
import type { AutopilotHttp } from '../schedules/autopilot-http';

export class HttpPassesApi implements PassesApi {
  constructor(private readonly http: AutopilotHttp) {}

  passes() {
    return this.http.call(routes.listPasses).pipe(map(({ passes }) => passes));
  }

  add(passes: routes.PassBody[]) {
    return this.http.call(routes.addPasses, { body: { passes } }).pipe(map((made) => made.passes));
  }

  replace(id: string, expiresAt?: string | null) {
    return this.http.call(routes.replacePass, { id, body: { expiresAt } });
  }

  confirm(ids: string[]) {
    return this.http.call(routes.confirmPasses, { body: { ids } });
  }

  revoke(id: string) {
    return this.http.call(routes.revokePass, { id });
  }

  changes(id: string, page: number) {
    return this.http
      .call(routes.listPassChanges, { id, query: { page } })
      .pipe(map(({ changes, nextPage }) => ({ rows: changes, nextPage })));
  }
}
