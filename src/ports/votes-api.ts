import type { Observable } from 'rxjs';
import type { Note, Opinion } from '../domain/players/track';
import type { VoteCall, VoteReasons } from '../domain/votes/opinion';
import type { VoteSubject } from '../domain/votes/vote-subject';

export abstract class VotesApi {
  abstract reasons(): Observable<VoteReasons>;
  /** By track code; a track without a vote is left out. */
  abstract inZone(zoneId: string, trackCodes: string[]): Observable<Map<string, Opinion>>;
  abstract vote(subject: VoteSubject, call: VoteCall): Observable<void>;
  abstract saveNote(subject: VoteSubject, note: Note): Observable<void>;
  abstract deleteNotePart(subject: VoteSubject, part: 'comment' | 'reason'): Observable<void>;
}
