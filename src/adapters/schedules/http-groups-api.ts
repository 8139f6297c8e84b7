import { map } from 'rxjs';
import * as routes from '../../contract/autopilot/groups';
import type { GroupDraft, GroupsApi } from '../../ports/groups-api';
import type { AutopilotHttp } from './autopilot-http';

export class HttpGroupsApi implements GroupsApi {
  constructor(private readonly http: AutopilotHttp) {}

  groups() {
    return this.http.call(routes.listGroups).pipe(map(({ groups }) => groups));
  }

  save(group: GroupDraft) {
    const route = group.id === undefined ? routes.addGroup : routes.replaceGroup;
    return this.http.call(route, { id: group.id, body: group });
  }

  remove({ id, revision }: routes.SharedGroup) {
    return this.http.call(routes.deleteGroup, { id, query: { revision } });
  }
}
