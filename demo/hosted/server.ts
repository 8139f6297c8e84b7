import compression from 'compression';
import express, { type ErrorRequestHandler, type Request, type RequestHandler } from 'express';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { renderSVG } from 'uqr';
import * as v from 'valibot';
import { networkOf } from '../../autopilot/rules/network';
import { isSameSecret, Vault } from '../../autopilot/vault';
import { Refusal, refusedWith } from '../../mock-api/http/refusal';
import { PAGE_DIR } from '../../mock-api/panel/routes';
import { isTimeZone } from '../../src/domain/schedules/time-zone';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import { siteFiles } from '../laptop-server';
import { dressingSchema, Links } from './links';
import { BROKEN_LINK_PAGE, entryPage, FRONT_PAGE, NO_SUCH_ADDRESS, withDemoBar } from './pages';
import { phoneRoutes } from './phones';
import { Rate } from '../../autopilot/rules/rate';
import { Sandboxes, type Limits } from './sandboxes';

const WRONG_KEYS_A_MINUTE = 5;
const SWEEP_MS = MINUTE_MS / 4;
const COOKIE = 'roomtone-demo';
/** What a program asks for, which a page would be no answer to. */
const CALLS = /^\/(api|autopilot|__mock\/.|config\.json|version\.txt)/i;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; manifest-src 'self' data:; frame-src blob:; frame-ancestors 'self'; form-action 'self'; base-uri 'none'",
  'Referrer-Policy': 'strict-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Robots-Tag': 'noindex',
};

const setting =
  (headers: Record<string, string>): RequestHandler =>
  (_, response, next) => {
    response.set(headers);
    next();
  };

/** Another spelling of an address would get round a limit, or give the portal without its bar. */
const onlyPlainPaths: RequestHandler = ({ path }, response, next) => {
  if (path.includes('//')) throw refusedWith(404, NO_SUCH_ADDRESS);
  if (unescape(path).toLowerCase().endsWith('/index.html')) response.redirect('/');
  else next();
};

/** For what differs from visitor to visitor. */
const noStore = setting({ 'Cache-Control': 'no-store' });

export interface HostedSetup {
  siteDir: string;
  teamKey: string;
  /** Signs the links. */
  secret: string;
  limits: Limits;
  now?: () => number;
}

/** It names the link too, so that a visitor whose sandbox has gone is led to a new one. */
function cookieOf(request: Request) {
  const [, id, code = ''] =
    new RegExp(`(?:^|; *)${COOKIE}=([\\w-]+)\\.([\\w~-]+)`).exec(request.get('Cookie') ?? '') ?? [];
  return { id, code };
}

/** Nothing of a request is logged, and no reply quotes one. */
const answerError: ErrorRequestHandler = (error, _, response, next) => {
  if (response.headersSent) return next(error);
  if (v.isValiError(error)) return response.status(422).json({ message: error.issues[0].message });
  if (error instanceof Refusal) {
    if ([429, 503].includes(error.status)) response.set('Retry-After', '60');
    return response.status(error.status).json(error.body);
  }
  const { status = 500, name } = error as Error & { status?: number };
  if (status >= 500) console.error(`A request failed with a ${name}.`);
  response.status(status).json({
    message:
      status < 500 ? 'The demo could not read that.' : 'The demo ran into an error of its own.',
  });
};

