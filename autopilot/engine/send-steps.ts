import { settingChangeOf } from '../../src/domain/history/authorship';
import { mayHaveArrived } from '../../src/domain/shared/failure';
import type { PlaybackApi } from '../../src/ports/playback-api';
import type { Settled } from '../../src/services/shared/stream';
import { logSteps } from '../app/log-changes';
import type { Context } from '../context';
import { apiFailureOf } from '../rules/causes';
import { afterAnswer, beginSending, type Answer } from '../rules/follow-step';
import type { Decision, Round } from './round';
import { runPaced } from './run-paced';

function answerOf(result: Settled<unknown> | undefined): Answer {
  if (!result) return 'not-sent';
  if (result.status === 'ready') return 'accepted';
  const { failure } = result;
  if (mayHaveArrived(failure)) return 'lost';
  const mayPass = ['server', 'rate-limited', 'unauthenticated', 'expired-form', 'network'].includes(
    failure.kind,
  );
  return mayPass ? 'not-sent' : { refusal: apiFailureOf(failure) };
}

/** Records each command as going out, sends those whose record was ours to make, and records the answers. */
export async function sendSteps(
  context: Context,
  round: Round,
  api: PlaybackApi,
  decisions: Decision[],
) {
  const { clock, metrics, log } = context;
  const before = new Map(decisions.map(({ task, state }) => [task, state]));
  const begun = await round.record(
    decisions.map((decision) => {
      const { task, state, command } = decision;
      return command
        ? { ...decision, state: beginSending(state, command, task.report, clock.now()) }
        : decision;
    }),
  );
  const jobs = begun.flatMap(({ task, command }) => (command ? { task, command } : []));
  const { results, setback } = await runPaced(
    jobs,
    ({ task, command }) => api.send(task.report, command, { pacedByCaller: true }),
    clock,
  );

  const answers = jobs.map((job) => ({
    ...job,
    name: job.task.state.step?.name,
    answer: answerOf(results.get(job)),
  }));
  await round.record(
    answers.map(({ task, answer }) => ({
      task,
      state: afterAnswer(task.state, before.get(task) ?? task.state, answer),
    })),
  );
  await logSteps(
    context,
    answers.flatMap(({ task, command, name, answer }) =>
      answer === 'accepted' || answer === 'lost'
        ? {
            ...settingChangeOf(task.report, command),
            by: name || 'a plan',
            ...(answer === 'lost' && { isUnsure: true }),
          }
        : [],
    ),
  ).catch((error: unknown) => log('error', 'change-not-logged', { cause: String(error) }));
  for (const { answer } of answers)
    metrics.count(
      'steps_sent_total',
      `answer="${typeof answer === 'string' ? answer : 'refused'}"`,
    );
  return {
    setback,
    refused: answers.flatMap(({ task, answer }) => (typeof answer === 'string' ? [] : task)),
  };
}
