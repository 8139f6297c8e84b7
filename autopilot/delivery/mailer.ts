import { createTransport } from 'nodemailer';

const PATIENCE_MS = 10_000;

export interface Mail {
  id: string;
  brand: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  stopUrl: string | null;
}

/** A delivery that did not happen, in words for its user. */
export class Undelivered extends Error {
  constructor(
    message: string,
    /** The other side will never take this message. */
    readonly isFinal = false,
  ) {
    super(message);
  }
}

/** Gives what the server said, or throws `Undelivered`. */
export type Mailer = (mail: Mail) => Promise<string>;

interface SmtpError {
  message: string;
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** The library's own message can name the server, and a reply to AUTH can quote the operator's user. */
function undeliveredFor({
  message,
  code,
  command = '',
  response,
  responseCode = 0,
}: SmtpError): Undelivered {
  if (code === 'EAUTH') return new Undelivered('The mail server refused Autopilot’s sign-in.');
  // The library replaces the code of a TLS error with its own, so only the words tell.
  if (!response && /certificate/i.test(message))
    return new Undelivered('The mail server’s certificate is not trusted.');
  return response
    ? new Undelivered(
        `The mail server answered: ${response}`,
        command === 'DATA' && responseCode >= 500,
      )
    : new Undelivered(`The mail server could not be reached (${code ?? 'no reason given'}).`);
}

/** `from` is an address, with or without a name. Without one, a mail is from its brand. */
export function smtpMailer(url: string, from: string): Mailer {
  const [, name = '', address = from] = /^"?(.*?)"?\s*<(.+)>$/.exec(from) ?? [];
  const transport = createTransport({
    url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  });
  return ({ id, brand, to, subject, text, html, stopUrl }) =>
    transport
      .sendMail({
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
        (error: SmtpError) => Promise.reject(undeliveredFor(error)),
      );
}
