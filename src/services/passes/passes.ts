import {
  BehaviorSubject,
  catchError,
  concatMap,
  distinctUntilChanged,
  filter,
  finalize,
  from,
  map,
  merge,
  share,
  skip,
  Subject,
  tap,
  toArray,
  type Observable,
} from 'rxjs';
import type { LoggedChange } from '../../contract/autopilot/changes';
import type { PassBody, SeenPass } from '../../contract/autopilot/passes';
import { PASS_LIMITS } from '../../domain/passes/pass';
import type { LogPage } from '../../domain/schedules/autopilot';
import { asFailure, mayHaveArrived, type Failure } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { MINUTE_MS } from '../../domain/shared/time-units';
import type { PassesApi } from '../../ports/passes-api';
import type { AutopilotLink } from '../schedules/autopilot-link';
import type { Poller } from '../shared/poller';
import type { Stream } from '../shared/stream';
import type { NewCards } from './new-cards';
import { PassMaking } from './pass-making';

interface PassesState {
  /** As last read. */
  passes: SeenPass[] | null;
  /** Of the latest read. */
  failure: Failure | null;
}

const UNREAD: PassesState = { passes: null, failure: null };

/** The passes that this user may see. Nothing is kept from page to page: a colleague may change them too. */
export class Passes {
  private readonly state = new BehaviorSubject(UNREAD);
  readonly state$: Stream<PassesState> = this.state;
  /** Keeps `state$` fresh while it has a subscriber. */
  readonly watched$: Observable<unknown>;
  private readonly restarts = new Subject<number>();
  /** Those that have not finished, by the name of their form. */
  private readonly makings = new Map<string, PassMaking>();

  constructor(
    private readonly api: PassesApi,
    private readonly cards: NewCards,
    private readonly link: AutopilotLink,
    poller: Poller,
  ) {
    // Turning Autopilot off or on stops or starts this user's passes.
    const switched$ = link.state$.pipe(
      map((state) => valueOf(state)?.status),
      filter(Boolean),
      distinctUntilChanged(),
      skip(1),
      map(() => 0),
    );
    const restart$ = merge(this.restarts, switched$);
    this.watched$ = poller
      .poll({ fetch: () => api.passes(), waitMs: () => MINUTE_MS, restart$ })
      .pipe(
        tap((result) =>
          this.state.next(
            result.status === 'ready'
              ? { passes: result.value, failure: null }
              : { ...this.state.value, failure: result.failure },
          ),
        ),
        finalize(() => this.state.next(UNREAD)),
        share(),
      );
  }

  refresh(): void {
    if (!this.state.value.passes) this.state.next(UNREAD);
    this.restarts.next(0);
  }

  make(form: string, wanted: PassBody[]): Observable<unknown> {
    const making = this.makings.get(form) ?? new PassMaking(this.api, this.cards);
    this.makings.set(form, making);
    return this.written(making.make(wanted).pipe(tap(() => this.makings.delete(form))));
  }

  replace(id: string, expiresAt?: string | null): Observable<unknown> {
    return this.written(
      this.api.replace(id, expiresAt).pipe(tap((made) => this.cards.add([made]))),
    );
  }

  /** One after the other, and no further than the first that fails. */
  revoke(ids: string[], onRevoked: (id: string) => void): Observable<unknown> {
    const revoked = new Set<string>();
    const one = (id: string) =>
      this.revokeOne(id).pipe(
        tap(() => {
          revoked.add(id);
          onRevoked(id);
        }),
      );
    return this.written(
      from(ids).pipe(
        concatMap(one),
        toArray(),
        finalize(() => {
          this.cards.drop([...revoked]);
          this.change((passes) => passes.filter(({ id }) => !revoked.has(id)));
        }),
      ),
    );
  }

  confirm(ids: string[]): Observable<unknown> {
    const most = PASS_LIMITS.passes;
    const parts = Array.from({ length: Math.ceil(ids.length / most) }, (_, index) =>
      ids.slice(index * most, (index + 1) * most),
    );
    return this.written(
      from(parts).pipe(
        concatMap((some) => this.api.confirm(some)),
        toArray(),
      ),
    );
  }

  changes(id: string, page: number): Observable<LogPage<LoggedChange>> {
    return this.api.changes(id, page);
  }

  /** The list says whether a lost call arrived, or a colleague was quicker. */
  private revokeOne(id: string): Observable<unknown> {
    return this.api.revoke(id).pipe(
      catchError((error) => {
        const failure = asFailure(error);
        if (!mayHaveArrived(failure) && failure.details.status !== 404) throw failure;
        return this.api.passes().pipe(
          tap((passes) => {
            if (passes.some((pass) => pass.id === id)) throw failure;
          }),
          catchError(() => {
            throw failure;
          }),
        );
      }),
    );
  }

  /** A read that left before the write would undo it on screen, and a refusal may be news of a change. */
  private written<T>(write$: Observable<T>): Observable<T> {
    return write$.pipe(
      this.link.afterRefusal,
      finalize(() => this.refresh()),
    );
  }

  private change(edit: (passes: SeenPass[]) => SeenPass[]): void {
    const { passes, failure } = this.state.value;
    if (passes) this.state.next({ passes: edit(passes), failure });
  }
}
