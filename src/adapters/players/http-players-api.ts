import { concatMap, map, of, take, type Observable } from 'rxjs';
import { isSamePlayer, playerKey, type Player, type PlayerRef } from '../../domain/players/player';
import type { Listing, Rows } from '../../domain/shared/listing';
import type { Clock, HostClock } from '../../ports/clock';
import type { PlayersApi } from '../../ports/players-api';
import { firstPlayerRequest } from '../http/api-request';
import { path, type FormFields } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { joined, readPages, toListing, type Page } from '../http/paging';
import { briefPlayersReply, playersReply } from './player-replies';

/** A list may hold a stale twin of a player. The latest check-in counts. */
function withoutTwins(list: Listing<Player>): Listing<Player> {
  const latest = new Map<string, Player>();
  for (const player of list.rows) {
    const key = playerKey(player);
    const twin = latest.get(key);
    if (!twin || (player.lastCheckin ?? 0) > (twin.lastCheckin ?? 0)) latest.set(key, player);
  }
  return { ...list, rows: [...latest.values()] };
}

export class HttpPlayersApi implements PlayersApi {
  constructor(
    protected readonly http: HttpClient,
    private readonly host: HostClock,
    private readonly clock: Clock,
  ) {}

  first(preferred: PlayerRef | null) {
    return this.firstPage(...firstPlayerRequest(preferred)).pipe(map(([player]) => player ?? null));
  }

  one(wanted: PlayerRef) {
    return this.firstPage(path`/v3/player/${wanted.typeId}/${wanted.foreignId}`).pipe(
      map((players) => players.find((player) => isSamePlayer(wanted, player)) ?? null),
    );
  }

  all(reply = briefPlayersReply) {
    return this.pages('/v3/player', undefined, reply).pipe(toListing<Player>(), map(withoutTwins));
  }

  protected read(url: string, reply: typeof playersReply) {
    return readPages(this.http, url, reply, Array.of);
  }

  private firstPage(address: string, query?: FormFields): Observable<Player[]> {
    return this.pages(address, query).pipe(
      take(1),
      map((page) => withoutTwins(joined([page])).rows),
    );
  }

  /** Stamps each player with the server's time, since this computer's may be hours off. */
  private pages(
    address: string,
    query?: FormFields,
    reply = playersReply,
  ): Observable<Page<Rows<Player>>> {
    return this.read(this.http.url(address, query), reply).pipe(
      concatMap((page) => {
        const receivedAtMs = this.clock.now();
        const skewMs$ = page.dateMs ? of(page.dateMs - receivedAtMs) : this.host.skewMs();
        return skewMs$.pipe(
          map((skewMs) => {
            const reportedAtS = Math.floor((receivedAtMs + skewMs) / 1000);
            // In place: the rows are this read's own, and copying a fleet's is slow.
            const stamp = { reportedAtS, receivedAtMs };
            const rows = page.value.rows.map((player) => Object.assign(player, stamp));
            return { ...page, value: { ...page.value, rows } };
          }),
        );
      }),
    );
  }
}
