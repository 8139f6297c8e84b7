import type { Observable } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { GroupsApi } from '../../ports/groups-api';

/** The groups that colleagues share. Nothing is cached: one of them may be editing too. */
export class SharedGroups {
  constructor(private readonly api: GroupsApi) {}

  all(): Observable<SharedGroup[]> {
    return this.api.groups();
  }
}
