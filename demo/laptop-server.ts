import compression from 'compression';
import express, { type Express, type Router } from 'express';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MockOptions } from '../mock-api/options';
import { ROUTES } from '../src/domain/shared/paths';
import { mockWithAutopilot } from './mock-with-autopilot';
import type { PassPageUrl } from './phone-address';

/** Makes the portal show at once what a pass has done. */
export const FOLLOW_SCRIPT = '<script type="module" src="/__mock/panel/follow.js"></script>';

/** The built site in front of the mock, served the way a production host should serve it. */
export function demoServer(
  siteDir: string,
  options?: MockOptions,
  passPageUrl?: PassPageUrl,
): Express {
  return express()
    .disable('x-powered-by')
    .use(compression())
    .use(mockWithAutopilot(options, { passPageUrl }).app)
    .use(siteFiles(siteDir))
    .get('*', ({ path }, response) => {
      if (!options?.selling || path === ROUTES.pass.path)
        return response.sendFile('index.html', { root: siteDir });
      const portal = readFileSync(join(siteDir, 'index.html'), 'utf8');
      response.send(portal.replace('</head>', `${FOLLOW_SCRIPT}</head>`));
    });
}

/** All of the site but its page. */
export const siteFiles = (siteDir: string): Router =>
  express
    .Router()
    .use('/assets', express.static(join(siteDir, 'assets'), { immutable: true, maxAge: '1y' }))
    .use('/assets', (_request, response) => response.sendStatus(404))
    .use(express.static(siteDir, { index: false }));
