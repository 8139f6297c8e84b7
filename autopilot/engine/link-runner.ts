import { isSteerable } from '../../src/domain/players/player';
import { Failure } from '../../src/domain/shared/failure';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import { raiseOffPlan } from '../app/off-plan';
import { tellOfNewStores, tellOfPlans } from '../app/plan-notices';
import { raiseAlerts } from '../app/raise-alerts';
import { recordList } from '../app/record-history';
import { breakLink, closeLink } from '../app/stop-steering';
import { tellOfEndingPasses } from '../app/tell-of-ending-passes';
import { inChunks } from '../chunks';
import type { Context } from '../context';
import { lasting } from '../rules/api-outage';
import { apiFailureOf, causeText, type Cause } from '../rules/causes';
import { isHeld, isOpen, withoutReturn } from '../rules/setting-state';
import type { Link, LinkHealth } from '../storage/links';
import { OtherUser, PasswordRefused, UnreadablePassword, type LinkSession } from './link-session';
import { LinkView } from './link-view';
import { MixCache } from './mix-cache';
import { FIRST_LOOK_MS, FRESH_MS, nextLookMs, nextNewsMs } from './next-look';
import { Round, type Decision } from './round';
import { workQueue } from './send-queue';

const RETRY_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = HOUR_MS;
/** The password goes after this, whatever could not be put back. */
const CLOSING_MS = DAY_MS;
/** With nothing left to send, a closing link watches this long for what may still arrive. */
const CLOSING_WATCH_MS = 15 * MINUTE_MS;

const isDue = ({ command, needsMixes }: Decision) => Boolean(command ?? needsMixes);

const isActing = (decision: Decision) =>
  isDue(decision) ||
  decision.state.cause !== decision.task.state.cause ||
  decision.state.target?.reason === 'no-permission';

function problemOf(error: unknown): Cause {
  if (error instanceof UnreadablePassword) return 'unreadable-password';
  if (error instanceof OtherUser) return 'other-user';
  return error instanceof Failure ? apiFailureOf(error) : 'own-error';
}

/** What the API answered to a command that has yet to get through. */
const failingWriteIn = (round: Round) =>
  round
    .held()
    .flatMap(({ state: { target } }) =>
      isOpen(target) && typeof target.reason === 'object' ? target.reason : [],
    )[0];

/** Works one link, a turn at a time. */
export class LinkRunner {
  /** As of its last turn. */
  boundaryMs = Infinity;
  private wakeAtMs = 0;
  private nextReadMs = 0;
  /** No call is made until then. Plans go on. */
  private pausedUntilMs = 0;
  private apiBackAtMs = 0;

  private readonly view: LinkView;
  private readonly mixes: MixCache;
  private health: LinkHealth;
  private seenWakeCount = -1;

  private isStopped = false;

  constructor(
    private readonly context: Context,
    private link: Link,
    session: LinkSession,
    private notBeforeMs: number,
  ) {
    this.view = new LinkView(context, session);
    this.mixes = new MixCache(this.view.api.playback, context.clock);
    this.health = link.health;
    this.view.apiOutage = link.health.apiOutage;
  }

  update(link: Link): void {
    if (link.sealedPassword !== this.link.sealedPassword) this.notBeforeMs = this.pausedUntilMs = 0;
    this.link = link;
  }

  /** The batch in flight finishes, and no other starts. */
  stop(): void {
    this.isStopped = true;
  }

  get dueAtMs(): number {
    return Math.max(
      this.link.wakeCount === this.seenWakeCount ? this.wakeAtMs : 0,
      this.notBeforeMs,
    );
  }

  get isUrgent(): boolean {
    const isEdited = this.seenWakeCount >= 0 && this.link.wakeCount !== this.seenWakeCount;
    return isEdited || this.boundaryMs <= this.context.clock.now();
  }

  async turn(): Promise<void> {
    const { context, view } = this;
    const { storage, clock, pollMs } = context;
    const link = { ...this.link, health: this.health };
    // An edit may follow a change by hand that no list has shown yet.
    if (link.wakeCount !== this.seenWakeCount) this.nextReadMs = 0;
    this.seenWakeCount = link.wakeCount;
    this.wakeAtMs = clock.now() + Math.min(RETRY_MS, pollMs);

    let round: Round | undefined;
    try {
      if (clock.now() >= this.pausedUntilMs) round = await this.act(link);
    } catch (error) {
      if (error instanceof PasswordRefused) return this.giveUp(link);
      this.pauseAfter(error);
    }
    round ??= await this.planUnseen(link);

    const { readAtMs, api, apiOutage } = view;
    this.health = {
      ...this.health,
      ...(readAtMs > 0 && { seenAtMs: readAtMs }),
      rateLimit: api.budget.limit,
      clockFault: this.context.clockWatch.fault(),
      apiOutage,
    };
    await storage.links.noteHealth(link.userId, this.health);
    // After the commands, which must start on time.
    await this.tell({ ...link, health: this.health }, round);
    if (link.status === 'closing' && this.mayClose(link, round)) await closeLink(context, link);
  }

