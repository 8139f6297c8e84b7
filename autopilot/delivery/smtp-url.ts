import { parseConnectionUrl } from 'nodemailer/lib/shared';

/** The library has others, which can send the password to another host, or write it to the log. */
const OPTIONS = ['requireTLS', 'ignoreTLS', 'name', 'tls.servername', 'tls.rejectUnauthorized'];
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/i;

function isEncoded(credentials: string): boolean {
  try {
    decodeURIComponent(credentials);
  } catch {
    return false;
  }
  // An @ in the user name is usual, and can be read only one way.
  return !/[/#?]|:.*@/.test(credentials);
}

/** Null for a mail server's address that can be used. No answer quotes it, since it holds a password. */
export function smtpUrlProblem(address: string): string | null {
  if (!/^smtps?:\/\//.test(address))
    return 'must be an address that starts with smtp:// or smtps://';
  if (!isEncoded(/\/\/(.*)@/s.exec(address)?.[1] ?? ''))
    return 'has a user name or password that is not percent-encoded. Write / as %2F, # as %23, @ as %40, ? as %3F and % as %25';
  const url = URL.canParse(address) && new URL(address);
  if (!url || !url.hostname || url.pathname.length > 1 || url.hash)
    return 'must end in the mail server’s host and port, as in smtp://user:password@mail.example.com:587';
  return [...url.searchParams.keys()].every((name) => OPTIONS.includes(name))
    ? null
    : `takes only these options: ${OPTIONS.join(', ')}`;
}

/** A password leaves this machine only under TLS, whatever the address's options say. */
export function smtpOptionsOf(address: string) {
  const options = parseConnectionUrl(address);
  const mustEncrypt = options.auth && !THIS_MACHINE.test(new URL(address).hostname);
  return { ...options, ...(mustEncrypt && { requireTLS: true }) };
}
