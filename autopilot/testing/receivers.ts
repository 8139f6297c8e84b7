import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';

function decoded(part: string): string {
  const at = part.indexOf('\r\n\r\n');
  const [head, body] = [part.slice(0, at), part.slice(at + 4)];
  if (/: base64/i.test(head)) return Buffer.from(body, 'base64').toString();
  if (!/: quoted-printable/i.test(head)) return body;
  return decodeURIComponent(
    body
      .replace(/=\r\n/g, '')
      .replaceAll('%', '%25')
      .replace(/=([\dA-F]{2})/g, '%$1'),
  );
}

function mailIn(raw: string, recipients: string[]) {
  const head = raw.slice(0, raw.indexOf('\r\n\r\n')).replace(/\r\n\s+/g, ' ');
  const header = (name: string) => new RegExp(`^${name}: *(.*)`, 'im').exec(head)?.[1];
  const parts = raw.split(`--${/boundary="(.+?)"/.exec(head)?.[1]}`).slice(1);
  const partOf = (type: string) =>
    decoded(parts.find((part) => part.includes(`Content-Type: ${type}`))?.trimStart() ?? '');
  return {
    recipients,
    head,
    header,
    subject: header('Subject'),
    text: partOf('text/plain'),
    html: partOf('text/html'),
  };
}

/** A real SMTP server on loopback, for one test. While it has a `refusal`, it reads each mail and turns it down. */
export async function smtpInbox(options: SMTPServerOptions = {}) {
  let mayAnswer = Promise.resolve();
  const inbox = {
    url: '',
    mails: [] as ReturnType<typeof mailIn>[],
    refused: [] as ReturnType<typeof mailIn>[],
    refusal: 0,
    /** It keeps each mail, and says nothing until the function that this gives is called. */
    holdAnswers() {
      let answer = () => {};
      mayAnswer = new Promise((resolve) => (answer = resolve));
      return answer;
    },
  };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    ...options,
    onData: (stream, { envelope }, done) =>
      void text(stream).then(async (raw) => {
        const mail = mailIn(
          raw,
          envelope.rcptTo.map(({ address }) => address),
        );
        (inbox.refusal ? inbox.refused : inbox.mails).push(mail);
        await mayAnswer;
        done(
          inbox.refusal
            ? Object.assign(new Error('Not now'), { responseCode: inbox.refusal })
            : null,
        );
      }),
  });
  // A client that refuses the certificate hangs up, which is an error to the server.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  inbox.url = `${options.secure ? 'smtps' : 'smtp'}://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return inbox;
}

/** A webhook on loopback, for one test. It answers with its `status` and `headers`. */
export async function webhookInbox() {
  const inbox = {
    host: '',
    url: '',
    status: 200,
    headers: {},
    calls: [] as { path?: string; headers: IncomingHttpHeaders; body: unknown; raw: string }[],
  };
  const server = createServer((request, response) => {
    void text(request).then((raw) => {
      inbox.calls.push({ path: request.url, headers: request.headers, body: JSON.parse(raw), raw });
      response.writeHead(inbox.status, { Location: '/elsewhere', ...inbox.headers }).end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  inbox.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  inbox.url = `http://${inbox.host}/hook/a-secret`;
  return inbox;
}
