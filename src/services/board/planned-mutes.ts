import type { Observable } from 'rxjs';

/** Tells a room that a plan has muted from one that somebody should unmute. */
export abstract class PlannedMutes {
  /** Follows which of these players, by `playerKey`, a plan wants muted. None, if it cannot tell. */
  abstract among(players: string[]): Observable<ReadonlySet<string>>;
}
