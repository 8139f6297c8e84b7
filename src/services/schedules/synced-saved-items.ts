import {
  catchError,
  combineLatest,
  concat,
  concatMap,
  distinctUntilChanged,
  forkJoin,
  map,
  merge,
  of,
  startWith,
  Subject,
  switchMap,
  take,
  tap,
  toArray,
  type Observable,
} from 'rxjs';
import { additionsFrom, asSaved, savedKey, type Saved } from '../../domain/board/saved';
import { valueOf } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { Page } from '../../ports/page';
import type { SavedItemStore } from '../../ports/saved-item-store';
import type { Store } from '../../ports/store';
import { settled } from '../shared/stream';
import type { AutopilotLink } from './autopilot-link';

/**
 * With a link, groups and scenes are kept by Autopilot, and those in this browser move over.
 * While it is down, its last answer is shown, and what is saved waits in the browser.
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
    const isLinked$ = this.link.state$.pipe(
      map((link) => (valueOf(link)?.status ?? 'off') !== 'off'),
      distinctUntilChanged(),
    );
    const synced$ = combineLatest([
      isLinked$,
      merge(this.changes, this.page.resumed$, of(null)),
    ]).pipe(concatMap(([isLinked]) => this.sync(owner, isLinked).pipe(settled())));
    return combineLatest([this.local.itemsOf(owner), synced$.pipe(startWith(null))]).pipe(
      map(([here]) => [
        ...new Map([...this.copyOf(owner), ...here].map((item) => [savedKey(item), item])).values(),
      ]),
    );
  }

  put(owner: string, items: Saved[]): Observable<boolean> {
    if (valueOf(this.link.state$.value)?.status === 'off') return this.local.put(owner, items);
    return this.api.putSaved(items).pipe(
      switchMap(() =>
        concat(...items.map((item) => this.local.remove(owner, item))).pipe(toArray()),
      ),
      map(() => true),
      catchError(() => this.local.put(owner, items)),
      tap(() => this.changes.next()),
    );
  }

  remove(owner: string, item: Saved): Observable<void> {
    const isThere = this.copyOf(owner).some((other) => savedKey(other) === savedKey(item));
    return (isThere ? this.api.removeSaved(item) : of(null)).pipe(
      switchMap(() => this.local.remove(owner, item)),
      tap(() => this.changes.next()),
    );
  }

  /** An item leaves the browser only once Autopilot has it, and never replaces one that is there. */
  private sync(owner: string, isLinked: boolean): Observable<unknown> {
    return forkJoin([this.api.saved(), this.local.itemsOf(owner).pipe(take(1))]).pipe(
      switchMap(([there, here]) => {
        const moving = isLinked ? here : [];
        const added = additionsFrom(moving, there);
        return concat(...added.map((item) => this.api.putSaved([item]))).pipe(
          toArray(),
          tap(() => this.store.write(`saved-copy.${owner}`, [...there, ...added])),
          switchMap(() =>
            concat(...moving.map((item) => this.local.remove(owner, item))).pipe(toArray()),
          ),
        );
      }),
    );
  }

  private copyOf(owner: string): Saved[] {
    return [this.store.read(`saved-copy.${owner}`)].flat().flatMap((item) => asSaved(item) ?? []);
  }
}
