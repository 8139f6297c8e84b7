import { createTransport } from 'nodemailer';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { smtpOptionsOf } from './smtp-url';
import { Undelivered } from './undelivered';

const PATIENCE = {
  connectionTimeout: 30_000,
  // These two are RFC 5321's: a server may check a mail for minutes before it answers.
  greetingTimeout: 5 * MINUTE_MS,
  socketTimeout: 10 * MINUTE_MS,
  // A server that does not close its side keeps a stopping process alive for this long.
  socketCloseTimeout: 1000,
};

export interface Mail {
  id: string;
  brand: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  stopUrl: string | null;
}

/** Gives what the server said, or throws `Undelivered`. `stop` ends the wait. */
export type Mailer = (mail: Mail, stop?: AbortSignal) => Promise<string>;

interface SmtpError {
  message: string;
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** The library's own message can name the server, and a reply to AUTH can quote the operator's user. */
function undeliveredFor(
  { message, code, command, response, responseCode = 0 }: SmtpError,
  isHandedOver: boolean,
): Undelivered {
  const isFinal = responseCode >= 500;
  if (code === 'EAUTH')
    return new Undelivered('The mail server refused Autopilot’s sign-in.', { isFinal });
  if (response && command === 'STARTTLS')
    return new Undelivered('The mail server would not start TLS, so nothing was sent to it.', {
      isFinal,
    });
  if (response)
    return new Undelivered(`The mail server answered ${responseCode || 'with no status'}.`, {
      isFinal,
      forUser: `The mail server answered: ${response}`,
    });
  // One that hangs up itself has most likely lost the mail, and gets it again.
  if (isHandedOver && (code === 'ETIMEDOUT' || code === 'EABORT'))
    return new Undelivered(
      `The mail server took all of the mail, and had not answered ${code === 'EABORT' ? 'when Autopilot stopped' : 'after 10 minutes'}. It may have arrived, so it is not sent again.`,
      { mayHaveArrived: true },
    );
  if (code === 'EABORT') return new Undelivered('Autopilot stopped before the mail had gone.');
  // The library replaces the code of a TLS error with its own, so only the words tell.
  return new Undelivered(
    /certificate/i.test(message)
      ? 'The mail server’s certificate is not trusted.'
      : `The mail server could not be reached (${code ?? 'no reason given'}).`,
  );
}

/** `from` is an address, with or without a name. Without one, a mail is from its brand. */
export function smtpMailer(url: string, from: string): Mailer {
  const [, name = '', address = from] = /^"?(.*?)"?\s*<(.+)>$/.exec(from) ?? [];
  const options = { ...smtpOptionsOf(url), ...PATIENCE };
  return ({ id, brand, to, subject, text, html, stopUrl }, stop) => {
    let isHandedOver = false;
    return createTransport(options)
      .use('stream', ({ message }, next) => {
        // Nothing reads the mail until the server has asked for it.
        message.processFunc((content) => content.once('end', () => (isHandedOver = true)));
        next();
      })
      .sendMail({
        signal: stop,
        from: { name: name || brand, address },
        // As an object, so that nothing in it is read as a second address.
        to: { name: '', address: to },
        messageId: `<${id}@${address.split('@').at(-1)}>`,
        subject,
        text,
        html,
        headers: {
          'Auto-Submitted': 'auto-generated',
          ...(stopUrl && {
            'List-Unsubscribe': `<${stopUrl}>`,
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      })
      .then(
        ({ response }) => `The mail server answered: ${response}`,
        (error: SmtpError) => Promise.reject(undeliveredFor(error, isHandedOver)),
      );
  };
}
