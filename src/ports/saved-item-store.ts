import type { Observable } from 'rxjs';
import type { Saved } from '../domain/board/saved';

/** Where a user's groups and scenes are kept, beyond sign-out. */
export abstract class SavedItemStore {
  /** Now, and again after each change, wherever that was made. */
  abstract itemsOf(owner: string): Observable<Saved[]>;
  /** Replaces those of the same `savedKey`. Emits false if they will last only until the page closes. */
  abstract put(owner: string, items: Saved[]): Observable<boolean>;
  abstract remove(owner: string, item: Saved): Observable<void>;
}
