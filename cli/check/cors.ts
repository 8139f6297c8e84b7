/** What a page would ask to send. Header names are in lower case. */
export interface Intent {
  origin: string;
  method: string;
  /** Only those that need the server's leave. */
  headers: string[];
}

const listIn = (response: Response, header: string) =>
  (response.headers.get(header) ?? '').split(',').map((item) => item.trim());

const lowerCase = (names: string[]) => names.map((name) => name.toLowerCase());

export const needsPreflight = ({ method, headers }: Intent): boolean =>
  headers.length > 0 || !['GET', 'POST'].includes(method);

export const preflightHeaders = ({ origin, method, headers }: Intent) => ({
  Origin: origin,
  'Access-Control-Request-Method': method,
  ...(headers.length > 0 && { 'Access-Control-Request-Headers': headers.join(',') }),
});

/** Why a browser would keep this reply from the page, or null. */
export function replyBlock(reply: Response, origin: string): string | null {
  const allowed = reply.headers.get('Access-Control-Allow-Origin');
  return allowed === '*' || allowed === origin
    ? null
    : `Access-Control-Allow-Origin does not name ${origin}`;
}

/** Why a browser would not send the request after this answer to its preflight, or null. */
export function preflightBlock(answer: Response, intent: Intent): string | null {
  if (!answer.ok) return `the OPTIONS request got HTTP ${answer.status}`;
  const methods = ['GET', 'POST', ...listIn(answer, 'Access-Control-Allow-Methods')];
  if (!methods.includes(intent.method) && !methods.includes('*')) {
    return `Access-Control-Allow-Methods lacks ${intent.method}`;
  }
  const allowed = lowerCase(listIn(answer, 'Access-Control-Allow-Headers'));
  // By the Fetch standard, the wildcard covers every header but Authorization.
  const refused = intent.headers.find(
    (name) => !allowed.includes(name) && (name === 'authorization' || !allowed.includes('*')),
  );
  if (refused) return `Access-Control-Allow-Headers lacks ${refused}`;
  return replyBlock(answer, intent.origin);
}

export function hiddenHeaders(reply: Response, names: string[]): string[] {
  const exposed = lowerCase(listIn(reply, 'Access-Control-Expose-Headers'));
  return exposed.includes('*') ? [] : names.filter((name) => !exposed.includes(name.toLowerCase()));
}
