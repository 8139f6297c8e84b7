import {
  catchError,
  concat,
  defer,
  EMPTY,
  forkJoin,
  map,
  of,
  switchMap,
  throwError,
  type Observable,
} from 'rxjs';
import type { Note, Opinion, Vote } from '../../domain/players/track';
import { asFailure, Failure } from '../../domain/shared/failure';
import { hasNote, reasonsFor, takeBackCall, type VoteCall } from '../../domain/votes/opinion';
import type { VoteSubject } from '../../domain/votes/vote-subject';
import type { VotesApi } from '../../ports/votes-api';

type Votes$ = Observable<Map<string, Opinion>>;
/** Emits each thing that the server is then known to hold. */
type Write$ = Observable<Partial<Opinion>>;

export class ReasonLeftBehind extends Failure {}

const CHANGED = 'This comment has been changed elsewhere. Look at it again before you remove it.';

/** The calls behind each change of opinion. Whatever deletes has read first. */
export class OpinionWrites {
  private readSamples: ((stationCode: string) => Votes$) | null = null;

  constructor(private readonly api: VotesApi) {}

  /** A sample's votes come with its playlist. */
  readSamplesWith(read: (stationCode: string) => Votes$): void {
    this.readSamples = read;
  }

  /** Null where no call tells them. */
  votesAround({ player, stationCode, track }: VoteSubject): Votes$ | null {
    if (!player) return this.readSamples?.(stationCode) ?? null;
    return player.zoneId ? this.api.inZone(player.zoneId, [track.code]) : null;
  }

  /** `held` is asked when the write's turn comes. */
  vote(subject: VoteSubject, vote: Vote | null, held: () => Opinion): Write$ {
    return defer(() => {
      if (!vote) return hasNote(held()) ? this.call(subject, 'neutral') : this.takeBack(subject);
      return concat(
        this.call(subject, vote),
        held().reasonId ? this.dropOtherReason(subject, vote) : EMPTY,
      );
    });
  }

  /** The reason call leaves an earlier comment alone. That goes last, so that a failure loses nothing. */
  saveNote(subject: VoteSubject, note: Note, seen: Opinion): Write$ {
    const { reasonId, comment } = note;
    return concat(
      defer(() => this.api.saveNote(subject, note)).pipe(
        map(() => (comment ? note : { reasonId })),
      ),
      !comment && seen.comment ? this.deletePart(subject, 'comment') : EMPTY,
    );
  }

  deleteNote(subject: VoteSubject, seen: Opinion): Write$ {
    const deletes$ = concat(
      seen.comment ? this.deletePart(subject, 'comment') : EMPTY,
      seen.reasonId ? this.deletePart(subject, 'reason') : EMPTY,
    );
    return this.unlessRewritten(subject, seen, deletes$);
  }

  private takeBack(subject: VoteSubject): Write$ {
    return this.read(subject).pipe(
      catchError(() => of(undefined)),
      switchMap((held) => concat(of({ ...held }), this.call(subject, takeBackCall(held)))),
    );
  }

  private dropOtherReason(subject: VoteSubject, vote: Vote): Write$ {
    return defer(() => forkJoin([this.read(subject), this.api.reasons()])).pipe(
      switchMap(([held, reasons]) =>
        reasonsFor(vote === 'love' ? 'leave' : 'love', reasons).some(
          ({ id }) => id === held?.reasonId,
        ) && !reasonsFor(vote, reasons).some(({ id }) => id === held?.reasonId)
          ? this.deletePart(subject, 'reason')
          : EMPTY,
      ),
      catchError((error) => {
        const { kind, details } = asFailure(error);
        throw new ReasonLeftBehind(kind, details);
      }),
    );
  }

  private unlessRewritten(subject: VoteSubject, seen: Opinion, write$: Write$): Write$ {
    const refusal$ = throwError(() => new Failure('refused', { serverMessage: CHANGED }));
    return this.read(subject).pipe(
      switchMap((held) =>
        held?.comment && held.comment !== seen.comment ? concat(of(held), refusal$) : write$,
      ),
    );
  }

  /** Undefined where the server says nothing of the track. */
  private read(subject: VoteSubject): Observable<Opinion | undefined> {
    return defer(() => this.votesAround(subject) ?? of(null)).pipe(
      map((votes) => votes?.get(subject.track.code)),
    );
  }

  private call(subject: VoteSubject, call: VoteCall): Write$ {
    const vote = call === 'love' || call === 'leave' ? call : null;
    return defer(() => this.api.vote(subject, call)).pipe(map(() => ({ vote })));
  }

  private deletePart(subject: VoteSubject, part: 'comment' | 'reason'): Write$ {
    return defer(() => this.api.deleteNotePart(subject, part)).pipe(
      map(() => (part === 'comment' ? { comment: '' } : { reasonId: null })),
    );
  }
}
