import compression from 'compression';
import express, { type Express, type RequestHandler } from 'express';
import type { Log } from '../../autopilot/context';
import type { SiteSettings } from './flags';
import { CACHE_NEVER, policyParts, securityHeaders } from './headers';
import { apiProxy, autopilotProxy } from './proxies';
import { answerError, notFound, siteFiles } from './site-files';

interface Parts extends SiteSettings {
  siteDir: string;
  /** Where Autopilot listens on loopback, if it runs. */
  autopilotPort: number | null;
  log: Log;
}

const withHeaders =
  (headers: Record<string, string>): RequestHandler =>
  (_, response, next) => {
    response.set(headers);
    next();
  };

const healthOf =
  (autopilot: RequestHandler | null): RequestHandler =>
  (request, response, next) =>
    autopilot ? autopilot(request, response, next) : response.json({ status: 'ok' });

/** All that `roomtone serve` answers on its public port. */
export function portalApp(parts: Parts): Express {
  const { api, json, hosts, trustedProxies, siteDir, autopilotPort, log } = parts;
  const autopilot = autopilotPort === null ? null : autopilotProxy(autopilotPort, log);
  const headers = securityHeaders(policyParts(hosts).join('; '));
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .enable('case sensitive routing')
    .set('trust proxy', trustedProxies)
    .use(withHeaders(headers), compression())
    .use('/api', apiProxy(api, Object.keys(headers), log))
    .use(withHeaders({ 'Cache-Control': CACHE_NEVER }))
    .use('/autopilot', autopilot ?? notFound)
    .get('/health', healthOf(autopilot))
    .get('/metrics', notFound)
    .get('/config.json', (_, response) => response.json(json))
    .use(siteFiles(siteDir))
    .use(answerError(log));
}
