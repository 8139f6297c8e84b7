import compression from 'compression';
import express, { type Express, type Router } from 'express';
import { join } from 'node:path';
import type { MockOptions } from '../mock-api/options';
import { mockWithAutopilot } from './mock-with-autopilot';

/** The built site in front of the mock, served the way a production host should serve it. */
export function demoServer(siteDir: string, options?: MockOptions): Express {
  return express()
    .disable('x-powered-by')
    .use(compression())
    .use(mockWithAutopilot(options).app)
    .use(siteFiles(siteDir))
    .get('*', (_request, response) => response.sendFile('index.html', { root: siteDir }));
}

/** All of the site but its page. */
export const siteFiles = (siteDir: string): Router =>
  express
    .Router()
    .use('/assets', express.static(join(siteDir, 'assets'), { immutable: true, maxAge: '1y' }))
    .use('/assets', (_request, response) => response.sendStatus(404))
    .use(express.static(siteDir, { index: false }));
