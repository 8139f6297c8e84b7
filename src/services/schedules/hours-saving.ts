import { catchError, concat, defer, map, of, tap, toArray, type Observable } from 'rxjs';
import { batchesOf } from '../../domain/schedules/hours-file/batches';
import type { StoreChange } from '../../domain/schedules/hours-file/preview';
import { asFailure, mayHaveArrived, type Failure } from '../../domain/shared/failure';
import type { HoursApi } from '../../ports/hours-api';
import type { AutopilotLink } from './autopilot-link';
import type { OpeningHours } from './opening-hours';

/** What became of each store, by name. */
export interface Saved {
  saved: string[];
  /** Their call failed in a way that leaves it open. */
  uncertain: string[];
  unsaved: string[];
  warnings: string[];
  failure: Failure | null;
}

/** Saves an import, in several calls if it is too large for one, and stops at the first that fails. */
export class HoursSaving {
  constructor(
    private readonly hours: OpeningHours,
    private readonly api: HoursApi,
    private readonly link: AutopilotLink,
  ) {}

  save(changes: StoreChange[]): Observable<Saved> {
    return defer(() => {
      const batches = batchesOf(changes);
      const replies: string[][] = [];
      const calls = batches.map(({ entries }, index) =>
        defer(() =>
          // Only the last may tell the user that the hours have been saved.
          index === batches.length - 1
            ? this.hours.setEach(entries)
            : this.api.setEach(entries).pipe(this.link.afterRefusal),
        ),
      );
      const storesIn = (from: number, to?: number) =>
        batches.slice(from, to).flatMap(({ stores }) => stores);
      return concat(...calls).pipe(
        tap((warnings) => replies.push(warnings)),
        toArray(),
        map(() => null),
        catchError((error) => of(asFailure(error))),
        map((failure) => {
          const done = replies.length;
          const tried = done + Number(!!failure && mayHaveArrived(failure));
          return {
            saved: storesIn(0, done),
            uncertain: storesIn(done, tried),
            unsaved: storesIn(tried),
            warnings: [...new Set(replies.flat())],
            failure,
          };
        }),
      );
    });
  }
}
