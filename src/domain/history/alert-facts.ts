import { counted } from '../shared/text';
import { MINUTE_MS } from '../shared/time-units';
import { MUTED_MINUTES, RETURNS_IN_A_DAY, type Alert } from './alerts';
import { chatServiceAt } from './chat-services';
import { lengthText } from './days';
import { hoursText } from './hours';

/** `mailTo` is null on a server that cannot send mail. */
export const recipientsOf = ({ byMail, webhookUrl }: Alert, mailTo: string | null): string[] => [
  ...(byMail && mailTo ? [mailTo] : []),
  ...(webhookUrl ? [chatServiceAt(webhookUrl) ?? new URL(webhookUrl).host] : []),
];

/** An alert as its owner reads it. `groupName` is that of the group which it follows. */
export function alertFacts(
  alert: Alert,
  mailTo: string | null,
  groupName?: string,
): [label: string, lines: string[]][] {
  const { players, delayMinutes, hours, tellsOfMutes, tellsOfRange, byMail } = alert;
  const causes = [
    `A store is offline for ${lengthText(delayMinutes * MINUTE_MS)}`,
    tellsOfMutes && `A room is muted by hand for ${MUTED_MINUTES} minutes`,
    tellsOfRange && `A room leaves its volume range ${RETURNS_IN_A_DAY} times in 24 hours`,
  ];
  const recipients = recipientsOf(alert, mailTo);
  const noMail = byMail && !mailTo ? ['No e-mail, since no mail server is set'] : [];
  const sentTo = [...recipients, ...noMail];
  return [
    ['Watches', [groupName ?? (players ? counted(players.length, 'room') : 'All stores')]],
    ['Tells you when', causes.filter((cause) => typeof cause === 'string')],
    ['During', [hoursText(hours)]],
    ['Sent to', sentTo.length ? sentTo : ['Nobody. Edit this alert to start it again.']],
  ];
}
