import { BehaviorSubject, distinctUntilChanged, map } from 'rxjs';
import {
  changesBetween,
  describeChanges,
  snapshotOf,
  type Changes,
  type Snapshot,
} from '../../domain/board/changes';
import { playerKey, type Player } from '../../domain/players/player';
import type { Notifier } from '../../ports/notifier';
import { ACCOUNT_PREFIX, type Store } from '../../ports/store';
import type { Fleet } from '../players/fleet';
import { NOTIFICATIONS_SETTING } from '../shared/preferences';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';

const LAST_SEEN = `${ACCOUNT_PREFIX}last-seen`;
const NAMES_IN_A_NOTIFICATION = 3;

/** Which players went offline, or came back, since the user last looked. */
export class Attention {
  private readonly changes = new BehaviorSubject<Changes>(new Map());
  readonly changes$: Stream<Changes> = this.changes;
  private readonly isNotifying = new BehaviorSubject(false);
  readonly isNotifying$: Stream<boolean> = this.isNotifying;
  readonly canNotify: boolean;
  private seen: Snapshot;
  private latest: Snapshot | null = null;

  constructor(
    fleet: Fleet,
    private readonly notifier: Notifier,
    private readonly store: Store,
    private readonly toasts: Toasts,
    private readonly scope: Scope,
  ) {
    this.canNotify = notifier.isSupported();
    this.seen = Object(store.read(LAST_SEEN));
    this.isNotifying.next(store.read(NOTIFICATIONS_SETTING) === true && notifier.isAllowed());
    scope.run(this.isNotifying, (isOn) => fleet.keepReloadingUnseen(isOn));
    const players$ = fleet.state$.pipe(
      map(({ players }) => players),
      distinctUntilChanged(),
    );
    scope.run(players$, (players) => players && this.compare(players));
  }

  /** With `only`, by `playerKey`, the changes of the other players stay unseen. */
  markSeen(only?: ReadonlySet<string>): void {
    if (!this.latest) return;
    const unseen = Object.entries(this.seen).filter(([key]) => only && !only.has(key));
    this.remember({ ...this.latest, ...Object.fromEntries(unseen) });
    this.changes.next(changesBetween(this.seen, this.latest));
  }

  setNotifying(isWanted: boolean): void {
    const set = (isOn: boolean) => {
      this.store.write(NOTIFICATIONS_SETTING, isOn);
      this.isNotifying.next(isOn);
    };
    if (!isWanted) return set(false);
    this.scope.run(this.notifier.ask(), (isAllowed) => {
      set(isAllowed);
      if (isAllowed) return;
      this.toasts.show('Notifications are blocked', 'error', [
        "Allow them in your browser's settings for this site.",
      ]);
    });
  }

  private compare(players: Player[]): void {
    const now = snapshotOf(players);
    if (this.latest && this.isNotifying.value)
      this.notify(changesBetween(this.latest, now), players);
    this.latest = now;
    if (Object.keys(now).some((key) => !(key in this.seen)))
      this.remember({ ...now, ...this.seen });
    this.changes.next(changesBetween(this.seen, now));
  }

  private notify(news: Changes, players: Player[]): void {
    if (!news.size) return;
    const titles = players
      .filter((player) => news.has(playerKey(player)))
      .map(({ title }) => title);
    const more = titles.length > NAMES_IN_A_NOTIFICATION ? ['…'] : [];
    this.notifier.notify(
      describeChanges(news),
      [...titles.slice(0, NAMES_IN_A_NOTIFICATION), ...more].join(', '),
    );
  }

  private remember(snapshot: Snapshot): void {
    this.seen = snapshot;
    this.store.write(LAST_SEEN, snapshot);
  }
}
