import { fatal, note, type Remark } from '../summary';
import type { StepResult, WriteFinding } from './run';

function stepLine({ what, reply, failure, shownAfterS }: StepResult): string {
  const seen =
    shownAfterS === null ? 'not seen in the report' : `in the report after ${shownAfterS} s`;
  return `${what}: ${reply ?? 'no reply'}; ${failure ?? seen}`;
}

export function writeLines(finding: WriteFinding): string {
  const { write, verdict, reason, change, putBack, assumptions } = finding;
  const isSettled = verdict === 'shown' && finding.isPutBack;
  const details = [
    reason,
    change && stepLine(change),
    putBack && `then ${stepLine(putBack)}`,
    ...assumptions.map((text) => `${isSettled ? 'confirms' : 'leaves open'}: ${text}`),
  ];
  return [`${write.padEnd(9)}${verdict}`, ...details.filter(Boolean)].join('\n    ');
}

export function writeRemarks(findings: WriteFinding[]): Remark[] {
  return findings.flatMap(({ write, verdict, putBack, isPutBack, mayStayUnseen }) => {
    const unseen = `The ${write} was accepted, and the report never showed it.`;
    const remarks = {
      shown: [],
      'not shown': [mayStayUnseen ? note(`${unseen} The portal manages without.`) : fatal(unseen)],
      failed: [fatal(`The ${write} failed.`)],
      interrupted: [],
      'not tried': [note(`The ${write} was not tried, and so is not proven.`)],
    }[verdict];
    return putBack && !isPutBack
      ? [...remarks, fatal(`The ${write} may not be as it was. By hand: ${putBack.what}.`)]
      : remarks;
  });
}
