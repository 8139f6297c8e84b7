import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import { promisify } from 'node:util';
import { statusOf, type Route } from '../../src/contract/autopilot/route';
import * as routes from '../../src/contract/autopilot/routes';
import { PASS_PREFIX } from '../../src/domain/passes/pass';
import { namesOf } from '../../src/domain/shared/form';
import { authorize, type RequestContext } from '../access/authorize';
import { Callers } from '../access/callers';
import type { Context } from '../context';
import type { PassGate, PassRequest } from '../passes/pass-gate';
import { readingCaller } from '../passes/reading-caller';
import { Refusal } from '../refusal';
import { networkOf } from '../rules/network';
import { HANDLERS } from './handlers';
import { parsed, problemOf } from './problems';
import { sendJson } from './send-json';
import type { Page } from './stop-page';

const readJson = promisify(express.json({ limit: '1mb', type: () => true }));

/** Also with a slip around it, such as a quote or its link. A user's token may have these letters inside. */
const PASS_TOKEN = new RegExp(`(^|["'#<])${PASS_PREFIX}`, 'i');

/** A bearer token is the only credential, so any page may ask. */
const headers: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
    'Access-Control-Expose-Headers': 'Retry-After',
    'Access-Control-Max-Age': '600',
    'Cache-Control': 'no-store',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  });
  if (request.method === 'OPTIONS') response.sendStatus(204);
  else next();
};

function originIn(text = ''): string | null {
  return /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text).origin : null;
}

/** Everything under `/autopilot`. `onChange` is called after each write. */
export function autopilotRouter(context: Context, passes: PassGate, onChange: () => void): Router {
  const callers = new Callers(context);

  async function identify(route: Route, request: Request): Promise<RequestContext | PassRequest> {
    const token = /^Bearer ([!-~]+)$/i.exec(request.get('Authorization') ?? '')?.[1];
    const pass =
      token && PASS_TOKEN.test(token) ? await passes.admit(token, networkOf(request), route) : null;
    if (pass && route.access === 'pass') return pass;
    return {
      ...context,
      caller: await (pass
        ? readingCaller(pass)
        : callers.of(token, route.method === 'GET' ? 'read' : 'write')),
      origin: originIn(request.get('Origin')),
      ownOrigin: originIn(`${request.protocol}://${request.get('Host')}`) ?? '',
    };
  }

  async function serve(name: keyof typeof routes, request: Request, response: Response) {
    const route: Route = routes[name];
    // Before the body is read, so that a stranger's costs nothing.
    const known = route.access === 'public' ? null : await identify(route, request);
    if (route.body) await readJson(request, response);
    const input = {
      // PostgreSQL cannot be asked for a zero character.
      id: String(request.params.id ?? '').replaceAll('\0', ''),
      query: route.query && parsed(route.query, request.query),
      body: route.body && parsed(route.body, request.body),
      hostname: request.hostname,
    };
    const admitted =
      known && 'caller' in known
        ? { ...known, link: await authorize(known, route.access) }
        : (known ?? context);
    const handle = HANDLERS[name] as (
      context: Context,
      input: object,
    ) => Promise<object | undefined>;
    const reply = await handle(admitted, input);
    if (route.method !== 'GET') onChange();
    if (route.reply !== 'page') return sendJson(response.status(statusOf(route)), reply);
    const { status, html } = reply as Page;
    response.status(status).type('html').send(html);
  }

  const router = express.Router({ caseSensitive: true }).use(headers);
  for (const name of namesOf(routes)) {
    const { method, path } = routes[name];
    router[method.toLowerCase() as Lowercase<typeof method>](path, (request, response, next) =>
      serve(name, request, response).catch(next),
    );
  }

  const answerProblem: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) return next(error);
    const { status, body } = problemOf(error, context.log);
    if (status === 429) response.set('Retry-After', '60');
    response.status(status).json(body);
  };
  return router
    .use((_, __, next) => next(new Refusal('not-found', 'There is no such route.')))
    .use(answerProblem);
}
