import type { Observable } from 'rxjs';
import type { SharedGroup } from '../contract/autopilot/groups';

/** A group to save. One with an id replaces that group, as it was at its revision. */
export type GroupDraft = Pick<SharedGroup, 'name' | 'players'> & Partial<SharedGroup>;

export abstract class GroupsApi {
  abstract groups(): Observable<SharedGroup[]>;
  abstract save(group: GroupDraft): Observable<SharedGroup>;
  abstract remove(group: SharedGroup): Observable<unknown>;
}
