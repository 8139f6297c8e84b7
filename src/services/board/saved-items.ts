import {
  BehaviorSubject,
  catchError,
  defer,
  distinctUntilChanged,
  filter,
  map,
  switchMap,
  tap,
  throwError,
  type Observable,
} from 'rxjs';
import {
  additionsFrom,
  readSavedFile,
  savedKey,
  type Group,
  type Saved,
} from '../../domain/board/saved';
import { Failure } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { compareNaturally, formatNumber } from '../../domain/shared/text';
import type { ChosenFile } from '../../ports/chosen-file';
import type { SavedItemStore } from '../../ports/saved-item-store';
import { ownerKey } from '../../ports/store';
import type { Account } from '../account/account';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';

const MOST_FILE_BYTES = 5 * 1024 * 1024;
const NOT_KEPT =
  'This browser’s storage is full or blocked. Use Export, under “Groups and scenes”, to keep a copy.';
const NOT_MOVED =
  'Part of the app could not be downloaded, so only those in this browser are shown. Reload the page to try again.';
const KEPT_HERE = 'It stays in this browser alone until you reload the page.';

/** The signed-in user's groups and scenes, by name. */
export class SavedItems {
  readonly all$: Stream<Saved[]>;
  readonly groups$: Stream<Group[]>;
  private readonly itemStores: BehaviorSubject<SavedItemStore>;
  private hasMoveFailed = false;

  constructor(
    itemStore: SavedItemStore,
    private readonly account: Account,
    private readonly toasts: Toasts,
    private readonly scope: Scope,
  ) {
    this.itemStores = new BehaviorSubject(itemStore);
    const all$ = account.user$.pipe(
      map(valueOf),
      filter((user) => user !== null),
      map(ownerKey),
      distinctUntilChanged(),
      switchMap((owner) => this.itemStores.pipe(switchMap((current) => current.itemsOf(owner)))),
      map((items) => [...items].sort((a, b) => compareNaturally(a.name, b.name))),
    );
    this.all$ = scope.stream(all$, []);
    this.groups$ = scope.stream(
      this.all$.pipe(map((items) => items.filter((item) => item.kind === 'group'))),
      [],
    );
  }

  /** For a store whose code loads later. If it never comes, the user is told, and this one stays. */
  moveTo(itemStore$: Observable<SavedItemStore>): void {
    this.scope.run(itemStore$.pipe(settled()), (result) => {
      if (result.status === 'ready') return this.itemStores.next(result.value);
      this.hasMoveFailed = true;
      this.toasts.keep({
        message: 'Some groups and scenes may be missing',
        tone: 'error',
        details: [NOT_MOVED],
      });
    });
  }

  /** Whether saving this would replace another. */
  has(item: Saved): boolean {
    return this.all$.value.some((other) => savedKey(other) === savedKey(item));
  }

  save(item: Saved): Observable<unknown> {
    return this.put([item], `“${item.name}” has been saved`);
  }

  remove(item: Saved): Observable<unknown> {
    return this.itemStores.value.remove(this.owner, item);
  }

  /** Adds the items of an exported file, and replaces none. */
  importFile(file: ChosenFile): Observable<unknown> {
    const refusal = (why: string) =>
      new Failure('refused', { serverMessage: `“${file.name}” ${why}` });
    if (file.size > MOST_FILE_BYTES) return throwError(() => refusal('is larger than 5 MB.'));
    return defer(() => file.text()).pipe(
      catchError(() => throwError(() => refusal('could not be opened.'))),
      map(readSavedFile),
      switchMap((read) =>
        typeof read === 'string' ? throwError(() => refusal(read)) : this.add(read),
      ),
    );
  }

  private add(items: Saved[]): Observable<unknown> {
    const added = additionsFrom(items, this.all$.value);
    const known = items.length - added.length;
    return this.put(
      added,
      `Imported ${formatNumber(added.length)}${known ? `. You already had ${formatNumber(known)}` : ''}`,
    );
  }

  private put(items: Saved[], success: string): Observable<unknown> {
    return this.itemStores.value.put(this.owner, items).pipe(
      tap((isKept) => {
        if (isKept)
          return this.toasts.show(success, 'success', this.hasMoveFailed ? [KEPT_HERE] : []);
        this.toasts.keep({
          message: 'Kept only until this page closes',
          tone: 'error',
          details: [NOT_KEPT],
        });
      }),
    );
  }

  private get owner(): string {
    return ownerKey(this.account.current());
  }
}
