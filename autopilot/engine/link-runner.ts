import type { User } from '../../src/domain/account/user';
import { Failure } from '../../src/domain/shared/failure';
import { dropPlayers } from '../app/drop-players';
import { breakLink, raiseAlerts } from '../app/raise-alerts';
import { recordList } from '../app/record-history';
import type { Context } from '../context';
import { lasting } from '../rules/api-outage';
import { apiFailureOf, causeText, type Cause } from '../rules/causes';
import { isOpen, type Step } from '../rules/setting-state';
import type { Link, LinkHealth } from '../storage/links';
import { LinkView, PasswordRefused, UnreadablePassword } from './link-view';
import { MixCache } from './mix-cache';
import { Round, type Decision } from './round';
import { sendSteps } from './send-steps';

/** Nothing is decided on a list that is older than this. */
const FRESH_MS = 30_000;
/** The list is read this long before a boundary, so that the steps can start on time. */
const LEAD_MS = 15_000;
const FIRST_LOOK_MS = 5000;
const RETRY_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** A crash leaves at most this many steps in doubt. */
const BATCH = 100;
/** The password goes after this, whatever could not be put back. */
const CLOSING_MS = 3_600_000;

const isWaiting = ({ command, needsMixes }: Decision) => Boolean(command ?? needsMixes);

function problemOf(error: unknown): Cause {
  if (error instanceof UnreadablePassword) return 'unreadable-password';
  return error instanceof Failure ? apiFailureOf(error) : 'own-error';
}

/** Works one link, a turn at a time. */
export class LinkRunner {
  /** As of its last turn. */
  boundaryMs = Infinity;
  private wakeAtMs = 0;
  private nextReadMs = 0;

  private readonly view: LinkView;
  private readonly mixes: MixCache;
  private health: LinkHealth;
  private seenWakeCount = -1;

  private isStopped = false;

  constructor(
    private readonly context: Context,
    private link: Link,
    private pausedUntilMs: number,
  ) {
    this.view = new LinkView(context);
    this.mixes = new MixCache(this.view.api.playback, context.clock);
    this.health = link.health;
    this.view.apiOutage = link.health.apiOutage;
  }

  update(link: Link): void {
    if (link.sealedPassword !== this.link.sealedPassword) this.pausedUntilMs = 0;
    this.link = link;
  }

  /** The batch in flight finishes, and no other starts. */
  stop(): void {
    this.isStopped = true;
  }

  get dueAtMs(): number {
    return Math.max(
      this.link.wakeCount === this.seenWakeCount ? this.wakeAtMs : 0,
      this.pausedUntilMs,
    );
  }

  async turn(): Promise<void> {
    const { storage, clock, log, metrics } = this.context;
    const link = { ...this.link, health: this.health };
    try {
      await this.act(link);
      this.health.problem = undefined;
    } catch (error) {
      if (error instanceof PasswordRefused) {
        log('warn', 'link-refused', { user: link.userId });
        // The user may have given a new one meanwhile.
        if (this.link.sealedPassword === link.sealedPassword) this.pausedUntilMs = Infinity;
        return link.status === 'closing'
          ? storage.links.remove(link)
          : breakLink(this.context, link);
      }
      const isApis = error instanceof Failure;
      const askedMs = isApis ? error.details.retryAfterMs : undefined;
      this.wakeAtMs = this.pausedUntilMs =
        clock.now() +
        Math.min(askedMs || Math.min(RETRY_MS, this.context.pollMs), LONGEST_RETRY_AFTER_MS);
      this.health.problem = problemOf(error);
      metrics.count('turn_failures_total');
      log(isApis ? 'warn' : 'error', 'turn-failed', {
        user: link.userId,
        cause: isApis ? error.kind : String((error as Error).stack),
      });
    }
    const { readAtMs, api, apiOutage } = this.view;
    this.health = {
      ...this.health,
      ...(readAtMs > 0 && { seenAtMs: readAtMs }),
      rateLimit: api.budget.limit,
      clockFault: this.context.clockWatch.fault(),
      apiOutage,
    };
    await storage.links.noteHealth(link.userId, this.health);
    // After the steps, which must start on time.
    if (link.status === 'on') await this.remember(link);
    if (link.status === 'closing' && clock.now() - link.statusAtMs > CLOSING_MS)
      await storage.links.remove(link);
  }

  private async remember(link: Link): Promise<void> {
    const {
      context,
      view,
      health: { apiOutage, problem },
    } = this;
    const rows = view.takeList();
    if (rows) await recordList(context, rows, apiOutage);
    if (rows || lasting(apiOutage))
      await raiseAlerts(context, link, {
        players: [...view.players.values()],
        apiOutage,
        cause: problem ? causeText(problem) : 'The service lists no player.',
      });
  }