  private async act(link: Link): Promise<Round> {
    const { context, view, mixes } = this;
    const { clock, pollMs } = context;
    const wasUnreadable = view.hasFailed;
    if (clock.now() >= this.nextReadMs) await view.read(link);
    // A list that was readable all along does not say that commands get through again.
    if (wasUnreadable) this.apiBackAtMs = clock.now();

    const sight = {
      view,
      mixes,
      user: await view.user(link, false),
      apiBackAtMs: this.apiBackAtMs,
    };
    let round = await Round.load(context, link, sight);
    let decisions = await round.decideAll();
    if (decisions.some(isActing)) {
      const isStale = clock.now() - view.readAtMs > FRESH_MS;
      if (isStale) await view.read(link);
      const user = await view.user(link, true);
      if (isStale || user !== sight.user) {
        sight.user = user;
        round = await Round.load(context, link, sight);
        decisions = await round.decideAll();
      }
    }

    const standing = await round.record(decisions);
    if (standing.length === decisions.length) this.notePlanned(round);
    const isInterrupted = () => this.isStopped || this.link.wakeCount !== this.seenWakeCount;
    const { left, isApiBack } = await workQueue(
      context,
      round,
      sight,
      standing.filter(isDue),
      isInterrupted,
    );
    const nowMs = clock.now();
    if (isApiBack) this.apiBackAtMs = nowMs;
    this.health.problem = view.isCut ? 'list-cut' : failingWriteIn(round);

    const { budget } = view.api;
    const hasMore = !!left || standing.length < decisions.length;
    const resumeMs = Math.max(
      budget.refillAtMs(left === 'retries'),
      nowMs + (budget.limit ? FIRST_LOOK_MS : 0),
    );
    const waiting = await inChunks(standing, (some) =>
      some.map((one) => (isDue(one) ? round.decideAgain(one.task) : null) ?? one),
    );
    this.boundaryMs = round.agenda.nextBoundaryMs();
    const busyAtMs = left === 'tries' ? nowMs : round.agenda.nextBoundaryMs({ ofPasses: false });
    this.health.busyAtMs = busyAtMs < Infinity ? busyAtMs : undefined;
    this.nextReadMs = Math.min(
      view.readAtMs + pollMs,
      nextLookMs(round, waiting, { readAtMs: view.readAtMs, nowMs, hasMore }),
      isApiBack ? nowMs + FRESH_MS : Infinity,
    );
    this.wakeAtMs = Math.min(this.nextReadMs, this.boundaryMs, hasMore ? resumeMs : Infinity);
    return round;
  }

  /** Blocks start and end without the API too, so that the rooms which that leaves wrong can be named. */
  private async planUnseen(link: Link): Promise<Round> {
    const { clock, pollMs } = this.context;
    const round = await Round.load(this.context, link);
    const decisions = await round.decideAll();
    if ((await round.record(decisions)).length === decisions.length) this.notePlanned(round);
    this.boundaryMs = round.agenda.nextBoundaryMs();
    this.wakeAtMs = Math.min(
      this.pausedUntilMs,
      this.boundaryMs,
      nextNewsMs(round),
      clock.now() + pollMs,
    );
    return round;
  }

  private notePlanned({ nowMs }: Round): void {
    Object.assign(this.health, { actedAtMs: nowMs, actedBy: this.context.instanceId });
  }

  private pauseAfter(error: unknown): void {
    const { clock, pollMs, metrics, log } = this.context;
    const isApis = error instanceof Failure;
    const askedMs = isApis ? error.details.retryAfterMs : undefined;
    this.nextReadMs = 0;
    // Quick tries at a sign-in that was turned away could lock its user out.
    const isTurnedAway =
      isApis && ['forbidden', 'refused'].includes(error.kind) && !this.view.api.isSignedIn;
    const usualMs = isTurnedAway ? pollMs : Math.min(RETRY_MS, pollMs);
    this.pausedUntilMs = clock.now() + Math.min(askedMs || usualMs, LONGEST_RETRY_AFTER_MS);
    this.health.problem = problemOf(error);
    metrics.count('turn_failures_total');
    log(isApis ? 'warn' : 'error', 'turn-failed', {
      user: this.link.userId,
      cause: isApis ? error.kind : String((error as Error).stack),
    });
  }

  private async giveUp(link: Link): Promise<void> {
    this.context.log('warn', 'link-refused', { user: link.userId });
    await (link.status === 'closing' ? closeLink : breakLink)(this.context, link);
    // The user may have given a new one meanwhile.
    if (this.link.sealedPassword === link.sealedPassword) this.notBeforeMs = Infinity;
  }

  private async tell(link: Link, { agenda }: Round): Promise<void> {
    const { context, view } = this;
    const { apiOutage, problem } = link.health;
    await raiseOffPlan(context, link, (player) => {
      const report = view.players.get(player);
      return !report || !isSteerable(report);
    });
    if (link.status !== 'on') return;
    const rows = view.takeList();
    if (rows) await recordList(context, rows, apiOutage);
    if (rows?.length) await tellOfPlans(context, link, agenda, view.players);
    await tellOfNewStores(context, link, view.players);
    await tellOfEndingPasses(context, link);
    if (rows || lasting(apiOutage))
      await raiseAlerts(context, link, {
        players: [...view.players.values()],
        apiOutage,
        cause: problem ? causeText(problem) : 'The music service says that you have no players.',
      });
  }

  private mayClose({ statusAtMs }: Link, round: Round): boolean {
    // A range that goes on is another link's to hold.
    const held = round
      .held()
      .map(({ state }) => withoutReturn(state))
      .filter(isHeld);
    // It may have been turned off while the clock was far ahead.
    const sinceMs = Math.abs(this.context.clockWatch.steadyNow() - statusAtMs);
    const isSending = held.some(({ target }) => isOpen(target));
    return !held.length || sinceMs > (isSending ? CLOSING_MS : CLOSING_WATCH_MS);
  }
}
