import type { Request, RequestHandler } from 'express';
import { createProxyServer, type ProxyServerOptions } from 'httpxy';
import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import type { Log } from '../../autopilot/context';

/** As long as the portal waits for a download. */
const SILENCE_LIMIT_MS = 120_000;
/** What anybody can claim of where a call came from. A server that trusts us would believe it. */
const CLAIMS = /^(x[-_]forwarded[-_].*|forwarded|x[-_]real[-_]ip)$/;
/** They are about one connection, and mean nothing on the next. */
const OF_ONE_CONNECTION = ['connection', 'keep-alive', 'upgrade', 'trailer', 'alt-svc'];

interface Upstream {
  /** As a sentence starts. */
  name: string;
  url: URL;
  options?: ProxyServerOptions;
  /** What we tell it of where a call came from. */
  forwardingOf(request: Request): IncomingHttpHeaders;
  /** The headers that its replies may not replace. */
  ownHeaders?: string[];
}

const without = (headers: IncomingHttpHeaders, isDropped: (name: string) => boolean) =>
  Object.fromEntries(
    Object.entries(headers).filter(
      ([name]) => !isDropped(name) && !OF_ONE_CONNECTION.includes(name),
    ),
  );

function proxyTo(upstream: Upstream, log: Log): RequestHandler {
  const { name: to, url, options, forwardingOf, ownHeaders = [] } = upstream;
  const own = ownHeaders.map((name) => name.toLowerCase());
  let isFailing = false;
  const proxy = createProxyServer({
    target: url.href,
    // The library's own agents queue every call after the 256th.
    agent: (url.protocol === 'https:' ? https : http).globalAgent,
    proxyTimeout: SILENCE_LIMIT_MS,
    ...options,
  });
  proxy.on('proxyRes', (reply, _, { shouldKeepAlive }) => {
    const connection = shouldKeepAlive ? 'keep-alive' : 'close';
    reply.headers = { ...without(reply.headers, (name) => own.includes(name)), connection };
    if (isFailing) log('info', 'proxy-working', { to });
    isFailing = false;
  });

  return (request, response, next) => {
    if (unescape(request.path).split(/[/\\]/).includes('..')) return next({ status: 400 });
    const forwarding = forwardingOf(request);
    request.headers = { ...without(request.headers, (name) => CLAIMS.test(name)), ...forwarding };
    proxy.web(request, response).catch(({ code = 'unknown' }: NodeJS.ErrnoException) => {
      if (response.headersSent || response.destroyed) return void response.destroy();
      if (!isFailing) log('warn', 'proxy-failing', { to, cause: code });
      isFailing = true;
      // Not 503, which the portal takes to mean that a write was not carried out.
      response.status(502).json({ message: `${to} did not answer.` });
    });
  };
}

export function apiProxy(url: URL, ownHeaders: string[], log: Log): RequestHandler {
  let hasWarned = false;
  function forwardingOf({ headers, ip = 'unknown', ips }: Request) {
    if (headers['x-forwarded-for'] && !ips.length && !hasWarned) {
      hasWarned = true;
      log('warn', 'proxy-not-trusted', {
        address: ip,
        hint: 'If this is your proxy, give it to --trust-proxy, or all visitors share its rate limit.',
      });
    }
    return { 'x-forwarded-for': ip };
  }
  const options = {
    changeOrigin: true,
    // The browser would drop a cookie that names the API's domain or path, and the CSRF token with it.
    cookieDomainRewrite: '',
    cookiePathRewrite: { '/': '/', '*': '/api' },
  };
  return proxyTo({ name: 'The API', url, options, forwardingOf, ownHeaders }, log);
}

/** `Host` stays the visitor's, since a mail takes its brand and its links from that. */
export const autopilotProxy = (port: number, log: Log): RequestHandler =>
  proxyTo(
    {
      name: 'Autopilot',
      url: new URL(`http://127.0.0.1:${port}/autopilot`),
      forwardingOf: ({ protocol }) => ({ 'x-forwarded-proto': protocol }),
    },
    log,
  );