  private async act(link: Link): Promise<void> {
    const { context, view, mixes } = this;
    const { clock, storage } = context;
    const load = () => Round.load(context, link, view, mixes);
    // An edit may follow a change by hand that no list has shown yet.
    const isWoken = link.wakeCount !== this.seenWakeCount;
    if (isWoken || clock.now() >= this.nextReadMs) await view.read(link);
    this.seenWakeCount = link.wakeCount;

    let round = await load();
    let user = await view.user(link, false);
    let decisions = round.decideAll(user);
    const isActing = decisions.some(
      (decision) => isWaiting(decision) || decision.state.cause !== decision.task.state.cause,
    );
    if (isActing && clock.now() - view.readAtMs > FRESH_MS) {
      await view.read(link);
      round = await load();
    }
    if (isActing) {
      user = await view.user(link, true);
      decisions = round.decideAll(user);
    }

    const standing = await round.record(decisions, round.missedWhileDown());
    this.health.actedAtMs = round.nowMs;
    await dropPlayers(context, link.userId, view.goneOf(round.players));
    const hasMore = await this.work(round, user, standing.filter(isWaiting));
    this.planNext(round, hasMore || standing.length < decisions.length);
    if (
      link.status === 'closing' &&
      !(await storage.settingStates.playersHeldBy(link.userId)).length
    )
      await storage.links.remove(link);
  }

  /** Sends what is due, and then reads mixes ahead. True if it had to leave some of that. */
  private async work(round: Round, user: User, waiting: Decision[]): Promise<boolean> {
    const { context, mixes } = this;
    const { budget, playback } = this.view.api;
    const room = () =>
      this.isStopped || this.link.wakeCount !== this.seenWakeCount
        ? 0
        : Math.floor(Math.min(BATCH, budget.left()));

    // A step that needs its zone's mixes costs two calls, and must hold up no other.
    waiting.sort((a, b) => Number(!a.command) - Number(!b.command));
    for (let size = room(); waiting.length && size >= 2; size = room()) {
      const isDear = waiting.slice(0, size).some(({ needsMixes }) => needsMixes);
      const batch = waiting.splice(0, isDear ? Math.floor(size / 2) : size);
      const unread = await mixes.read(
        batch.flatMap(({ needsMixes, task }) => (needsMixes ? task.report : [])),
      );
      const nowMs = context.clock.now();
      const { setback, refused } = await sendSteps(
        context,
        round,
        playback,
        batch.flatMap(({ task }) => round.decide(task, user, nowMs) ?? []),
      );
      refused.forEach(({ report }) => mixes.forget(report));

      if (setback ?? unread) throw setback ?? unread;
    }
    if (waiting.length) return true;

    const unprepared = round.unprepared();
    const some = unprepared.slice(0, Math.max(room(), 0));
    const setback = await mixes.read(some);
    // Any other failure costs nothing yet: they are read again at the next turn.
    if (setback?.kind === 'rate-limited') throw setback;
    return some.length < unprepared.length && !some.some((player) => mixes.isUnread(player));
  }

  private awaited({ tasks }: Round): Step[] {
    return tasks.flatMap(({ link, state: { step } }) =>
      link === this.link.userId && isOpen(step) && step.sent ? step : [],
    );
  }

  private planNext(round: Round, hasMore: boolean): void {
    const { clock, pollMs } = this.context;
    const { readAtMs, api } = this.view;
    const nowMs = clock.now();
    const mixEnds = round.tasks.flatMap(({ link, state }) =>
      link === this.link.userId && (state.mixEndsAtMs ?? 0) > round.nowMs
        ? (state.mixEndsAtMs ?? [])
        : [],
    );
    const boundaryMs = (this.boundaryMs = round.agenda.nextBoundaryMs());
    const lastSentMs = Math.max(...this.awaited(round).map(({ sent }) => sent?.atMs ?? 0));
    // Quick looks at first, to confirm what was sent, and ever fewer.
    const lookMs =
      Math.max(readAtMs, lastSentMs) +
      Math.max(hasMore ? FRESH_MS : FIRST_LOOK_MS, (nowMs - lastSentMs) / 2);
    const leadMs = boundaryMs - LEAD_MS > nowMs ? boundaryMs - LEAD_MS : Infinity;
    this.nextReadMs = Math.min(readAtMs + pollMs, lookMs, leadMs);
    const resumeMs = hasMore
      ? Math.max(api.budget.refillAtMs(), nowMs + (api.budget.limit ? FIRST_LOOK_MS : 0))
      : Infinity;
    this.wakeAtMs = Math.min(this.nextReadMs, boundaryMs, resumeMs, ...mixEnds);
  }
}
