import { distinctUntilChanged, map, merge, of, switchMap, type Observable } from 'rxjs';
import { POLL_MS } from '../../domain/players/pace';
import { playerKey, type Player } from '../../domain/players/player';
import { locationIdOf, nextTrackAtMs, roomPaceMs } from '../../domain/rooms/rooms';
import type { Clock } from '../../ports/clock';
import type { Fleet } from '../players/fleet';
import type { PlayerReports } from '../players/player-reports';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import { RoomPlayer } from './room-player';

/** However many tracks end, the list is read no more often than this. */
const SHORTEST_LIST_WAIT_MS = 10_000;

/** Keeps the rooms that are on screen fresh, by whichever way costs less. */
export class Rooms {
  /** They outlive the page, as a skip or a change of volume may. */
  private readonly known = new Map<string, RoomPlayer>();

  constructor(
    private readonly reports: PlayerReports,
    private readonly fleet: Fleet,
    private readonly poller: Poller,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {}

  of(player: Player): RoomPlayer {
    const room =
      this.known.get(playerKey(player)) ??
      new RoomPlayer(player, this.reports, this.fleet, this.poller, this.clock, this.scope);
    this.known.set(playerKey(player), room);
    return room;
  }

  /** Reads the location's rooms for as long as it has a subscriber. */
  watch(locationId: string): Observable<unknown> {
    return this.fleet.state$.pipe(
      map(({ players }) => {
        const here = (players ?? []).filter((player) => locationIdOf(player) === locationId);
        return { here, paceMs: roomPaceMs(here.length, players?.length ?? 0) };
      }),
      distinctUntilChanged(
        (a, b) => a === b,
        ({ here, paceMs }) => paceMs && `${paceMs} ${here.map(playerKey)}`,
      ),
      switchMap(({ here, paceMs }) =>
        paceMs
          ? merge(...here.map((player) => this.of(player).readEvery(paceMs)))
          : this.pollList(locationId),
      ),
    );
  }

  private pollList(locationId: string): Observable<unknown> {
    const dueInMs = () => {
      const { players, loadedAtMs, isLoading } = this.fleet.state$.value;
      if (isLoading) return POLL_MS;
      const nextTracks = (players ?? [])
        .filter((player) => locationIdOf(player) === locationId)
        .map(nextTrackAtMs);
      const dueAtMs = Math.max(
        Math.min(loadedAtMs + POLL_MS, ...nextTracks),
        loadedAtMs + SHORTEST_LIST_WAIT_MS,
      );
      return Math.min(dueAtMs - this.clock.now(), POLL_MS);
    };
    // After a failure the list retries by itself, and knows how long the server asked it to wait.
    const isFailing = () => this.fleet.state$.value.failure !== null;
    return this.poller.poll<unknown>({
      fetch: () => (dueInMs() > 0 || isFailing() ? of(null) : this.fleet.fresh()),
      waitMs: () => (isFailing() ? POLL_MS : dueInMs()),
    });
  }
}
