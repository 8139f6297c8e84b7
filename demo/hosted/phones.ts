import express, { type Request, type RequestHandler, type Router } from 'express';
import type { Route } from '../../src/contract/autopilot/route';
import * as routes from '../../src/contract/autopilot/routes';
import { demoConfig } from '../../mock-api/demo-config';
import { Refusal, refusedWith } from '../../mock-api/http/refusal';
import { sendCover } from '../../mock-api/media/routes';
import { accentsOf, prospectMark } from '../../mock-api/media/prospect-brand';
import { ROUTES } from '../../src/domain/shared/paths';
import { hasPass } from '../pass-routes';
import { asPassPage, ENDED_PASS_PAGE, NO_SUCH_ADDRESS } from './pages';
import type { Sandbox } from './sandbox';
import type { Sandboxes } from './sandboxes';

const ENDED = 'This demo has ended. Ask whoever showed you its code for a new one.';
const UNKNOWN = 'This pass is not known. Scan its code again.';

const baseOf = (name: string) => `${ROUTES.pass.path}/${name}`;

/** From the signed link alone: it has no password, and nothing that a visitor has set. */
function configFor({ name, dressing: { company, color } }: Sandbox) {
  const { apiBaseUrl, volumeTables } = demoConfig;
  const mark = `${baseOf(name)}/logo.svg`;
  return {
    apiBaseUrl,
    autopilotUrl: `${baseOf(name)}/autopilot`,
    volumeTables,
    serviceWorker: false,
    brands: [
      { id: 'default', name: company, logoUrl: mark, iconUrl: mark, colors: accentsOf(color) },
    ],
  };
}

/** All that a sandbox's name opens: a pass's page, and the routes that need a pass. No cookie is read or set. */
export function phoneRoutes(sandboxes: Sandboxes, portal: string): Router {
  function admitted(request: Request, refusal = refusedWith(410, ENDED)): Sandbox {
    const sandbox = sandboxes.named(request.params.name);
    if (!sandbox) throw refusal;
    sandbox.admitPhone(request);
    return sandbox;
  }

  const page: RequestHandler = (request, response, next) => {
    if (request.query.sandbox === undefined) return next();
    const sandbox = sandboxes.named(request.query.sandbox);
    if (!sandbox) return response.status(410).send(ENDED_PASS_PAGE);
    response.send(asPassPage(portal, `${baseOf(sandbox.name)}/config.json`));
  };

  const forward: RequestHandler = (request, response, next) => {
    const sandbox = admitted(request, new Refusal(403, { message: ENDED, reason: 'pass-ended' }));
    // Autopilot would ask the mock about any other token.
    if (!hasPass(request)) throw new Refusal(401, { message: UNKNOWN, reason: 'pass-unknown' });
    if (request.method !== 'GET')
      response.on('finish', () => response.statusCode < 300 && sandbox.notePhoneCommand());
    request.url = request.path;
    sandbox.app(request, response, next);
  };

  const named = express
    .Router({ caseSensitive: true, mergeParams: true })
    .get('/config.json', (request, response) => response.json(configFor(admitted(request))))
    .get('/logo.svg', (request, response) => {
      const { company, color } = admitted(request).dressing;
      response.type('svg').send(prospectMark(company, color));
    });
  for (const { access, method, path } of Object.values<Route>(routes))
    if (access === 'pass')
      named[method.toLowerCase() as Lowercase<typeof method>](`/autopilot${path}`, forward);

  return (
    express
      .Router()
      .get(ROUTES.pass.path, page)
      .use(baseOf(':name'), named, () => {
        throw refusedWith(404, NO_SUCH_ADDRESS);
      })
      // They are drawn from their number, and so are no sandbox's.
      .get('/__mock/covers/:number.svg', sendCover)
  );
}
