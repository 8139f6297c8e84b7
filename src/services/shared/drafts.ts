import { Subject } from 'rxjs';
import { DRAFT_PREFIX, ownerKey, type Store } from '../../ports/store';

/** Whose drafts an area keeps. */
export abstract class Author {
  abstract current(): { id: string; email?: string } | null;
}

/** Unsent text. It outlives an expired session, under a name that only its author reads. */
export class Drafts {
  private readonly saves = new Subject<{ name: string; isKept: boolean | null }>();
  /** Whether the browser kept each save; null for a discard. */
  readonly saves$ = this.saves.asObservable();

  constructor(
    private readonly store: Store,
    private readonly author: Author,
  ) {}

  /** Only the fields of `blank` come back, and only where they still have its types. */
  read<T extends object>(name: string, blank: T): T | null {
    const stored = this.store.read(this.nameOf(name));
    if (typeof stored !== 'object' || stored === null) return null;
    const fields = Object.entries(blank).map(([field, fallback]) => {
      const value = (stored as Record<string, unknown>)[field];
      return [field, typeof value === typeof fallback ? value : fallback];
    });
    return Object.fromEntries(fields) as T;
  }

  save(name: string, draft: object): void {
    const doubt = this.mayHaveBeenSent(name) && { mayHaveBeenSent: true };
    this.saves.next({ name, isKept: this.store.write(this.nameOf(name), { ...draft, ...doubt }) });
  }

  discard(name: string): void {
    this.store.remove(this.nameOf(name));
    this.saves.next({ name, isKept: null });
  }

  /** It went out, and no answer has ruled out that it arrived. */
  mayHaveBeenSent(name: string): boolean {
    return Object(this.store.read(this.nameOf(name))).mayHaveBeenSent === true;
  }

  markSent(name: string, mayHaveBeenSent: boolean): void {
    const draft = this.store.read(this.nameOf(name));
    if (draft) this.store.write(this.nameOf(name), { ...draft, mayHaveBeenSent });
  }

  private nameOf(name: string): string {
    return `${DRAFT_PREFIX}${ownerKey(this.author.current())}.${name}`;
  }
}
