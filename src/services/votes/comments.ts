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
import type { Note } from '../../domain/players/track';
import type { VoteReasons } from '../../domain/votes/opinion';
import { subjectKey, type VoteSubject } from '../../domain/votes/vote-subject';
import type { Clock } from '../../ports/clock';
import type { VotesApi } from '../../ports/votes-api';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { Opinions } from './opinions';

const SAVED_SHOWN_MS = 5000;

export interface SavedNote {
  trackTitle: string;
  text: string;
}

/** The comment dialog, which stays with the track that it was opened for. */
export class Comments {
  private readonly subject = new BehaviorSubject<VoteSubject | null>(null);
  readonly subject$: Stream<VoteSubject | null> = this.subject;
  readonly justSaved$: Stream<SavedNote | null>;
  private readonly saves = new Subject<SavedNote | null>();
  private awaitedPage: string | null = null;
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
    this.justSaved$ = scope.stream(shown$, null);
  }

  /** `page` names a page that it is about to be shown on, if not this one. */
  open(subject: VoteSubject, page: string | null = null): void {
    this.awaitedPage = page;
    this.subject.next(subject);
  }

  /** The dialog does not follow the user to another page. */
  closeUnlessAt(page: string): void {
    if (page !== this.awaitedPage) this.close();
    this.awaitedPage = null;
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
        this.saves.next(null);
        this.closeFor(subject);
      }),
    );
  }

  private closeFor(subject: VoteSubject): void {
    const shown = this.subject.value;
    if (shown && subjectKey(shown) === subjectKey(subject)) this.close();
  }
}
