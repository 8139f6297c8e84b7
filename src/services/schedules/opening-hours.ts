import { catchError, map, of, switchMap, tap, type Observable } from 'rxjs';
import type { HoursChange, HoursTable } from '../../contract/autopilot/hours';
import { playerKey, type Player } from '../../domain/players/player';
import { roomNameOf } from '../../domain/players/room-name';
import type { RoomFacts } from '../../domain/schedules/occurrences';
import { viewersZone } from '../../domain/schedules/wording';
import { asFailure, causeOf } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import type { HoursApi, StoresChange } from '../../ports/hours-api';
import type { Toasts } from '../shared/toasts';
import type { AutopilotLink } from './autopilot-link';

/** The stores' time zones and hours. A write gives Autopilot's warnings. */
export class OpeningHours {
  constructor(
    private readonly api: HoursApi,
    private readonly link: AutopilotLink,
    private readonly toasts: Toasts,
  ) {}

  table(): Observable<HoursTable> {
    return this.api.table();
  }

  /** What a store without a zone goes by. */
  fallbackZone(): string {
    return valueOf(this.link.state$.value)?.timeZone ?? viewersZone();
  }

  /** Stores with the same settings share one `hours`. */
  factsOf(): Observable<(player: Player) => RoomFacts> {
    return this.table().pipe(
      map(({ stores }) => {
        const rows = new Map(stores.flatMap((row) => row.players.map((player) => [player, row])));
        const fallback = this.fallbackZone();
        return (player) => {
          const hours = rows.get(playerKey(player));
          return { timeZone: hours?.timeZone ?? fallback, hours, room: roomNameOf(player) };
        };
      }),
    );
  }

  set(change: Partial<HoursChange>): Observable<string[]> {
    return this.saved(this.api.set(change));
  }

  setEach(stores: StoresChange[]): Observable<string[]> {
    return this.saved(this.api.setEach(stores));
  }

  /**
   * Sets a default or a group's hours, and then has these stores drop their own. In that order, so
   * that a failure between the two leaves no store without hours.
   */
  setAndHandDown(change: Partial<HoursChange>, stores: StoresChange[]): Observable<string[]> {
    if (!stores.length) return this.set(change);
    const handDown = (warnings: string[]) =>
      this.api.setEach(stores).pipe(
        map((more) => [...new Set([...warnings, ...more])]),
        catchError((error) =>
          of([
            ...warnings,
            `Some stores may still have their own hours. ${causeOf(asFailure(error))} Edit these hours again to make them follow.`,
          ]),
        ),
      );
    return this.saved(this.api.set(change).pipe(switchMap(handDown)));
  }

  private saved(write$: Observable<string[]>): Observable<string[]> {
    return write$.pipe(
      this.link.afterRefusal,
      tap(() => this.toasts.show('The hours have been saved', 'success')),
    );
  }
}
