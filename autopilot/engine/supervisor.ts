import { performance } from 'node:perf_hooks';
import { firstValueFrom, race, Subject } from 'rxjs';
import { HOUR_MS } from '../../src/domain/shared/time-units';
import { backUp } from '../app/back-up';
import { prune } from '../app/prune';
import { tellOfRestore } from '../app/tell-of-restore';
import type { Context } from '../context';
import type { Sender } from '../delivery/sender';
import { turnsToStart } from '../rules/turn-order';
import { LinkRunner } from './link-runner';
import type { LinkSessions } from './link-session';

/** Also how soon an edit that reached another instance is noticed. */
const RENEW_MS = 3000;
const LONGEST_NAP_MS = 1000;
const PRUNE_MS = 6 * HOUR_MS;
/** How often it looks whether today has its backup. */
const BACK_UP_MS = HOUR_MS;
/** Links that are first taken together start this far apart, so that their lists are not all in memory at once. */
const STAGGER_MS = 100;
const BUSY_SHARE = 0.5;

type BackgroundJob = (context: Context, stop: AbortSignal) => Promise<void>;

/** Holds this instance's share of the links, and gives each its turn when that is due. */
export class Supervisor {
  private readonly runners = new Map<string, LinkRunner>();
  private readonly turns = new Map<LinkRunner, Promise<void>>();
  /** Those whose turn is not urgent. */
  private readonly polling = new Set<LinkRunner>();
  private loopUse = performance.eventLoopUtilization();
  private readonly wakes = new Subject<void>();
  private renewAtMs = 0;
  private pruneAtMs = 0;
  private backUpAtMs = 0;
  private stepsBack = 0;
  /** Those whose times were set before the clock went back. */
  private readonly outdated = new WeakSet<LinkRunner>();
  private loop: Promise<void> | null = null;
  private readonly jobs = new Map<BackgroundJob, Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly sendDue: BackgroundJob = () => this.sender.sendDue();

  constructor(
    private readonly context: Context,
    private readonly sender: Sender,
    private readonly sessions: LinkSessions,
  ) {}

  start(): void {
    this.loop = (async () => {
      while (!this.isStopped) {
        await this.tick().catch((error: unknown) => this.complain(error));
        const napMs = Math.min(
          Math.max(this.dueAtMs() - this.context.clock.now(), 10),
          LONGEST_NAP_MS,
        );
        await firstValueFrom(race(this.context.clock.after(napMs), this.wakes));
      }
    })();
  }

  /** After an edit, so that it is acted on at once. */
  wake(): void {
    this.renewAtMs = 0;
    this.wakes.next();
  }

  /** Starts the turns that are due, without waiting for them: leases are renewed meanwhile. */
  async tick(): Promise<void> {
    const { clock, clockWatch } = this.context;
    this.followClock();
    if (clock.now() >= this.backUpAtMs) {
      this.backUpAtMs = clock.now() + BACK_UP_MS;
      this.begin(backUp);
    }
    if (clock.now() >= this.renewAtMs) {
      // First, since it closes the links that a backup has left with no password to close with.
      await tellOfRestore(this.context).catch((error: unknown) => this.complain(error));
      await this.renew();
      this.begin(this.sendDue);
    }
    const due = this.idle().filter(({ dueAtMs }) => !this.isStopped && dueAtMs <= clock.now());
    for (const runner of turnsToStart(due, this.polling.size, this.wasBusy())) {
      if (!runner.isUrgent) this.polling.add(runner);
      const turn = runner.turn().catch((error: unknown) => this.complain(error));
      this.turns.set(
        runner,
        turn.then(() => {
          this.turns.delete(runner);
          this.polling.delete(runner);
          this.begin(this.sendDue);
        }),
      );
    }
    if (clock.now() < this.pruneAtMs || !clockWatch.isConfirmed()) return;
    this.pruneAtMs = clock.now() + PRUNE_MS;
    this.begin(prune);
  }

  /** When the next turn is. */
  dueAtMs(): number {
    if (this.context.clockWatch.countStepsBack() !== this.stepsBack) return 0;
    return this.idle().reduce(
      (soonest, runner) => Math.min(soonest, this.outdated.has(runner) ? 0 : runner.dueAtMs),
      Infinity,
    );
  }

  /** When a block or an event next starts or ends, for this user's link or for any of this instance. */
  nextBoundaryMs(userId?: string): number {
    const runners = [...this.runners].filter(([id]) => id === (userId ?? id));
    return Math.min(...runners.map(([, { boundaryMs }]) => boundaryMs));
  }

  async settled(): Promise<void> {
    await Promise.all(this.turns.values());
    await Promise.all(this.jobs.values());
    await this.sender.settled();
  }

  /** Lets the calls in flight finish, and hands the links on at once. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.wakes.next();
    const sent = this.sender.stop();
    await this.loop;
    this.runners.forEach((runner) => runner.stop());
    await Promise.all([sent, this.settled()]);
    await this.context.storage.leases.release(this.context.instanceId);
  }

  private get isStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Since it was last asked. */
  private wasBusy(): boolean {
    const before = this.loopUse;
    this.loopUse = performance.eventLoopUtilization();
    return performance.eventLoopUtilization(this.loopUse, before).utilization > BUSY_SHARE;
  }

  /** Beside the turns, and never twice at once. */
  private begin(job: BackgroundJob): void {
    if (this.isStopped || this.jobs.has(job)) return;
    const work = job(this.context, this.stopping.signal).catch((error: unknown) =>
      this.complain(error),
    );
    this.jobs.set(
      job,
      work.then(() => void this.jobs.delete(job)),
    );
  }

  /** Once the clock has gone back, every link starts afresh as after a restart, so that no timer is left late. */
  private followClock(): void {
    const stepsBack = this.context.clockWatch.countStepsBack();
    if (stepsBack !== this.stepsBack) {
      [this.stepsBack, this.renewAtMs, this.pruneAtMs, this.backUpAtMs] = [stepsBack, 0, 0, 0];
      this.context.log('warn', 'clock-went-back');
      for (const runner of this.runners.values()) {
        runner.stop();
        this.outdated.add(runner);
      }
    }
    for (const [userId, runner] of this.runners) {
      if (!this.outdated.has(runner) || this.turns.has(runner)) continue;
      this.drop(userId);
      this.renewAtMs = 0;
    }
  }

  private drop(userId: string): void {
    this.runners.delete(userId);
    this.sessions.forget(userId);
  }

  private idle(): LinkRunner[] {
    return [...this.runners.values()].filter((runner) => !this.turns.has(runner));
  }

  private async renew(): Promise<void> {
    const { storage, clock } = this.context;
    this.renewAtMs = clock.now() + RENEW_MS;
    const links = new Map(
      (await storage.leases.renew(this.context.instanceId, clock.now())).map((link) => [
        link.userId,
        link,
      ]),
    );
    for (const [userId, runner] of this.runners) {
      if (links.has(userId)) continue;
      runner.stop();
      this.drop(userId);
    }
    this.sessions.forgetIdle(links);
    let taken = 0;
    for (const link of links.values()) {
      const runner =
        this.runners.get(link.userId) ??
        new LinkRunner(
          this.context,
          link,
          this.sessions.of(link.userId),
          clock.now() + STAGGER_MS * taken++,
        );
      runner.update(link);
      this.runners.set(link.userId, runner);
    }
  }

  private complain(error: unknown): void {
    this.context.log('error', 'database-failed', { cause: String(error) });
  }
}
