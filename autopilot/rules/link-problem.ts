import { causeText, type Cause } from './causes';
import { clockFaultText, type ClockFault } from './clock-fault';

const STOP_TEXTS = {
  'password-refused':
    'The music service refused your stored password, so Autopilot has deleted it.',
  'secret-lost': 'Autopilot’s server lost the key to your stored password, and has deleted it.',
  restored: 'Autopilot was restored from a backup, which holds no passwords.',
};

/** Why a link has no password any more. */
export type StopCause = keyof typeof STOP_TEXTS;

interface Troubled {
  status: string;
  health: { problem?: Cause; clockFault?: ClockFault; stopCause?: StopCause };
}

export const stopText = (cause: StopCause = 'password-refused'): string => STOP_TEXTS[cause];

/** What is wrong with a link, in words for its user. */
export function linkProblemOf({ status, health }: Troubled): string | null {
  const { problem, clockFault, stopCause } = health;
  if (status === 'refused') return stopText(stopCause);
  const problems = [problem && causeText(problem), clockFault && clockFaultText(clockFault)];
  return problems.filter(Boolean).join(' · ') || null;
}
