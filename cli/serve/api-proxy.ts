import type { Request, RequestHandler } from 'express';
import { createProxyServer } from 'httpxy';
import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import type { Log } from '../../autopilot/context';

/** As long as the portal waits for a download. */
const SILENCE_LIMIT_MS = 120_000;
/** What anybody can claim of where a call came from. An API that trusts us would believe it. */
const CLAIMS = /^(x[-_]forwarded[-_].*|forwarded|x[-_]real[-_]ip)$/;
/** They are about one connection, and mean nothing on the next. */
const OF_ONE_CONNECTION = ['connection', 'keep-alive', 'upgrade', 'alt-svc'];

const without = (headers: IncomingHttpHeaders, isDropped: (name: string) => boolean) =>
  Object.fromEntries(
    Object.entries(headers).filter(
      ([name]) => !isDropped(name) && !OF_ONE_CONNECTION.includes(name),
    ),
  );

/** Passes calls to the API. `ownHeaders` are those that its replies may not replace. */
export function apiProxy(api: URL, ownHeaders: string[], log: Log): RequestHandler {
  let [isFailing, hasWarned] = [false, false];
  const own = ownHeaders.map((name) => name.toLowerCase());
  const proxy = createProxyServer({
    target: api.href,
    changeOrigin: true,
    // The library's own agents queue every call after the 256th.
    agent: (api.protocol === 'https:' ? https : http).globalAgent,
    proxyTimeout: SILENCE_LIMIT_MS,
    // The browser would drop a cookie that names the API's domain or path, and the CSRF token with it.
    cookieDomainRewrite: '',
    cookiePathRewrite: { '/': '/', '*': '/api' },
  });
  proxy.on('proxyRes', (reply) => {
    reply.headers = without(reply.headers, (name) => own.includes(name));
    if (isFailing) log('info', 'proxy-working');
    isFailing = false;
  });

  function nameVisitor(request: Request): void {
    const { headers, ip = 'unknown', ips } = request;
    if (headers['x-forwarded-for'] && !ips.length && !hasWarned) {
      hasWarned = true;
      log('warn', 'proxy-not-trusted', {
        address: ip,
        hint: 'If this is your proxy, give it to --trust-proxy, or all visitors share its rate limit.',
      });
    }
    request.headers = { ...without(headers, (name) => CLAIMS.test(name)), 'x-forwarded-for': ip };
  }

  return (request, response, next) => {
    if (unescape(request.path).split(/[/\\]/).includes('..')) return next({ status: 400 });
    nameVisitor(request);
    proxy.web(request, response).catch(({ code = 'unknown' }: NodeJS.ErrnoException) => {
      if (response.headersSent || response.destroyed) return void response.destroy();
      if (!isFailing) log('warn', 'proxy-failing', { cause: code });
      isFailing = true;
      // Not 503, which the portal takes to mean that a write was not carried out.
      response.status(502).json({ message: 'The API did not answer.' });
    });
  };
}
