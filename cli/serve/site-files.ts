import express, { type ErrorRequestHandler, type RequestHandler, type Router } from 'express';
import staticWithCopies from 'express-static-gzip';
import { join } from 'node:path';
import type { Log } from '../../autopilot/context';
import { CACHE_FOR_GOOD, CACHE_NEVER } from './headers';

// No validators: two releases' pages have one size, and an image's files can have one date.
const UNCACHED = { cacheControl: false, etag: false, lastModified: false };

export const notFound: RequestHandler = (_, __, next) => next({ status: 404 });

/** Express's own would print the address, which may hold a reset token. */
export const answerError =
  (log: Log): ErrorRequestHandler =>
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express counts the parameters.
  ({ status = 500, code = 'unknown' }: { status?: number; code?: string }, _, response, __) => {
    if (status >= 500) log('error', 'file-unreadable', { cause: code });
    if (response.headersSent) return void response.destroy();
    response.removeHeader('Content-Encoding');
    response.set('Cache-Control', CACHE_NEVER).sendStatus(status);
  };

/** The built site. A path that is no file gets the page, which has its own routes. */
export const siteFiles = (siteDir: string): Router =>
  express
    .Router({ caseSensitive: true })
    .use(({ method }, _, next) => next(/^(GET|HEAD)$/.test(method) ? null : { status: 405 }))
    .use(
      '/assets',
      staticWithCopies(join(siteDir, 'assets'), {
        enableBrotli: true,
        orderPreference: ['br'],
        index: false,
        serveStatic: {
          index: false,
          redirect: false,
          setHeaders: (response) => response.setHeader('Cache-Control', CACHE_FOR_GOOD),
        },
      }),
    )
    .use(express.static(siteDir, { ...UNCACHED, index: false, redirect: false }))
    // The page in their place would be taken for a script or a version.
    .use(['/assets', '/sw.js', '/version.txt'], notFound)
    .use((_, response) => response.sendFile('index.html', { ...UNCACHED, root: siteDir }));
