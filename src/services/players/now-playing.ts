import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  first,
  map,
  Observable,
  Subject,
  switchMap,
} from 'rxjs';
import { reachesNowPlaying } from '../../domain/account/user';
import {
  FAST_POLL_MS,
  paceAfterCommand,
  POLL_MS,
  TRACK_CHANGE_MS,
} from '../../domain/players/pace';
import {
  isSamePlayer,
  playerKey,
  remainingMs,
  settingsOf,
  type Player,
  type PlayerRef,
} from '../../domain/players/player';
import { asPlayerRef, SAVED_PLAYER } from '../../domain/players/saved-player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { Account } from '../account/account';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import { findPlayer, onlyPlayer, refreshPlayer, type Absence } from './player-finder';
import type { PlayerReports, Report } from './player-reports';
import type { ShownPlayer } from './shown-player';

const SAVED_TITLE = `${ACCOUNT_PREFIX}selected-title`;
const LOST = `${ACCOUNT_PREFIX}lost-player`;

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
export class NowPlaying implements ShownPlayer {
  private readonly state = new BehaviorSubject(NOTHING);
  readonly state$: Stream<NowPlayingState> = this.state;
  private readonly restarts = new Subject<number>();
  private commandedAtMs = -Infinity;
  private pinned: PlayerRef | null = null;
  private hasBeenRead = false;
  private readonly watchers = new BehaviorSubject(0);
  /** After its first read, the player is polled only while this has a subscriber. */
  readonly watched$ = new Observable<never>(() => {
    this.watchers.next(this.watchers.value + 1);
    return () => this.watchers.next(this.watchers.value - 1);
  });
  private readonly lost = new BehaviorSubject<string | null>(null);
  /** The title of the player that the controls had to leave, until the user has dismissed it. */
  readonly lost$: Stream<string | null> = this.lost;

  constructor(
    reports: PlayerReports,
    account: Account,
    poller: Poller,
    private readonly store: Store,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    this.lost.next(this.storedText(LOST));
    const poll$ = poller.poll({
      fetch: () =>
        this.watchers.pipe(
          first((count) => count > 0 || !this.hasBeenRead),
          switchMap(() => this.read(reports)),
        ),
      waitMs: () => this.waitMs(),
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
      this.hasBeenRead = true;
      if (result.status === 'ready') this.show(result.value);
      else this.state.next({ ...this.state.value, isSwitching: false, failure: result.failure });
    });
  }

  select(player: Player): void {
    if (isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = -Infinity;
    this.remember(player);
    this.dismissLoss();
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

  dismissLoss(): void {
    this.store.remove(LOST);
    this.lost.next(null);
  }

  refresh(): void {
    this.restarts.next(0);
  }

  expectChangeOf(player: PlayerRef): void {
    if (!isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = this.clock.now();
    this.restarts.next(FAST_POLL_MS);
  }

  private read(reports: PlayerReports): Observable<Player | Absence> {
    if (this.pinned) return onlyPlayer(reports, this.pinned);
    const { player } = this.state.value;
    return player ? refreshPlayer(reports, player) : findPlayer(reports, this.saved());
  }

  private waitMs(): number {
    const [{ player }, now] = [this.state.value, this.clock.now()];

    // A track that is overdue has had its extra look.
    const untilNextTrackMs = ((player && remainingMs(player, now)) || Infinity) + TRACK_CHANGE_MS;
    return Math.min(paceAfterCommand(now - this.commandedAtMs), untilNextTrackMs, POLL_MS);
  }

  private show(found: Player | Absence): void {
    const player = typeof found === 'string' ? null : found;
    if (!this.pinned) this.followSelection(player);
    this.state.next({ ...NOTHING, player, absence: typeof found === 'string' ? found : null });
  }

  private followSelection(player: Player | null): void {
    const shown = this.state.value.player;
    const before = shown ?? this.saved();
    if (before && !isSamePlayer(player, before)) {
      this.lost.next(shown?.title ?? this.storedText(SAVED_TITLE) ?? 'The player that you chose');
      this.store.write(LOST, this.lost.value);
    }
    if (!player) this.store.remove(SAVED_PLAYER);
    else if (!isSamePlayer(shown, player)) this.remember(player);
  }

  /** The list can confirm a change first, and the controls must not fall back meanwhile. */
  private absorb(report: Report): void {
    const { player } = this.state.value;
    const news = player && report.get(playerKey(player));
    if (news)
      this.state.next({
        ...this.state.value,
        player: { ...player, ...settingsOf(news), title: news.title },
      });
  }

  private saved(): PlayerRef | null {
    return asPlayerRef(this.store.read(SAVED_PLAYER));
  }

  private storedText(name: string): string | null {
    const stored = this.store.read(name);
    return typeof stored === 'string' ? stored : null;
  }

  private remember({ typeId, foreignId, title }: Player): void {
    this.store.write(SAVED_TITLE, title);
    this.store.write(SAVED_PLAYER, { typeId, foreignId });
  }
}
