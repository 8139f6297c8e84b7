import {
  catchError,
  combineLatest,
  concat,
  concatMap,
  defer,
  distinctUntilChanged,
  EMPTY,
  forkJoin,
  map,
  merge,
  of,
  startWith,
  Subject,
  switchMap,
  take,
  tap,
  throwError,
  toArray,
  type Observable,
} from 'rxjs';
import { additionsFrom, asSaved, savedKey, type Saved } from '../../domain/board/saved';
import { asFailure, Failure } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { Page } from '../../ports/page';
import type { SavedItemStore } from '../../ports/saved-item-store';
import type { Store } from '../../ports/store';
import { settled } from '../shared/stream';
import type { AutopilotLink } from './autopilot-link';

const isPastLimit = (error: unknown) => [413, 422].includes(asFailure(error).details.status ?? 0);

const needsPassword$ = throwError(
  () =>
    new Failure('refused', {
      serverMessage:
        'Autopilot keeps this one. To change it, give Autopilot your password under Schedules.',
    }),
);

/**
 * With a link, groups and scenes are kept by Autopilot, and those in this browser move over.
 * While it is down, its last answer is shown. What is saved then, or before this sign-in has proved
 * the password, waits in the browser.
 */
export class SyncedSavedItems implements SavedItemStore {
  private readonly changes = new Subject<void>();

  constructor(
    private readonly local: SavedItemStore,
    private readonly api: AutopilotApi,
    private readonly link: AutopilotLink,
    private readonly store: Store,
    private readonly page: Page,
  ) {}

  itemsOf(owner: string): Observable<Saved[]> {
    const mayMove$ = this.link.state$.pipe(
      map((link) => valueOf(link)?.isProved === true),
      distinctUntilChanged(),
    );
    const synced$ = combineLatest([
      mayMove$,
      merge(this.changes, this.page.resumed$, of(null)),
    ]).pipe(concatMap(([mayMove]) => this.sync(owner, mayMove).pipe(settled())));
    return combineLatest([this.local.itemsOf(owner), synced$.pipe(startWith(null))]).pipe(
      map(([here]) => [
        ...new Map([...this.copyOf(owner), ...here].map((item) => [savedKey(item), item])).values(),
      ]),
    );
  }

  put(owner: string, items: Saved[]): Observable<boolean> {
    if (valueOf(this.link.state$.value)?.status === 'off') return this.local.put(owner, items);
    if (this.isUnproved() && items.some((item) => this.isThere(owner, item))) return needsPassword$;
    return this.api.putSaved(items).pipe(
      switchMap(() =>
        concat(...items.map((item) => this.local.remove(owner, item))).pipe(toArray()),
      ),
      map(() => true),
      catchError((error) =>
        isPastLimit(error) ? throwError(() => error) : this.local.put(owner, items),
      ),
      tap(() => this.changes.next()),
    );
  }

  remove(owner: string, item: Saved): Observable<void> {
    const isThere = this.isThere(owner, item);
    if (isThere && this.isUnproved()) return needsPassword$;
    return (isThere ? this.api.removeSaved(item) : of(null)).pipe(
      switchMap(() => this.local.remove(owner, item)),
      tap(() => this.changes.next()),
    );
  }

  /** An item leaves the browser only once Autopilot has it, and never replaces one that is there. */
  private sync(owner: string, mayMove: boolean): Observable<unknown> {
    return forkJoin([this.api.saved(), this.local.itemsOf(owner).pipe(take(1))]).pipe(
      switchMap(([there, here]) => {
        const keepCopy = () => this.store.write(`saved-copy.${owner}`, there);
        const move = (item: Saved) =>
          defer(() => {
            const added = additionsFrom([item], there);
            return (added.length ? this.api.putSaved(added) : of(null)).pipe(
              tap(() => there.push(...added)),
            );
          }).pipe(
            tap(keepCopy),
            switchMap(() => this.local.remove(owner, item)),
            catchError((error) => (isPastLimit(error) ? EMPTY : throwError(() => error))),
          );
        keepCopy();
        return concat(...(mayMove ? here : []).map(move)).pipe(toArray());
      }),
    );
  }

  private isUnproved(): boolean {
    return valueOf(this.link.state$.value)?.isProved === false;
  }

  private isThere(owner: string, item: Saved): boolean {
    return this.copyOf(owner).some((other) => savedKey(other) === savedKey(item));
  }

  private copyOf(owner: string): Saved[] {
    return [this.store.read(`saved-copy.${owner}`)].flat().flatMap((item) => asSaved(item) ?? []);
  }
}
