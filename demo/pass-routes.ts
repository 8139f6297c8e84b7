import express, { type Request, type Router } from 'express';
import { renderSVG } from 'uqr';
import * as v from 'valibot';
import { configOf } from '../mock-api/control/deployment';
import { answerErrorAsJson } from '../mock-api/http/error-handler';
import type { World } from '../mock-api/world';
import { PASS_PREFIX } from '../src/domain/passes/pass';
import { ROUTES } from '../src/domain/shared/paths';
import type { CounterPass } from './counter-pass';
import { isThisMachine, type PassPageUrl } from './phone-address';

/** The browser knows the public address, whatever proxy is between. */
const showBody = v.strictObject({ origin: v.pipe(v.string(), v.url(), v.regex(/^https?:\/\//)) });

export const hasPass = (request: Request): boolean =>
  request.get('Authorization')?.startsWith(`Bearer ${PASS_PREFIX}`) ?? false;

/** What a demo adds to the mock, so that a phone can be given a pass. */
export function passRoutes(
  running: () => Promise<{ world: World; counter: CounterPass }> | null,
  passPageUrl?: PassPageUrl,
): Router {
  let commands = 0;

  async function show(
    request: Request,
    { world, counter }: { world: World; counter: CounterPass },
  ) {
    const { origin } = v.parse(showBody, request.body);
    const link = new URL(passPageUrl?.(request) ?? ROUTES.pass.path, origin);
    link.hash = await counter.workingToken();
    const canBeScanned = world.settings.sandbox || !isThisMachine(link.hostname);
    return { link, code: canBeScanned ? renderSVG(link.href, { border: 4, ecc: 'M' }) : null };
  }

  return express
    .Router()
    .use('/autopilot', (request, response, next) => {
      if (request.method !== 'GET' && hasPass(request))
        response.on('finish', () => response.statusCode < 300 && commands++);
      next();
    })
    .get('/config.json', (request, response, next) => {
      const [current, url] = [running(), passPageUrl?.(request)];
      if (!current || !url) return next();
      response.set('Cache-Control', 'no-store');
      current.then(({ world }) => response.json({ passPageUrl: url, ...configOf(world) }), next);
    })
    .get('/__mock/pass', (_, response) =>
      response.set('Cache-Control', 'no-store').json({ commands }),
    )
    .post('/__mock/pass', express.json(), (request, response, next) => {
      const current = running();
      if (!current) return next();
      current
        .then((demo) => show(request, demo))
        .then((shown) => response.json(shown))
        .catch((error: unknown) => answerErrorAsJson(error, request, response, next));
    });
}
