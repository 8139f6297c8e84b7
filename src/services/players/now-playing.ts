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
  isOnline,
  isSamePlayer,
  playerKey,
  remainingMs,
  settingsOf,
  type Player,
  type PlayerRef,
} from '../../domain/players/player';
import type { Failure } from '../../domain/shared/failure';
import type { Clock } from '../../ports/clock';
import type { Account } from '../account/account';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import { lookUp, refreshPlayer, startingPlayer, type Absence, type Finding } from './player-finder';
import type { PlayerReports, Report } from './player-reports';
import type { Selection } from './selection';
import type { ShownPlayer } from './shown-player';

export interface NowPlayingState {
  player: Player | null;
  absence: Absence | null;
  /** Why the pinned player is not shown. */
  pinnedAbsence: 'offline' | 'not-in-account' | null;
  /** The player was just chosen, and only the list has described it so far. */
  isSwitching: boolean;
  /** Why the last poll failed; the player is then older than it should be. */
  failure: Failure | null;
}

const NOTHING: NowPlayingState = {
  player: null,
  absence: null,
  pinnedAbsence: null,
  isSwitching: false,
  failure: null,
};

/** The selected player, kept fresh by the tab's one poll loop. */
export class NowPlaying implements ShownPlayer {
  private readonly state = new BehaviorSubject(NOTHING);
  readonly state$: Stream<NowPlayingState> = this.state;
  private readonly restarts = new Subject<number>();
  private commandedAtMs = -Infinity;
  private pinned: PlayerRef | null = null;
  /** What the wall showed, until the controls are back. */
  private lastPinned: Player | null = null;
  private hasBeenRead = false;
  private readonly watchers = new BehaviorSubject(0);
  /** After its first read, the player is polled only while this has a subscriber. */
  readonly watched$ = new Observable<never>(() => {
    this.watchers.next(this.watchers.value + 1);
    return () => this.watchers.next(this.watchers.value - 1);
  });

  constructor(
    reports: PlayerReports,
    account: Account,
    poller: Poller,
    private readonly selection: Selection,
    private readonly clock: Clock,
    scope: Scope,
  ) {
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
      if (result.status === 'failed')
        this.state.next({ ...this.state.value, isSwitching: false, failure: result.failure });
      else if ('pinned' in result.value) this.showPinned(result.value.pinned);
      else this.show(result.value);
    });
  }

  select(player: Player): void {
    if (isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = -Infinity;
    this.selection.save(player);
    this.selection.dismissLeft();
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
      if (!this.selection.is(this.state.value.player)) this.state.next(NOTHING);
      this.refresh();
    };
  }

  refresh(): void {
    this.restarts.next(0);
  }

  expectChangeOf(player: PlayerRef): void {
    if (!isSamePlayer(this.state.value.player, player)) return;
    this.commandedAtMs = this.clock.now();
    this.restarts.next(FAST_POLL_MS);
  }

  private read(reports: PlayerReports): Observable<Finding | { pinned: Player | null }> {
    if (this.pinned) return lookUp(reports, this.pinned).pipe(map((pinned) => ({ pinned })));
    const { player } = this.state.value;
    return player
      ? refreshPlayer(reports, player)
      : this.selection.read().pipe(switchMap((saved) => startingPlayer(reports, saved)));
  }

  private waitMs(): number {
    const [{ player }, now] = [this.state.value, this.clock.now()];

    // A track that is overdue has had its extra look.
    const untilNextTrackMs = ((player && remainingMs(player, now)) || Infinity) + TRACK_CHANGE_MS;
    return Math.min(paceAfterCommand(now - this.commandedAtMs), untilNextTrackMs, POLL_MS);
  }

  private showPinned(report: Player | null): void {
    this.lastPinned = report;
    if (report && isOnline(report)) this.state.next({ ...NOTHING, player: report });
    else this.state.next({ ...NOTHING, pinnedAbsence: report ? 'offline' : 'not-in-account' });
  }

  private show({ found, missed }: Finding): void {
    const [player, absence] = typeof found === 'string' ? [null, found] : [found, null];
    const { lastPinned, selection } = this;
    if (missed)
      selection.noteLeft(
        missed.report ?? missed.wanted,
        missed.report ? 'offline' : 'not-in-account',
      );
    else if (lastPinned && !isSamePlayer(player, lastPinned))
      selection.noteLeft(lastPinned, 'wall');
    this.lastPinned = null;
    selection.save(player);
    this.state.next({ ...NOTHING, player, absence });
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
}
