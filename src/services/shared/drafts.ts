import { Subject, type Observable } from 'rxjs';
import { fieldsIn } from '../../domain/shared/form';
import { DRAFT_PREFIX, ownerKey, type Store } from '../../ports/store';

/** Whose drafts an area keeps. */
export abstract class Author {
  abstract current(): { id: string; email?: string } | null;
}

const SENT_MARKS = 'sent-marks';
const MOST_SENT_MARKS = 60;

/** Unsent text. It outlives an expired session, under a name that only its author reads. */
export class Drafts {
  private readonly saves = new Subject<{ name: string; isKept: boolean | null }>();
  /** Whether the browser kept each save; null for a discard. */
  readonly saves$ = this.saves.asObservable();

  constructor(
    private readonly store: Store,
    private readonly author: Author,
  ) {}

  stored(name: string): Record<string, unknown> | null {
    const stored = this.store.read(this.nameOf(name));
    return typeof stored === 'object' ? (stored as Record<string, unknown> | null) : null;
  }

  /** Only the fields of `blank` come back, and only where they still have its types. */
  read<T extends object>(name: string, blank: T): T | null {
    const stored = this.stored(name);
    return stored && { ...blank, ...fieldsIn(stored, blank) };
  }

  save(name: string, draft: object): void {
    const doubt = this.mayHaveBeenSent(name) && { mayHaveBeenSent: true };
    this.saves.next({ name, isKept: this.store.write(this.nameOf(name), { ...draft, ...doubt }) });
  }

  /** Changes the notes on a draft, if there is one. The user has typed nothing, so it is no save. */
  amend(name: string, notes: object): void {
    const draft = this.stored(name);
    if (draft) this.store.write(this.nameOf(name), { ...draft, ...notes });
  }

  discard(name: string): void {
    this.store.remove(this.nameOf(name));
    this.saves.next({ name, isKept: null });
  }

  /** It went out, and no answer has ruled out that it arrived. */
  mayHaveBeenSent(name: string): boolean {
    return this.stored(name)?.mayHaveBeenSent === true;
  }

  /** The marks of the last drafts that arrived, by which another tab knows its own. */
  sentMarks(): unknown[] {
    const marks = this.stored(SENT_MARKS);
    return Array.isArray(marks) ? marks : [];
  }

  noteSent(marks: unknown[]): void {
    const all = [...this.sentMarks(), ...marks];
    this.store.write(this.nameOf(SENT_MARKS), all.slice(-MOST_SENT_MARKS));
  }

  /** Takes out of every draft what an earlier form handed on to it. */
  forgetPrefilled(): void {
    const prefix = this.nameOf('');
    for (const name of this.store.namesUnder(prefix).map((key) => key.slice(prefix.length))) {
      if (this.stored(name)?.prefilled) this.amend(name, { prefilled: {} });
    }
  }

  changedElsewhere(): Observable<unknown> {
    return this.store.changedElsewhere(this.nameOf(''));
  }

  private nameOf(name: string): string {
    return `${DRAFT_PREFIX}${ownerKey(this.author.current())}.${name}`;
  }
}
