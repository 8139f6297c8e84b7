import { settingChangeOf } from '../../src/domain/history/authorship';
import { mayHaveArrived, type Failure } from '../../src/domain/shared/failure';
import type { PlaybackApi } from '../../src/ports/playback-api';
import type { Settled } from '../../src/services/shared/stream';
import { logSteps } from '../app/log-changes';
import type { Context } from '../context';
import { apiFailureOf } from '../rules/causes';
import { passIdIn } from '../rules/pass-event';
import { afterAnswer, beginSending, type Answer } from '../rules/tries';
import type { Decision, Round } from './round';
import { isSetback, runPaced } from './run-paced';

function answerOf(result: Settled<unknown> | undefined): Answer {
  if (result?.status === 'ready') return 'accepted';
  if (!result || isSetback(result.failure)) return 'not-sent';
  const cause = apiFailureOf(result.failure);
  return mayHaveArrived(result.failure) ? { lost: cause } : { refused: cause };
}

const labelOf = (answer: Answer) =>
  typeof answer === 'string' ? answer : 'lost' in answer ? 'lost' : 'refused';

export interface Sent extends Decision {
  /** Absent for one that was accepted, or was not sent. */
  failure?: Failure;
  isAccepted: boolean;
}

/** Records each command as going out, sends those whose record was ours to make, and records the answers. */
export async function sendSteps(
  context: Context,
  round: Round,
  api: PlaybackApi,
  decisions: Decision[],
): Promise<{ sent: Sent[]; setback: Failure | null }> {
  const { clock, metrics, log } = context;
  const standing = await round.record(
    decisions.map((decision) => {
      const { task, state, command } = decision;
      return command && task.report
        ? { ...decision, state: beginSending(state, command, task.report, clock.now()) }
        : decision;
    }),
  );
  const begun = new Set(standing.map(({ task }) => task));
  const jobs = decisions.flatMap(({ command, ...decision }) => {
    const { report } = decision.task;
    return command && report && begun.has(decision.task) ? { ...decision, command, report } : [];
  });
  const { results, setback } = await runPaced(
    jobs,
    ({ report, command }) => api.send(report, command, { pacedByCaller: true }),
    clock,
  );

  const answers = jobs.map((job) => {
    const result = results.get(job);
    const answer = answerOf(result);
    const failure = result?.status === 'failed' ? result.failure : undefined;
    return { ...job, answer, failure, label: labelOf(answer), isAccepted: answer === 'accepted' };
  });
  await round.record(
    answers.map(({ task, state, answer }) => ({
      task,
      state: afterAnswer(task.state, state, answer),
    })),
  );
  await logSteps(
    context,
    answers.flatMap(({ report, command, state: { target }, label }) =>
      label === 'accepted' || label === 'lost'
        ? {
            ...settingChangeOf(report, command),
            by: (!target?.isAdopted && target?.name) || 'a plan',
            // Once for each time that the room left its range.
            ...(target?.isIntoRange && target.sentAtMs === undefined && { isIntoRange: true }),
            ...(!target?.isPutBack && { pass: passIdIn(target?.planId) }),
            ...(label === 'lost' && { isUnsure: true }),
          }
        : [],
    ),
  ).catch((error: unknown) => log('error', 'change-not-logged', { cause: String(error) }));
  for (const { label } of answers) metrics.count('steps_sent_total', `answer="${label}"`);
  return { sent: answers, setback };
}
