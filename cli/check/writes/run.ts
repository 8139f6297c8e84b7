import {
  firstValueFrom,
  fromEvent,
  lastValueFrom,
  map,
  race,
  toArray,
  type Observable,
} from 'rxjs';
import { mayPass, RATE_WINDOW_MS, retryWithBackoff } from '../../../src/adapters/http/retries';
import type { User } from '../../../src/domain/account/user';
import type { PlayerRef } from '../../../src/domain/players/player';
import {
  causeWithServersWords,
  isOutcomeUnknown,
  type Failure,
} from '../../../src/domain/shared/failure';
import type { Clock } from '../../../src/ports/clock';
import { settled } from '../../../src/services/shared/stream';
import { printable } from '../printable';
import type { Session } from './session';
import { TRIALS, type Step, type Trial } from './trials';

const LOOK_EVERY_MS = 2000;

export interface StepResult {
  what: string;
  /** Null when no reply came. */
  reply: string | null;
  /** Why the portal would report a failure. */
  failure: string | null;
  /** Null when the report never showed it, or nobody waited. */
  shownAfterS: number | null;
}

export interface WriteFinding {
  write: string;
  verdict: 'shown' | 'not shown' | 'failed' | 'interrupted' | 'not tried';
  /** Why it was not tried. */
  reason?: string;
  change?: StepResult;
  putBack?: StepResult;
  isPutBack?: boolean;
  assumptions: string[];
  mayStayUnseen?: boolean;
}

export interface WriteRun {
  session: Session;
  user: User;
  player: PlayerRef;
  clock: Clock;
  waitMs: number;
  /** Ends the waiting and the trials, though not the putting back. */
  signal: AbortSignal;
}

/** Every write here sets a value, so sending one again does no harm. */
const patiently = <T>({ clock }: WriteRun, call$: Observable<T>) =>
  lastValueFrom(
    call$.pipe(
      toArray(),
      map((all) => all[0] as T),
      retryWithBackoff(clock, mayPass, RATE_WINDOW_MS),
      settled(),
    ),
  );

const said = (failure: Failure) => printable(causeWithServersWords(failure));

async function secondsUntilShown(run: WriteRun, step: Step): Promise<number | null> {
  const { clock, signal, waitMs } = run;
  const sentAtMs = clock.now();
  while (!signal.aborted) {
    const look = await firstValueFrom(step.isShown$.pipe(settled()));
    const passedMs = clock.now() - sentAtMs;
    if (look.status === 'ready' && look.value) return Math.round(passedMs / 1000);
    if (passedMs >= waitMs || signal.aborted) break;
    await firstValueFrom(race(clock.after(LOOK_EVERY_MS), fromEvent(signal, 'abort')));
  }
  return null;
}

async function take(run: WriteRun, step: Step) {
  const { seen } = run.session;
  seen.lastWriteReply = null;
  const sent = await patiently(run, step.write$);
  const failure = sent.status === 'failed' ? sent.failure : null;
  const result: StepResult = {
    what: printable(step.what),
    reply: seen.lastWriteReply && printable(seen.lastWriteReply),
    failure: failure && said(failure),
    shownAfterS: failure ? null : await secondsUntilShown(run, step),
  };
  const isRefused = failure !== null && failure.kind !== 'server' && !isOutcomeUnknown(failure);
  return { result, isRefused };
}

async function tryOne(run: WriteRun, trial: Trial): Promise<WriteFinding> {
  const { name: write, assumptions, mayStayUnseen } = trial;
  const untried = (reason: string) => ({
    write,
    verdict: 'not tried' as const,
    reason,
    assumptions,
  });
  if (run.signal.aborted) return untried('the check was interrupted');
  const player = await patiently(run, run.session.players.one(run.player));
  if (player.status === 'failed') return untried(said(player.failure));
  if (!player.value) return untried('the player is gone');
  const plan = await patiently(run, trial.plan(run.session, player.value, run.user));
  if (plan.status === 'failed') return untried(said(plan.failure));
  if (typeof plan.value === 'string') return untried(plan.value);
  if (run.signal.aborted) return untried('the check was interrupted');

  const { result: change, isRefused } = await take(run, plan.value.change);
  const isShown = change.shownAfterS !== null;
  const unseen = run.signal.aborted ? 'interrupted' : 'not shown';
  const verdict = change.failure ? 'failed' : isShown ? 'shown' : unseen;
  if (isRefused) return { write, verdict, change, assumptions };

  const { result: putBack } = await take(run, plan.value.putBack);
  // A report that never left the old value proves nothing by showing it.
  if (!isShown) putBack.shownAfterS = null;
  const isPutBack =
    !putBack.failure && (putBack.shownAfterS !== null || !isShown || run.signal.aborted);
  return { write, verdict, change, putBack, isPutBack, assumptions, mayStayUnseen };
}

/** Tries each write in turn, and puts it back before the next. */
export async function tryWrites(run: WriteRun, onFinding: (finding: WriteFinding) => void) {
  const findings: WriteFinding[] = [];
  for (const trial of TRIALS) {
    const finding = await tryOne(run, trial);
    findings.push(finding);
    onFinding(finding);
  }
  return findings;
}
