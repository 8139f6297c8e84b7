import { DRAFT_PREFIX, type Store } from '../ports/store';

/** Unsent text. It outlives an expired session, under a name that only its author reads. */
export class Drafts {
  constructor(
    private readonly store: Store,
    private readonly account: { current(): { id: string; email?: string } | null },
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

  /** False when the browser would not keep it. */
  save(name: string, draft: object): boolean {
    return this.store.write(this.nameOf(name), draft);
  }

  discard(name: string): void {
    this.store.remove(this.nameOf(name));
  }

  private nameOf(name: string): string {
    const author = this.account.current();
    return `${DRAFT_PREFIX}${author?.id || author?.email}.${name}`;
  }
}
