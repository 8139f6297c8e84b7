import {
  AsyncSubject,
  BehaviorSubject,
  catchError,
  concat,
  defer,
  EMPTY,
  ignoreElements,
  map,
  of,
  reduce,
  Subject,
  tap,
  type Observable,
} from 'rxjs';
import { NO_OPINION, type Note, type Opinion, type Vote } from '../../domain/players/track';
import { hasNote } from '../../domain/votes/opinion';
import { subjectKey, type VoteSubject } from '../../domain/votes/vote-subject';
import type { UsageLog } from '../../ports/usage-log';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import { ReasonLeftBehind, type OpinionWrites } from './opinion-writes';

interface Entry {
  /** What the server is known to hold. */
  held: Opinion;
  /** Changes on their way to it, oldest first. */
  queue: { shownAtOnce: Partial<Opinion>; done$: Observable<unknown> }[];
  /** The count of all finished writes when this track's last one finished. */
  writtenAt: number;
}

const UNTOUCHED: Entry = { held: NO_OPINION, queue: [], writtenAt: 0 };

const shownOf = ({ held, queue }: Entry): Opinion =>
  queue.reduce((opinion, { shownAtOnce }) => ({ ...opinion, ...shownAtOnce }), held);

/** Votes and comments, for store players and samples alike. */
export class Opinions {
  private readonly entries = new BehaviorSubject<ReadonlyMap<string, Entry>>(new Map());
  /** By `subjectKey`. A track that is not here has no opinion. */
  readonly shown$: Stream<ReadonlyMap<string, Opinion>>;
  private readonly written = new Subject<VoteSubject>();
  /** A write ended, well or badly. */
  readonly written$: Observable<VoteSubject> = this.written;
  private writeCount = 0;

  constructor(
    private readonly writes: OpinionWrites,
    private readonly toasts: Toasts,
    private readonly usage: UsageLog,
    private readonly scope: Scope,
  ) {
    const shown$ = this.entries.pipe(
      map((entries) => new Map([...entries].map(([key, entry]) => [key, shownOf(entry)]))),
    );
    this.shown$ = scope.stream(shown$, new Map());
  }

  of(subject: VoteSubject): Opinion {
    return this.shown$.value.get(subjectKey(subject)) ?? NO_OPINION;
  }

  /**
   * Call before asking the server, and give its answer to the returned function.
   * A track that was written to in between keeps the newer opinion.
   */
  beginRead(): (answers: [VoteSubject, Opinion][]) => void {
    const askedAt = this.writeCount;
    return (answers) => {
      const entries = new Map(this.entries.value);
      for (const [subject, held] of answers) {
        const key = subjectKey(subject);
        const entry = entries.get(key) ?? ((held.vote || hasNote(held)) && UNTOUCHED);
        if (entry && entry.writtenAt <= askedAt) entries.set(key, { ...entry, held });
      }
      this.entries.next(entries);
    };
  }

  /** The note that the server holds now, which a colleague may have changed. */
  readNote(subject: VoteSubject): Observable<Note> {
    return defer(() => {
      const [learn, votes$] = [this.beginRead(), this.writes.votesAround(subject)];
      if (!votes$) return of(this.of(subject));
      return votes$.pipe(
        map((votes) => votes.get(subject.track.code) ?? NO_OPINION),
        tap((held) => learn([[subject, held]])),
      );
    });
  }

  press(subject: VoteSubject, pressed: Vote): void {
    this.vote(subject, this.of(subject).vote === pressed ? null : pressed);
  }

  vote(subject: VoteSubject, vote: Vote | null, onSaved?: () => void): void {
    const write$ = this.writes.vote(subject, vote, () => this.heldOf(subject));
    this.scope.run(this.enqueue(subject, write$, { vote }).pipe(settled()), (result) => {
      if (result.status === 'ready') {
        onSaved?.();
        return this.record('vote', subject);
      }
      const isSaved = result.failure instanceof ReasonLeftBehind;
      this.toasts.showFailure(
        isSaved
          ? 'Your vote was saved, but its earlier reason was not removed'
          : 'Your vote was not saved',
        result.failure,
      );
    });
  }

  saveNote(subject: VoteSubject, note: Note): Observable<unknown> {
    return defer(() =>
      this.enqueue(subject, this.writes.saveNote(subject, note, this.of(subject))),
    ).pipe(tap(() => this.record('comment', subject)));
  }

  deleteNote(subject: VoteSubject): Observable<unknown> {
    return defer(() => this.enqueue(subject, this.writes.deleteNote(subject, this.of(subject))));
  }

  private heldOf(subject: VoteSubject): Opinion {
    return this.entries.value.get(subjectKey(subject))?.held ?? NO_OPINION;
  }

  /** Runs a write after the track's earlier ones. The write emits what the server then holds. */
  private enqueue(
    subject: VoteSubject,
    write$: Observable<Partial<Opinion>>,
    shownAtOnce: Partial<Opinion> = {},
  ): Observable<unknown> {
    const { queue } = this.entries.value.get(subjectKey(subject)) ?? UNTOUCHED;
    const earlier$ = (queue.at(-1)?.done$ ?? EMPTY).pipe(
      ignoreElements(),
      catchError(() => EMPTY),
    );
    const done$ = new AsyncSubject<unknown>();
    this.change(subject, () => ({ queue: [...queue, { shownAtOnce, done$ }] }));

    const finish = () => {
      this.change(subject, (entry) => ({
        queue: entry.queue.slice(1),
        writtenAt: ++this.writeCount,
      }));
      this.written.next(subject);
    };
    const run$ = concat(earlier$, write$).pipe(
      tap((change) => this.change(subject, ({ held }) => ({ held: { ...held, ...change } }))),
      reduce(() => null, null),
      tap({ next: finish, error: finish }),
    );
    // Sign-out stops the run without completing `done$`, which would start the next write.
    this.scope.limit(run$).subscribe({
      next: () => {
        done$.next(null);
        done$.complete();
      },
      error: (error) => done$.error(error),
    });
    return done$;
  }

  private change(subject: VoteSubject, changesTo: (entry: Entry) => Partial<Entry>): void {
    const key = subjectKey(subject);
    const entry = this.entries.value.get(key) ?? UNTOUCHED;
    this.entries.next(new Map(this.entries.value).set(key, { ...entry, ...changesTo(entry) }));
  }

  private record(type: 'vote' | 'comment', { player, track }: VoteSubject): void {
    const pageName = player ? 'Home' : 'Samples';
    this.usage.record({ type, pageName, zoneId: player?.zoneId, trackCode: track.code });
  }
}
