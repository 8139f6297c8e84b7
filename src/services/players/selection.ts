import { BehaviorSubject, first, map, of, Subject, switchMap, type Observable } from 'rxjs';
import { asLeftPlayer, type LeftPlayer } from '../../domain/players/left-player';
import { isSamePlayer, playerKey, type Player, type PlayerRef } from '../../domain/players/player';
import { asPlayerRef, SAVED_PLAYER } from '../../domain/players/saved-player';
import { valueOf } from '../../domain/shared/remote';
import {
  ACCOUNT_PREFIX,
  DRAFT_PREFIX,
  ownerKey,
  type Store,
  type TabStore,
} from '../../ports/store';
import type { Account } from '../account/account';
import type { Scope } from '../shared/scope';
import type { Stream } from '../shared/stream';

/** The browser's latest choice and its owner. As a draft does, it outlives an expired session. */
const KEPT = `${DRAFT_PREFIX}selected-player`;
const IN_TAB = 'selected-player';
/** Only read: earlier versions kept the title here. */
const OLD_TITLE = `${ACCOUNT_PREFIX}selected-title`;
const LEFT = `${ACCOUNT_PREFIX}lost-player`;

export type Selected = PlayerRef & { title?: string };

const textIn = (stored: unknown) => (typeof stored === 'string' ? stored : undefined);

/** Remembers this tab's player through a reload or a new sign-in, and which one it had to leave. */
export class Selection {
  private readonly left = new BehaviorSubject<LeftPlayer | null>(null);
  /** Until the user has dismissed it. */
  readonly left$: Stream<LeftPlayer | null> = this.left;
  private readonly saves = new Subject<Player>();
  private readonly owner$: Observable<string>;
  /** Undefined until this workspace has had a player. */
  private current: Selected | null | undefined;

  constructor(
    account: Account,
    private readonly store: Store,
    private readonly tab: TabStore,
    scope: Scope,
  ) {
    this.left.next(asLeftPlayer(store.read(LEFT)));
    this.owner$ = account.user$.pipe(map(valueOf), first(Boolean), map(ownerKey));
    const owned$ = this.saves.pipe(
      switchMap((player) => this.owner$.pipe(map((owner) => ({ ...player, owner })))),
    );
    scope.run(owned$, ({ owner, typeId, foreignId, title }) => {
      store.write(KEPT, { owner, typeId, foreignId, title });
      tab.write(IN_TAB, { owner, typeId, foreignId });
    });
  }

  /** Waits for the user only after an expiry, since somebody else may have signed in. */
  read(): Observable<Selected | null> {
    if (this.current !== undefined) return of(this.current);
    const kept: Record<string, unknown> = Object(this.store.read(KEPT));
    const choiceFrom = (latest: PlayerRef | null): Selected | null => {
      const inTab: Record<string, unknown> = Object(this.tab.read(IN_TAB));
      const own = inTab.owner === kept.owner ? asPlayerRef(inTab) : null;
      if (own && !isSamePlayer(latest, own)) return own;
      return latest && { ...latest, title: textIn(kept.title ?? this.store.read(OLD_TITLE)) };
    };
    const ofThisSession = asPlayerRef(this.store.read(SAVED_PLAYER));
    if (ofThisSession) return of(choiceFrom(ofThisSession));
    if (!kept.owner) return of(null);
    return this.owner$.pipe(
      map((owner) => (owner === kept.owner ? choiceFrom(asPlayerRef(kept)) : null)),
    );
  }

  is(player: PlayerRef | null): boolean {
    return player !== null && isSamePlayer(this.current ?? null, player);
  }

  save(player: Player | null): void {
    const isSaved = this.is(player);
    this.current = player;
    if (!player) return [SAVED_PLAYER, KEPT].forEach((name) => this.store.remove(name));
    // A poll must not pass this tab's player off as the browser's latest choice.
    if (isSaved) return;
    this.store.write(SAVED_PLAYER, { typeId: player.typeId, foreignId: player.foreignId });
    this.saves.next(player);
  }

  noteLeft(player: Selected, reason: LeftPlayer['reason']): void {
    const left = {
      key: playerKey(player),
      title: player.title ?? 'The player that you chose',
      reason,
    };
    this.store.write(LEFT, left);
    this.left.next(left);
  }

  dismissLeft(): void {
    this.store.remove(LEFT);
    this.left.next(null);
  }
}
