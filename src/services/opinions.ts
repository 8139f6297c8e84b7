import {
  AsyncSubject,
  BehaviorSubject,
  concat,
  defer,
  EMPTY,
  ignoreElements,
  last,
  map,
  onErrorResumeNext,
  Subject,
  tap,
  type Observable,
} from 'rxjs';
import {
  hasNote,
  NO_OPINION,
  pressVote,
  type Note,
  type Opinion,
  type Vote,
} from '../domain/opinion';
import { subjectKey, type VoteSubject } from '../domain/vote-subject';
import type { UsageLog } from '../ports/usage-log';
import type { VotesApi } from '../ports/votes-api';
import type { Scope } from './scope';
import { settled, type Stream } from './stream';
import type { Toasts } from './toasts';

interface Entry {
  /** What the server is known to hold. */
  held: Opinion;
  /** Changes on their way to it, oldest first. */
  queue: { shownAtOnce: Partial<Opinion>; done$: Observable<unknown> }[];
  /** The count of all finished writes when this track's last one finished. */
  writtenAt: number;
}

/** Votes and comments, for store players and samples alike. */
export class Opinions {
  private readonly entries = new Map<string, Entry>();
  private readonly shown = new BehaviorSubject<ReadonlyMap<string, Opinion>>(new Map());
  /** By `subjectKey`. A track that is not here has no opinion. */
  readonly shown$: Stream<ReadonlyMap<string, Opinion>> = this.shown;
  private readonly written = new Subject<VoteSubject>();
  /** A write ended, well or badly. */
  readonly written$: Observable<VoteSubject> = this.written;
  private writeCount = 0;

  constructor(
    private readonly api: VotesApi,
    private readonly toasts: Toasts,
    private readonly usage: UsageLog,
    private readonly scope: Scope,
  ) {}

  of(subject: VoteSubject): Opinion {
    return this.shown.value.get(subjectKey(subject)) ?? NO_OPINION;
  }

  /**
   * Call before asking the server, and give its answer to the returned function.
   * A track that was written to in between keeps the newer opinion.
   */
  beginRead(): (answers: [VoteSubject, Opinion][]) => void {
    const askedAt = this.writeCount;
    return (answers) => {
      for (const [subject, opinion] of answers) {
        const isNews = opinion.vote || hasNote(opinion) || this.entries.has(subjectKey(subject));
        const entry = isNews && this.entryOf(subject);
        if (entry && entry.writtenAt <= askedAt) entry.held = opinion;
      }
      this.publish();
    };
  }

  press(subject: VoteSubject, pressed: Vote): void {
    const { vote, call } = pressVote(this.of(subject), pressed);
    const write$ = defer(() => this.api.vote(subject, call)).pipe(map(() => ({ vote })));
    this.scope.run(this.enqueue(subject, write$, { vote }).pipe(settled()), (result) => {
      if (result.status === 'ready') this.record('vote', subject);
      else this.toasts.showFailure('Your vote was not saved', result.failure);
    });
  }

  saveNote(subject: VoteSubject, note: Note): Observable<unknown> {
    const write$ = defer(() => this.api.saveNote(subject, note)).pipe(map(() => note));
    // The reason call leaves an earlier comment alone when it carries none.
    const erase$ = defer(() =>
      !note.comment && this.of(subject).comment ? this.deletePart(subject, 'comment') : EMPTY,
    );
    return defer(() => this.enqueue(subject, concat(erase$, write$))).pipe(
      tap(() => this.record('comment', subject)),
    );
  }

  deleteNote(subject: VoteSubject): Observable<unknown> {
    return defer(() => {
      const { comment, reasonId } = this.of(subject);
      const deletes$ = concat(
        comment ? this.deletePart(subject, 'comment') : EMPTY,
        reasonId ? this.deletePart(subject, 'reason') : EMPTY,
      );
      return this.enqueue(subject, deletes$);
    });
  }

  private deletePart(subject: VoteSubject, part: 'comment' | 'reason') {
    return defer(() => this.api.deleteNotePart(subject, part)).pipe(
      map(() => (part === 'comment' ? { comment: '' } : { reasonId: null })),
    );
  }

  /** Runs a write after the track's earlier ones. The write emits what the server then holds. */
  private enqueue(
    subject: VoteSubject,
    write$: Observable<Partial<Opinion>>,
    shownAtOnce: Partial<Opinion> = {},
  ): Observable<unknown> {
    const entry = this.entryOf(subject);
    const earlier$ = onErrorResumeNext(entry.queue.at(-1)?.done$ ?? EMPTY).pipe(ignoreElements());
    const done$ = new AsyncSubject<unknown>();
    entry.queue.push({ shownAtOnce, done$ });
    this.publish();

    const finish = () => {
      entry.queue.shift();
      entry.writtenAt = ++this.writeCount;
      this.publish();
      this.written.next(subject);
    };
    const run$ = concat(earlier$, write$).pipe(
      tap((change) => (entry.held = { ...entry.held, ...change })),
      last(null, null),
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

  private entryOf(subject: VoteSubject): Entry {
    const entry = this.entries.get(subjectKey(subject)) ?? {
      held: NO_OPINION,
      queue: [],
      writtenAt: 0,
    };
    this.entries.set(subjectKey(subject), entry);
    return entry;
  }

  private publish(): void {
    const shown = [...this.entries].map(([key, { held, queue }]): [string, Opinion] => [
      key,
      queue.reduce((opinion, { shownAtOnce }) => ({ ...opinion, ...shownAtOnce }), held),
    ]);
    this.shown.next(new Map(shown));
  }

  private record(type: 'vote' | 'comment', { player, track }: VoteSubject): void {
    const pageName = player ? 'Home' : 'Samples';
    this.usage.record({ type, pageName, zoneId: player?.zoneId, trackCode: track.code });
  }
}
