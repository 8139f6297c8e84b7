import { BehaviorSubject, filter, NEVER, Subject, takeUntil } from 'rxjs';
import { isFinal } from '../../domain/pass-page/closure';
import { roomKey, type PassRoom } from '../../domain/pass-page/pass-room';
import { paceAfterCommand } from '../../domain/players/pace';
import type { Player } from '../../domain/players/player';
import type { Clock } from '../../ports/clock';
import type { Store } from '../../ports/store';
import type { PlayerReports } from '../players/player-reports';
import type { ShownPlayer } from '../players/shown-player';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { OpenPass } from './open-pass';

const ASK_EVERY_MS = 5000;
const ASK_WHILE_CLOSED_MS = 15_000;
const CHOSEN = 'room';

interface ChosenState {
  room: PassRoom | null;
  player: Player | null;
  isSwitching: false;
}

const stateOf = (room: PassRoom | null = null): ChosenState => ({
  room,
  player: room?.player ?? null,
  isSwitching: false,
});

/** The room that the controls are for. One call reads all the pass's rooms, so a switch is instant. */
export class ChosenRoom implements ShownPlayer {
  private readonly state = new BehaviorSubject(stateOf());
  readonly state$: Stream<ChosenState> = this.state;
  /** It is read for as long as the page is in view. */
  readonly watched$ = NEVER;
  private readonly restarts = new Subject<number>();
  private commandedAtMs = -Infinity;
  private wanted: unknown;

  constructor(
    private readonly pass: OpenPass,
    reports: PlayerReports,
    poller: Poller,
    private readonly store: Store,
    private readonly toasts: Toasts,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    this.wanted = store.read(CHOSEN);
    scope.run(pass.state$, () => this.show());
    const poll$ = poller.poll({
      fetch: () => reports.all$,
      waitMs: () =>
        pass.state$.value.closure
          ? ASK_WHILE_CLOSED_MS
          : Math.min(paceAfterCommand(clock.now() - this.commandedAtMs), ASK_EVERY_MS),
      restart$: this.restarts,
    });
    scope.run(poll$.pipe(takeUntil(pass.state$.pipe(filter(({ closure }) => isFinal(closure))))));
  }

  choose(key: string): void {
    this.wanted = key;
    this.store.write(CHOSEN, key);
    this.show();
  }

  refresh(): void {
    this.restarts.next(0);
  }

  /** At once, since the end of a mute or a mix, and the skips that are left, are known already. */
  expectChangeOf(): void {
    this.commandedAtMs = this.clock.now();
    this.refresh();
  }

  private show(): void {
    const rooms = this.pass.state$.value.reading?.rooms ?? [];
    const kept = rooms.find((room) => roomKey(room) === this.wanted);
    const room = kept ?? rooms.find(({ state }) => state === 'online') ?? rooms[0];
    const before = this.state.value.player;
    // The controls never come to another room without a word.
    if (room && before && !kept)
      this.toasts.keep({
        message: `${before.title} is no longer on this pass`,
        tone: 'info',
        details: [`These controls are now for ${room.player.title}.`],
      });
    if (room) this.wanted = roomKey(room);
    this.state.next(stateOf(room));
  }
}
