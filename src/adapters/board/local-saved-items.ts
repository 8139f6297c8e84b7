import { defer, map, merge, of, Subject, type Observable } from 'rxjs';
import { asSaved, savedKey, type Saved } from '../../domain/board/saved';
import type { SavedItemStore } from '../../ports/saved-item-store';
import type { Store } from '../../ports/store';

const prefixOf = (owner: string) => `saved.${owner}.`;

/** In the browser, each item under a key of its own, so that two tabs never undo each other. */
export class LocalSavedItems implements SavedItemStore {
  private readonly changes = new Subject<void>();

  constructor(private readonly store: Store) {}

  itemsOf(owner: string): Observable<Saved[]> {
    const prefix = prefixOf(owner);
    return merge(this.changes, this.store.changedElsewhere(prefix), of(null)).pipe(
      map(() =>
        this.store.namesUnder(prefix).flatMap((name) => {
          const item = asSaved(this.store.read(name));
          return item && name === prefix + savedKey(item) ? item : [];
        }),
      ),
    );
  }

  put(owner: string, items: Saved[]): Observable<boolean> {
    return this.changing(() =>
      items.map((item) => this.store.write(prefixOf(owner) + savedKey(item), item)).every(Boolean),
    );
  }

  remove(owner: string, item: Saved): Observable<void> {
    return this.changing(() => this.store.remove(prefixOf(owner) + savedKey(item)));
  }

  private changing<T>(change: () => T): Observable<T> {
    return defer(() => {
      const result = change();
      this.changes.next();
      return of(result);
    });
  }
}
