import { BehaviorSubject, finalize, share, Subject, tap, type Observable } from 'rxjs';
import type { SharedGroup } from '../../contract/autopilot/groups';
import type { Failure } from '../../domain/shared/failure';
import { compareNaturally } from '../../domain/shared/text';
import { MINUTE_MS } from '../../domain/shared/time-units';
import type { GroupDraft, GroupsApi } from '../../ports/groups-api';
import type { Poller } from '../shared/poller';
import type { Stream } from '../shared/stream';
import type { AutopilotLink } from './autopilot-link';

interface GroupsState {
  /** By name, as last read. */
  groups: SharedGroup[] | null;
  /** Of the latest read. */
  failure: Failure | null;
}

const UNREAD: GroupsState = { groups: null, failure: null };

/** The groups that colleagues share. Nothing is kept from page to page: one of them may be editing too. */
export class SharedGroups {
  private readonly state = new BehaviorSubject(UNREAD);
  readonly state$: Stream<GroupsState> = this.state;
  /** Keeps `state$` fresh while it has a subscriber. */
  readonly watched$: Observable<unknown>;
  private readonly restarts = new Subject<number>();

  constructor(
    private readonly api: GroupsApi,
    private readonly link: AutopilotLink,
    poller: Poller,
  ) {
    this.watched$ = poller
      .poll({ fetch: () => this.all(), waitMs: () => MINUTE_MS, restart$: this.restarts })
      .pipe(
        tap((result) =>
          this.state.next(
            result.status === 'ready'
              ? { groups: result.value, failure: null }
              : { ...this.state.value, failure: result.failure },
          ),
        ),
        finalize(() => this.state.next(UNREAD)),
        share(),
      );
  }

  all(): Observable<SharedGroup[]> {
    return this.api.groups();
  }

  refresh(): void {
    if (!this.state.value.groups) this.state.next(UNREAD);
    this.restarts.next(0);
  }

  save(group: GroupDraft): Observable<SharedGroup> {
    return this.written(this.api.save(group).pipe(tap((saved) => this.replace(saved.id, saved))));
  }

  remove(group: SharedGroup): Observable<unknown> {
    return this.written(this.api.remove(group).pipe(tap(() => this.replace(group.id))));
  }

  /** A read that left before the write would undo it on screen, and a refusal may be news of a change. */
  private written<T>(write$: Observable<T>): Observable<T> {
    return write$.pipe(
      this.link.afterRefusal,
      finalize(() => this.refresh()),
    );
  }

  private replace(id: string, ...replacement: SharedGroup[]): void {
    const { groups, failure } = this.state.value;
    if (!groups) return;
    const next = [...groups.filter((group) => group.id !== id), ...replacement];
    this.state.next({ groups: next.sort((a, b) => compareNaturally(a.name, b.name)), failure });
  }
}
