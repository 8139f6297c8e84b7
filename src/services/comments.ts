import {
  BehaviorSubject,
  map,
  of,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { Note, VoteReasons } from '../domain/opinion';
import type { VoteSubject } from '../domain/vote-subject';
import type { Clock } from '../ports/clock';
import type { VotesApi } from '../ports/votes-api';
import type { Opinions } from './opinions';
import type { Scope } from './scope';
import type { Stream } from './stream';

const SAVED_SHOWN_MS = 5000;

export interface SavedNote {
  trackTitle: string;
  text: string;
}

/** The comment dialog, which stays with the track that it was opened for. */
export class Comments {
  private readonly subject = new BehaviorSubject<VoteSubject | null>(null);
  readonly subject$: Stream<VoteSubject | null> = this.subject;
  private readonly justSaved = new BehaviorSubject<SavedNote | null>(null);
  readonly justSaved$: Stream<SavedNote | null> = this.justSaved;
  private readonly saves = new Subject<SavedNote>();
  private knownReasons: VoteReasons | null = null;

  constructor(
    private readonly api: VotesApi,
    private readonly opinions: Opinions,
    clock: Clock,
    scope: Scope,
  ) {
    const shown$ = this.saves.pipe(
      switchMap((saved) =>
        clock.after(SAVED_SHOWN_MS).pipe(
          map(() => null),
          startWith(saved),
        ),
      ),
    );
    scope.run(shown$, (saved) => this.justSaved.next(saved));
  }

  open(subject: VoteSubject): void {
    this.subject.next(subject);
  }

  close(): void {
    this.subject.next(null);
  }

  reasons(): Observable<VoteReasons> {
    if (this.knownReasons) return of(this.knownReasons);
    return this.api.reasons().pipe(tap((reasons) => (this.knownReasons = reasons)));
  }

  save(subject: VoteSubject, { reasonId, comment }: Note): Observable<unknown> {
    const note = { reasonId, comment: comment.trim() };
    const reason = Object.values(this.knownReasons ?? {})
      .flatMap(({ rows }) => rows)
      .find(({ id }) => id === reasonId);
    const text = [reason?.name, note.comment].filter(Boolean).join(': ');
    return this.opinions.saveNote(subject, note).pipe(
      tap(() => {
        this.saves.next({ trackTitle: subject.track.title, text });
        this.closeFor(subject);
      }),
    );
  }

  delete(subject: VoteSubject): Observable<unknown> {
    return this.opinions.deleteNote(subject).pipe(
      tap(() => {
        this.justSaved.next(null);
        this.closeFor(subject);
      }),
    );
  }

  private closeFor(subject: VoteSubject): void {
    if (this.subject.value === subject) this.close();
  }
}
