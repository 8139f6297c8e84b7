import { smtpMailer, type Mailer } from '../../autopilot/delivery/mailer';
import { smtpUrlProblem } from '../../autopilot/delivery/smtp-url';
import { CHAT_HOSTS } from '../../src/domain/history/chat-services';
import { isEmail } from '../../src/domain/shared/form';
import { UsageError } from '../usage-error';

/** No message quotes the address, which holds a password. */
export function mailerFor({
  SMTP_URL: url,
  MAIL_FROM: from = '',
}: NodeJS.ProcessEnv): Mailer | null {
  if (!url) return null;
  const problem = smtpUrlProblem(url);
  if (problem) throw new UsageError(`SMTP_URL ${problem}.`);
  if (!isEmail(/<(.*)>$/.exec(from.trim())?.[1] ?? from.trim()))
    throw new UsageError('With SMTP_URL, set MAIL_FROM to the address that mail comes from.');
  return smtpMailer(url, from.trim());
}

export function webhookHostsIn({ WEBHOOK_HOSTS: list = '' }: NodeJS.ProcessEnv): string[] {
  const hosts = list
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const hostOf = (entry: string) => new URL(`https://${entry}`).host;
  const isExact = (host: string) =>
    !/[/@]/.test(host) && URL.canParse(`https://${host}`) && !hostOf(host).includes('*');
  // Any other wildcard could let a user reach a machine of the operator's.
  const wrong = hosts.findIndex((host) => !isExact(host) && !CHAT_HOSTS.Teams.includes(host));
  if (wrong >= 0)
    throw new UsageError(
      `WEBHOOK_HOSTS takes exact hosts, as hooks.example.com or 10.0.0.5:8080, and for Teams ${CHAT_HOSTS.Teams.join(', ')}. Its entry ${wrong + 1} is none.`,
    );
  return hosts.map(hostOf);
}
