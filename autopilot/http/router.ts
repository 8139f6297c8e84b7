import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Router,
} from 'express';
import { causeOf, Failure } from '../../src/domain/shared/failure';
import { Callers, type Caller } from '../access/callers';
import type { Context, Log } from '../context';
import { alertRoutes } from './alert-routes';
import { historyRoutes } from './history-routes';
import { linkRoutes } from './link-routes';
import { planRoutes } from './plan-routes';
import { playerRoutes } from './player-routes';
import { invalid, Problem } from './problem';
import type { Route } from './route';
import { savedRoutes } from './saved-routes';
import { stopPage } from './stop-page';

export const ROUTES: Route[] = [
  ...linkRoutes,
  ...planRoutes,
  ...playerRoutes,
  ...savedRoutes,
  ...historyRoutes,
  ...alertRoutes,
];

/** A bearer token is the only credential, so any page may ask. */
const headers: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type',
    'Access-Control-Expose-Headers': 'Retry-After',
    'Access-Control-Max-Age': '600',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  });
  if (request.method === 'OPTIONS') response.sendStatus(204);
  else next();
};

function originIn(text = ''): string | null {
  return /^https?:\/\//.test(text) && URL.canParse(text) ? new URL(text).origin : null;
}

const originsOf = (request: Request) => ({
  origin: originIn(request.get('Origin')),
  ownOrigin: originIn(`${request.protocol}://${request.get('Host')}`) ?? '',
});

/** The parser's own message quotes the body, which may hold a password. */
function problemOf(error: unknown, log: Log): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof Failure)
    return error.kind === 'unauthenticated'
      ? new Problem(401, 'Unauthenticated.')
      : new Problem(503, `Autopilot could not ask the music service. ${causeOf(error)}`);
  const { status = 500, stack } = error as Error & { status?: number };
  if (status === 413) return new Problem(413, 'A body can be at most 1 MB.', { field: 'body' });
  if (status < 500) return invalid('body', 'body must be JSON.');
  log('error', 'request-failed', { cause: String(stack) });
  return new Problem(500, 'Autopilot ran into an error of its own.');
}

/** Everything under `/autopilot`. `onChange` is called after each write. */
export function autopilotRouter(context: Context, onChange: () => void): Router {
  const callers = new Callers(context);
  const router = express.Router({ caseSensitive: true }).use(headers);

  router.get('/health', (_, response) =>
    context.storage.ping().then(
      () => response.json({ status: 'ok' }),
      () => response.status(503).json({ message: 'The database does not answer.' }),
    ),
  );

  router.route('/stop').get(stopPage(context)).post(stopPage(context));

  // Before the body is read, so that a stranger's costs nothing.
  const identify: RequestHandler = (request, response, next) =>
    callers.of(request.get('Authorization')).then((caller) => {
      response.locals.caller = caller;
      next();
    }, next);

  for (const { endpoint, status = 200, handle } of ROUTES) {
    const [method = '', path = ''] = endpoint.split(' ');
    router[method.toLowerCase() as 'get'](
      path,
      identify,
      express.json({ limit: '1mb', type: () => true }),
      (request, response, next) => {
        const { body, query, params } = request;
        const id = (params.id ?? '').replace(/[^\w-]/g, '');
        handle({
          ...context,
          ...originsOf(request),
          caller: response.locals.caller as Caller,
          body,
          query,
          id,
        })
          .then((reply) => {
            if (method !== 'GET') onChange();
            response.status(status).json(reply);
          })
          .catch(next);
      },
    );
  }

  const answerProblem: ErrorRequestHandler = (error, _, response, next) => {
    if (response.headersSent) return next(error);
    const { status, body } = problemOf(error, context.log);
    if (status === 429) response.set('Retry-After', '60');
    response.status(status).json(body);
  };
  return router
    .use((_, __, next) => next(new Problem(404, 'There is no such route.')))
    .use(answerProblem);
}
