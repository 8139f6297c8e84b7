import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import { RESTORED_ADVICE, restoredText } from '../../src/domain/schedules/wording';
import { pathTo } from '../../src/domain/shared/paths';
import { saying, stamp, type Message } from './messages';
import { stoppedMessage } from './off-plan-messages';

const dating = (backupAtMs: number, timeZone: string) =>
  saying(restoredText(stamp(backupAtMs, timeZone)), RESTORED_ADVICE);

export const restoredMessage = (backupAtMs: number, timeZone: string): Message => ({
  type: 'restored',
  subject: 'Autopilot was restored from a backup',
  sections: [dating(backupAtMs, timeZone)],
  action: { label: 'Check your schedules', path: pathTo('schedules') },
});

/** What `held` says of a room is as old as the backup, so the room is only named. */
export function stoppedByRestoreMessage(
  backupAtMs: number,
  timeZone: string,
  held: OffPlanRoom[],
): Message {
  const stopped = stoppedMessage('restored', []);
  const lines = [...new Map(held.map(({ player, title }) => [player, title])).values()].map(
    (lead) => ({ lead, text: 'A plan had changed it when the backup was made.' }),
  );
  return {
    ...stopped,
    sections: [
      ...stopped.sections,
      dating(backupAtMs, timeZone),
      ...(lines.length ? [{ heading: 'Check these rooms', lines }] : []),
    ],
  };
}
