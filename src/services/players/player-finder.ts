import { catchError, defer, map, of, switchMap, throwError, type Observable } from 'rxjs';
import {
  isOnline,
  isPending,
  isSamePlayer,
  type Player,
  type PlayerRef,
} from '../../domain/players/player';
import { asFailure } from '../../domain/shared/failure';
import type { PlayerReports } from './player-reports';
import type { Selected } from './selection';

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
function findPlayer(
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

/** Null for a player that is not in the account. */
export const lookUp = (reports: PlayerReports, wanted: PlayerRef): Observable<Player | null> =>
  reports.one(wanted).pipe(goneAsNull);

export interface Finding {
  found: Player | Absence;
  /** The wanted player, when it could not be had, and its report if it is still in the account. */
  missed?: { wanted: Selected; report: Player | null };
}

/** The same player again, or `other$` if it has gone offline or left the account. */
export const refreshPlayer = (
  reports: PlayerReports,
  wanted: Selected,
  other$ = defer(() => findPlayer(reports, null)),
): Observable<Finding> =>
  lookUp(reports, wanted).pipe(
    switchMap((report) =>
      report && isOnline(report)
        ? of({ found: report })
        : other$.pipe(map((found) => ({ found, missed: { wanted, report } }))),
    ),
  );

/** The player to start on. If that is not the saved one, it asks what became of that. */
export const startingPlayer = (
  reports: PlayerReports,
  saved: Selected | null,
): Observable<Finding> =>
  findPlayer(reports, saved).pipe(
    switchMap((found) =>
      !saved || (typeof found !== 'string' && isSamePlayer(found, saved))
        ? of({ found })
        : refreshPlayer(reports, saved, of(found)),
    ),
  );
