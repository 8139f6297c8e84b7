import {
  BehaviorSubject,
  catchError,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  NEVER,
  repeat,
  switchMap,
  take,
} from 'rxjs';
import { CHUNK_TIMEOUT_MS, isVersion, RELOAD_AFTER_MS, VERSION_CHECK_MS } from '../domain/release';
import type { Clock } from '../ports/clock';
import type { Page } from '../ports/page';
import type { ReleaseFeed } from '../ports/release-feed';
import type { TabStore } from '../ports/store';
import type { Stream } from './stream';

const SEEN_VERSIONS = 'reloaded-versions';
const CHUNK_RELOAD = 'chunk-reloaded-at';
/** Long enough to cover a second load that also runs into its time limit. */
const CHUNK_RELOAD_SPACING_MS = 3 * CHUNK_TIMEOUT_MS;

/** `waiting`: the user has work in hand. `manual`: we could not rule out a reload loop. */
export type UpdateState = 'current' | 'reloading' | 'waiting' | 'manual';

/** Keeps the tab on the published version, without costing the user their work. */
export class Releases {
  private readonly update = new BehaviorSubject<UpdateState>('current');
  readonly update$: Stream<UpdateState> = this.update;
  private readonly holds = new BehaviorSubject(0);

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
        repeat({ delay: () => this.clock.after(VERSION_CHECK_MS) }),
        filter(isVersion),
        filter((version) => version !== (running ??= version) && !this.seen().includes(version)),
        take(1),
        // Both are noted, so that two servers that disagree cannot bounce the tab between them.
        map((version) =>
          this.tab.write(SEEN_VERSIONS, [...this.seen(), running, version].slice(-20)),
        ),
        switchMap((noted) => (noted ? this.whenFree() : this.stayAs('manual'))),
        take(1),
      )
      .subscribe(() => this.reload());
  }

  /** Puts off any reload until the returned function is called. */
  hold(): () => void {
    this.holds.next(this.holds.value + 1);
    return () => this.holds.next(this.holds.value - 1);
  }

  reload(): void {
    this.page.reload();
  }

  /** A release may have removed the code that this tab needs. True if a reload is under way. */
  recoverFromMissingChunk(): boolean {
    const now = this.clock.now();
    const sinceLastMs = Math.abs(now - Number(this.tab.read(CHUNK_RELOAD)));
    const isSafe = this.page.isConnected() && !this.holds.value;
    if (!isSafe || sinceLastMs < CHUNK_RELOAD_SPACING_MS) return false;
    if (!this.tab.write(CHUNK_RELOAD, now)) return false;
    this.reload();
    return true;
  }

  private whenFree() {
    return this.holds.pipe(
      map((count) => count > 0),
      distinctUntilChanged(),
      switchMap((isHeld) => {
        if (isHeld) return this.stayAs('waiting');
        this.update.next('reloading');
        return this.clock.after(RELOAD_AFTER_MS);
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
