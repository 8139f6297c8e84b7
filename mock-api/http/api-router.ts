import { setTimeout as sleep } from 'node:timers/promises';
import express, { type Request, type RequestHandler, type Response, type Router } from 'express';
import { answerTersely } from '../dialects/terse';
import { isThrottled } from '../dialects/throttled';
import type { World } from '../world';
import { admit } from './admission';
import { Download, NO_ANSWER, openCall, splitEndpoint, type Call } from './call';
import { answerErrorAsJson } from './error-handler';
import { answerWithFault, delayOf, takeFault } from './faults';
import { Refusal, refusal } from './refusal';
import { logRequest, type LoggedRequest } from './request-log';

const allowOtherOrigins: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Methods': 'GET, POST, PUT, PATCH, DELETE',
    'Access-Control-Allow-Headers': 'Authorization, Content-Type, X-CSRF-TOKEN',
    'Access-Control-Expose-Headers': 'Date, Retry-After, Content-Disposition',
  });
  if (request.method === 'OPTIONS') response.sendStatus(204);
  else next();
};

const unknownCall = openCall('GET /*', () => ({}));

function carryOut(world: World, call: Call, request: Request, entry: LoggedRequest): object {
  if (call === unknownCall) return refusal(404);
  try {
    const result = call.handle(admit(world, call, request, entry.body));
    entry.applied = true;
    return result;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function answer(world: World, call: Call, result: object, response: Response): void {
  const request = response.req;
  if (result instanceof Download) {
    response.attachment(result.fileName).type(result.contentType).send(result.content);
  } else if (result instanceof Refusal) {
    // Laravel takes a client that does not ask for JSON to be a page, and sends it elsewhere.
    const asksForJson = request.get('accept')?.includes('json');
    if (!asksForJson && [401, 422].includes(result.status)) response.redirect('/');
    else response.status(result.status).json(result.body);
  } else if (result !== NO_ANSWER) {
    if (world.settings.dialect !== 'terse') response.json(result);
    else answerTersely(result, call, request, response, world.requests.length);
  }
}

async function serve(world: World, call: Call, request: Request, response: Response) {
  const isSeen = world.settings.seesAutopilot || !request.get('X-Demo-Autopilot');
  const entry = logRequest(
    isSeen && !world.settings.sandbox ? world : { clock: world.clock, requests: [] },
    request,
  );
  const fault = isSeen ? takeFault(world.faults, entry, call) : undefined;
  const isOverLimit =
    world.settings.dialect === 'throttled' && isThrottled(world, request, response);
  const run = () => (isOverLimit ? refusal(429) : carryOut(world, call, request, entry));

  const earlyResult = fault?.afterApplying ? run() : undefined;
  if (fault && delayOf(fault) > 0) await sleep(delayOf(fault), undefined, { ref: false });

  response.set({ Date: world.clock.date().toUTCString(), 'Cache-Control': 'no-store' });
  if (fault && fault.kind !== 'delay') answerWithFault(fault, response);
  else answer(world, call, earlyResult ?? run(), response);
  if (response.headersSent) entry.status = response.statusCode;
}

export function apiRouter(calls: Call[], currentWorld: () => World): Router {
  const handlerFor =
    (call: Call): RequestHandler =>
    (request, response, next) => {
      serve(currentWorld(), call, request, response).catch(next);
    };

  const router = express.Router({ caseSensitive: true });
  router.use(allowOtherOrigins, express.text({ type: () => true, limit: '2mb' }));
  for (const call of calls) {
    const { verb, path } = splitEndpoint(call.endpoint);
    router[verb](path, handlerFor(call));
  }
  return router.use(handlerFor(unknownCall), answerErrorAsJson);
}
