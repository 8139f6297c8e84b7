import {
  BehaviorSubject,
  catchError,
  distinctUntilChanged,
  EMPTY,
  filter,
  first,
  map,
  merge,
  NEVER,
  of,
  repeat,
  switchMap,
  take,
  type Observable,
} from 'rxjs';
import {
  CHUNK_TIMEOUT_MS,
  isVersion,
  RELOAD_AFTER_MS,
  VERSION_CHECK_MS,
} from '../../domain/releases/release';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import type { ReleaseFeed } from '../../ports/release-feed';
import type { TabStore } from '../../ports/store';
import type { Stream } from '../shared/stream';

const SEEN_VERSIONS = 'reloaded-versions';
const HOST_RETRY_MS = 30_000;
const CHUNK_RELOAD = 'chunk-reloaded-at';
/** Long enough to cover a second load that also runs into its time limit. */
const CHUNK_RELOAD_SPACING_MS = 3 * CHUNK_TIMEOUT_MS;

/** `waiting`: the user has work in hand. `manual`: we could not rule out a reload loop. */
export type UpdateState = 'current' | 'reloading' | 'waiting' | 'manual';

/** Keeps the tab on the published version, without costing the user their work. */
export class Releases {
  private readonly update = new BehaviorSubject<UpdateState>('current');
  readonly update$: Stream<UpdateState> = this.update;
  private readonly holds = new BehaviorSubject<symbol[]>([]);
  private isRecovering = false;

  constructor(
    private readonly feed: ReleaseFeed,
    private readonly tab: TabStore,
    private readonly page: Page,
    private readonly clock: Clock,
  ) {}

  watch(): void {
    let running: string | undefined;
    this.feed
      .version()
      .pipe(
        catchError(() => EMPTY),
        repeat({ delay: () => merge(this.clock.after(VERSION_CHECK_MS), this.page.resumed$) }),
        filter(isVersion),
        filter((version) => version !== (running ??= version) && !this.seen().includes(version)),
        take(1),
        // One reload for each version, so that two servers that disagree cannot bounce the tab.
        map((version) => this.tab.write(SEEN_VERSIONS, [...this.seen(), version].slice(-20))),
        switchMap((isNoted) => this.whenFree(isNoted)),
        take(1),
      )
      .subscribe(() => this.reload());
  }

  /**
   * Puts off any reload of ours until the returned function is called.
   * With `warns`, the browser also asks before the user closes or reloads the tab.
   */
  hold({ warns = false } = {}): () => void {
    const hold = Symbol();
    const stopAsking = warns ? this.page.askBeforeLeaving() : null;
    this.holds.next([...this.holds.value, hold]);
    return () => {
      stopAsking?.();
      this.holds.next(this.holds.value.filter((other) => other !== hold));
    };
  }

  reload(): void {
    this.page.reload();
  }

  isHostUp(): Observable<boolean> {
    return this.page.isConnected()
      ? this.feed.version().pipe(
          map(() => true),
          catchError(() => of(false)),
        )
      : of(false);
  }

  /** A release may have removed the code that this tab needs. True if a reload is under way. */
  recoverFromMissingChunk(): boolean {
    if (this.isRecovering) return true;
    const now = this.clock.now();
    const sinceLastMs = Math.abs(now - Number(this.tab.read(CHUNK_RELOAD)));
    const isSafe = this.page.isConnected() && !this.holds.value.length;
    if (!isSafe || sinceLastMs < CHUNK_RELOAD_SPACING_MS) return false;
    this.isRecovering = this.tab.write(CHUNK_RELOAD, now);
    if (this.isRecovering) this.reload();
    return this.isRecovering;
  }

  private whenFree(isAutomatic: boolean) {
    return this.holds.pipe(
      map((holds) => holds.length > 0),
      distinctUntilChanged(),
      switchMap((isHeld) => {
        if (!isAutomatic) return this.stayAs(isHeld ? 'current' : 'manual');
        return isHeld ? this.stayAs('waiting') : this.countDown();
      }),
    );
  }

  /** With no host to answer, a reload would end on the browser's error page, so it starts over later. */
  private countDown(): Observable<unknown> {
    this.update.next('reloading');
    return this.clock.after(RELOAD_AFTER_MS).pipe(
      switchMap(() => this.isHostUp()),
      switchMap((isUp) => {
        if (isUp) return of(null);
        this.update.next('current');
        return merge(this.page.resumed$, this.clock.after(HOST_RETRY_MS)).pipe(
          first(() => this.page.isConnected()),
          switchMap(() => this.countDown()),
        );
      }),
    );
  }

  private stayAs(state: UpdateState) {
    this.update.next(state);
    return NEVER;
  }

  private seen(): unknown[] {
    const stored = this.tab.read(SEEN_VERSIONS);
    return Array.isArray(stored) ? stored : [];
  }
}