/** The front page that makes links, and a sandbox for each visitor to one. */
export function hostedDemo({ siteDir, teamKey, secret, limits, now = Date.now }: HostedSetup) {
  const links = new Links(new Vault(secret));
  const sandboxes = new Sandboxes(limits, now);
  const wrongKeys = new Rate(WRONG_KEYS_A_MINUTE, now);
  const portal = readFileSync(join(siteDir, 'index.html'), 'utf8');
  const json = express.json({ limit: '4kb' });
  const sweeping = setInterval(() => void sandboxes.sweep(), SWEEP_MS).unref();

  const makeLink: RequestHandler = (request, response) => {
    const { key, origin } = Object(request.body) as Record<string, unknown>;
    if (wrongKeys.isSpent(networkOf(request)))
      throw refusedWith(429, 'Too many wrong keys were tried. Wait a minute.');
    if (typeof key !== 'string' || !isSameSecret(key.trim(), teamKey)) {
      wrongKeys.take(networkOf(request));
      throw refusedWith(403, 'That is not the team’s key.');
    }
    // The browser knows the public address, whatever proxy is between.
    const base =
      typeof origin === 'string' && URL.canParse(origin)
        ? origin
        : `${request.protocol}://${request.get('Host')}`;
    const link = new URL(`/d/${links.codeFor(v.parse(dressingSchema, request.body))}`, base).href;
    response.json({ link, code: renderSVG(link, { border: 4, ecc: 'M' }) });
  };

  const enter: RequestHandler = (request, response, next) => {
    const { code = '' } = request.params;
    const dressing = links.read(code);
    if (!dressing) throw refusedWith(404, 'This demo link does not work.');
    // Another site's form cannot send this type, and so cannot end a visitor's sandbox.
    if (!request.is('json')) throw refusedWith(415, 'The demo could not read that.');
    const { timeZone } = Object(request.body) as Record<string, unknown>;
    const sandbox = sandboxes.enter(code, dressing, {
      address: networkOf(request),
      timeZone: typeof timeZone === 'string' && isTimeZone(timeZone) ? timeZone : 'UTC',
      current: sandboxes.find(cookieOf(request).id),
    });
    sandbox.admit(request);
    response.cookie(COOKIE, `${sandbox.id}.${code}`, {
      httpOnly: true,
      sameSite: 'lax',
      secure: request.secure,
      encode: String,
    });
    sandbox
      .signIn()
      .then((accessToken) => response.json({ sandbox: sandbox.mark, accessToken }), next);
  };

  const visit: RequestHandler = (request, response, next) => {
    const { id, code } = cookieOf(request);
    const sandbox = sandboxes.find(id);
    const isCall = CALLS.test(request.path) || !['GET', 'HEAD'].includes(request.method);
    if (!sandbox) {
      if (isCall)
        throw refusedWith(410, 'This demo has ended. Open your link again for a fresh one.');
      return links.read(code) ? response.redirect(`/d/${code}`) : response.send(FRONT_PAGE);
    }
    sandbox.admit(request);
    if (request.path === '/__mock/visit') return response.json({});
    if (isCall || request.path.startsWith('/__mock')) return sandbox.app(request, response, next);
    sandbox.usedAtMs = now();
    response.send(withDemoBar(portal, `/d/${code}`));
  };

  const app = express()
    .disable('x-powered-by')
    // The proxy that ends HTTPS says who the visitor is.
    .set('trust proxy', 'loopback, uniquelocal')
    .use(compression(), setting(HEADERS))
    .use(onlyPlainPaths)
    // A sandbox's own take the place of the site's.
    .get(['/config.json', '/version.txt'], noStore, visit)
    .use(siteFiles(siteDir))
    .use('/__mock/panel', express.static(PAGE_DIR, { index: false }))

    .use(noStore)
    .get('/health', (_, response) =>
      response.json({ sandboxes: sandboxes.size, residentBytes: process.memoryUsage.rss() }),
    )
    .get('/new', (_, response) => response.send(FRONT_PAGE))
    .post('/new', json, makeLink)
    .get('/d/:code', ({ params: { code } }, response) => {
      const dressing = links.read(code);
      response
        .status(dressing ? 200 : 404)
        .send(dressing ? entryPage(dressing.company) : BROKEN_LINK_PAGE);
    })
    .post('/d/:code', json, enter)
    .use(phoneRoutes(sandboxes, portal))
    .use(visit, () => {
      throw refusedWith(404, NO_SUCH_ADDRESS);
    })
    .use(answerError);

  return {
    app,
    sweep: () => sandboxes.sweep(),
    close() {
      clearInterval(sweeping);
      return sandboxes.closeAll();
    },
  };
}
