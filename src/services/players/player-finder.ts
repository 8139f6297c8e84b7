import { catchError, map, of, switchMap, throwError, type Observable } from 'rxjs';
import {
  isOnline,
  isPending,
  isSamePlayer,
  type Player,
  type PlayerRef,
} from '../../domain/players/player';
import { asFailure } from '../../domain/shared/failure';
import type { PlayerReports } from './player-reports';

/** Why there is no player to show. */
export type Absence = 'no-players' | 'all-offline' | 'pending';

const goneAsNull = catchError<Player | null, Observable<null>>((error) =>
  ['absent', 'forbidden'].includes(asFailure(error).kind) ? of(null) : throwError(() => error),
);

function absenceIn(players: Player[]): Absence {
  if (!players.length) return 'no-players';
  return players.every(isPending) ? 'pending' : 'all-offline';
}

/** The preferred player if it is online, else the account's first, else any in the whole list. */
export function findPlayer(
  reports: PlayerReports,
  preferred: PlayerRef | null,
): Observable<Player | Absence> {
  const fromList$ = reports.all$.pipe(
    map(({ rows: players }) => {
      const online = players.filter(isOnline);
      const found = online.find((player) => isSamePlayer(preferred, player)) ?? online[0];
      return found ?? absenceIn(players);
    }),
  );
  return reports.first(preferred).pipe(
    // The list call may work where this one does not.
    catchError((error) =>
      ['timeout', 'bug'].includes(asFailure(error).kind) ? throwError(() => error) : of(null),
    ),
    switchMap((player) => {
      if (player && isOnline(player)) return of(player);
      return player && preferred ? findPlayer(reports, null) : fromList$;
    }),
  );
}

export const onlyPlayer = (
  reports: PlayerReports,
  wanted: PlayerRef,
): Observable<Player | Absence> =>
  reports.one(wanted).pipe(
    goneAsNull,
    map((player) => (player && isOnline(player) ? player : 'all-offline')),
  );

/** The same player again, or another if it has gone offline or left the account. */
export const refreshPlayer = (reports: PlayerReports, selected: PlayerRef) =>
  reports.one(selected).pipe(
    goneAsNull,
    switchMap((player) => (player && isOnline(player) ? of(player) : findPlayer(reports, null))),
  );
