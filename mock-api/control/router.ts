import express, { type Router } from 'express';
import { splitEndpoint } from '../http/call';
import { answerErrorAsJson } from '../http/error-handler';
import { refusal } from '../http/refusal';
import { mediaRoutes } from '../media/routes';
import { musicRoutes } from '../music/routes';
import { panelRoutes } from '../panel/routes';
import { providerRoutes } from '../payments/provider';
import type { World } from '../world';
import { deploymentRoutes } from './deployment';
import { playerRoutes } from './players';
import type { Control } from './route';
import { scenarioRoutes } from './scenario';
import { storeRoutes } from './stores';

export const controlRoutes = [
  ...panelRoutes,
  ...scenarioRoutes,
  ...playerRoutes,
  ...storeRoutes,
  ...deploymentRoutes,
  ...mediaRoutes,
  ...musicRoutes,
  ...providerRoutes,
];

export function controlRouter(currentWorld: () => World, reset: Control['reset']): Router {
  const router = express.Router();
  router.use('/__mock', express.json());
  // The API hands out these addresses, so a portal on another origin has to be able to read them.
  router.use('/__mock/playlists', (_request, response, next) => {
    response.set('Access-Control-Allow-Origin', '*');
    next();
  });

  // The tables hold the passwords that users have chosen.
  router.use('/__mock/db', (_request, _response, next) =>
    next(currentWorld().settings.sandbox ? refusal(404) : undefined),
  );

  for (const { endpoint, handle } of controlRoutes) {
    const { verb, path } = splitEndpoint(endpoint);
    router[verb](path, (request, response, next) => {
      const body = handle({ world: currentWorld(), reset, request, response, next });
      if (body) response.set('Cache-Control', 'no-store').json(body);
    });
  }

  // Read-only, because the simulator relies on rows never being removed.
  router.use('/__mock/db', (request, response, next) => {
    if (request.method !== 'GET') return next();
    currentWorld().database(request, response, next);
  });

  router.use('/__mock', (_request, _response, next) => next(refusal(404)));
  return router.use('/__mock', answerErrorAsJson);
}
