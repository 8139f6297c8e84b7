import { map, of, switchMap, type Observable } from 'rxjs';
import { isSamePlayer, type Player, type PlayerRef } from '../../domain/player';
import type { Clock } from '../../ports/clock';
import type { PlayersApi } from '../../ports/players-api';
import { path, type FormFields } from '../http/form';
import type { HttpClient } from '../http/http-client';
import type { VersionFile } from '../version-file';
import { firstPlayerRequest } from './first-player-request';
import { playersReply } from './player-replies';

export class HttpPlayersApi implements PlayersApi {
  constructor(
    private readonly http: HttpClient,
    private readonly versionFile: VersionFile,
    private readonly clock: Clock,
  ) {}

  first(preferred: PlayerRef | null) {
    return this.fetch(...firstPlayerRequest(preferred)).pipe(map(([player]) => player ?? null));
  }

  one(wanted: PlayerRef) {
    return this.fetch(path`/v3/player/${wanted.typeId}/${wanted.foreignId}`).pipe(
      map((players) => players.find((player) => isSamePlayer(wanted, player)) ?? null),
    );
  }

  all() {
    return this.fetch('/v3/player');
  }

  /** Stamps each player with the server's time, since this computer's may be hours off. */
  private fetch(address: string, query?: FormFields): Observable<Player[]> {
    return this.http.getDated(address, playersReply, query).pipe(
      switchMap(({ value: { players }, dateMs }) => {
        const receivedAtMs = this.clock.now();
        const skewMs$ = dateMs ? of(dateMs - receivedAtMs) : this.versionFile.skewMs();
        return skewMs$.pipe(
          map((skewMs) => {
            const reportedAtS = Math.floor((receivedAtMs + skewMs) / 1000);
            return players.map((player) => ({ ...player, reportedAtS, receivedAtMs }));
          }),
        );
      }),
    );
  }
}
