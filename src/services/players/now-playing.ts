import { BehaviorSubject, distinctUntilChanged, EMPTY, map, Subject, switchMap } from 'rxjs';
import { reachesNowPlaying } from '../../domain/account/user';
import {
  isSamePlayer,
  playerKey,
  settingsOf,
  type Player,
  type PlayerRef,
} from '../../domain/players/player';
import { asPlayerRef, SAVED_PLAYER } from '../../domain/players/saved-player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Store } from '../../ports/store';
import type { Account } from '../account/account';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import { findPlayer, onlyPlayer, refreshPlayer, type Absence } from './player-finder';
import type { PlayerReports, Report } from './player-reports';

const POLL_MS = 20_000;
const FAST_POLL_MS = 2000;

export interface NowPlayingState {
  player: Player | null;
  absence: Absence | null;
  /** The player was just chosen, and only the list has described it so far. */
  isSwitching: boolean;
  /** Why the last poll failed; the player is then older than it should be. */
  failure: Failure | null;
}

const NOTHING: NowPlayingState = { player: null, absence: null, isSwitching: false, failure: null };

/** The selected player, kept fresh by the tab's one poll loop. */
export class NowPlaying {
  private readonly state = new BehaviorSubject(NOTHING);
  readonly state$: Stream<NowPlayingState> = this.state;
  private readonly restarts = new Subject<number>();
  private commandedAtMs = -Infinity;
  private pinned: PlayerRef | null = null;

  constructor(
    reports: PlayerReports,
    account: Account,
    poller: Poller,
    private readonly store: Store,
    private readonly toasts: Toasts,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    const poll$ = poller.poll({
      fetch: () => {
        if (this.pinned) return onlyPlayer(reports, this.pinned);
        const { player } = this.state.value;
        return player
          ? refreshPlayer(reports, player)
          : findPlayer(reports, asPlayerRef(store.read(SAVED_PLAYER)));
      },
      waitMs: () =>
        Math.min(Math.max((clock.now() - this.commandedAtMs) / 3, FAST_POLL_MS), POLL_MS),
      restart$: this.restarts,
    });
    // Starts before the user is known, so that the track shows after one round trip.
    const results$ = account.user$.pipe(
      map((user) => user.status !== 'ready' || reachesNowPlaying(user.value)),
      distinctUntilChanged(),
      switchMap((isWanted) => (isWanted ? poll$ : EMPTY)),
    );
    scope.run(reports.reports$, (report) => this.absorb(report));
    scope.run(results$, (result) => {
      if (result.status === 'ready') this.show(result.value);
      else this.state.next({ ...this.state.value, isSwitching: false, failure: result.failure });
    });
  }

  select(player: Player): void {
    if (isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = -Infinity;
    this.remember(player);
    this.state.next({ ...NOTHING, player, isSwitching: true });
    this.refresh();
  }

  /** Shows this player or none, and saves no selection, until the returned function is called. */
  pin(ref: PlayerRef): () => void {
    this.pinned = ref;
    if (!isSamePlayer(this.state.value.player, ref)) this.state.next(NOTHING);
    this.refresh();
    return () => {
      this.pinned = null;
      if (!this.state.value.player) this.state.next(NOTHING);
      this.refresh();
    };
  }

  refresh(): void {
    this.restarts.next(0);
  }

  /** Polls faster for a while, so that a command's effect shows promptly. */
  expectChangeOf(player: PlayerRef): void {
    if (!isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = this.clock.now();
    this.restarts.next(FAST_POLL_MS);
  }

  private show(found: Player | Absence): void {
    const player = typeof found === 'string' ? null : found;
    if (!this.pinned) this.followSelection(player);
    this.state.next({ ...NOTHING, player, absence: typeof found === 'string' ? found : null });
  }

  private followSelection(player: Player | null): void {
    const before = this.state.value.player;
    if (!player) this.store.remove(SAVED_PLAYER);
    else if (!isSamePlayer(before, player)) this.remember(player);
    if (before && !isSamePlayer(player, before)) this.toasts.show(`${before.title} is offline`);
  }

  /** The list can confirm a change first, and the controls must not fall back meanwhile. */
  private absorb(report: Report): void {
    const { player } = this.state.value;
    const news = player && report.get(playerKey(player));
    if (news) this.state.next({ ...this.state.value, player: { ...player, ...settingsOf(news) } });
  }

  private remember({ typeId, foreignId }: PlayerRef): void {
    this.store.write(SAVED_PLAYER, { typeId, foreignId });
  }
}
