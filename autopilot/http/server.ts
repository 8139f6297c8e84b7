import express, { type Router } from 'express';
import { createServer, STATUS_CODES, type RequestListener, type Server } from 'node:http';
import { readMetrics } from '../app/health';
import type { Context } from '../context';

/** Room for an address that names 5,000 players. Node's own limit is 16 kB. */
const MOST_HEADER_BYTES = 128 * 1024;
/** Longer than Caddy keeps a connection, or a write could be sent on one just as we close it. */
const KEEP_ALIVE_MS = 130_000;
/** For what Node turns down before any route sees it. */
const CLIENT_ERRORS: Record<string, [status: number, message: string]> = {
  HPE_HEADER_OVERFLOW: [
    431,
    'The address and headers can have 128 kB, which is room for 5,000 players.',
  ],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request took too long to arrive.'],
};

/** For any app that has Autopilot's routes. */
export function serverFor(app: RequestListener): Server {
  return createServer(
    { maxHeaderSize: MOST_HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS },
    app,
  ).on('clientError', ({ code = '' }: NodeJS.ErrnoException, socket) => {
    if (!socket.writable) return;
    const [status, message] = CLIENT_ERRORS[code] ?? [400, 'The request could not be read.'];
    const body = JSON.stringify({ message });
    socket.end(
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nConnection: close\r\n\r\n${body}`,
      // A client that never closes its end must not keep the socket.
      () => setTimeout(() => socket.destroy(), 1000).unref(),
    );
  });
}

const withMetrics = (context: Context) =>
  express()
    .disable('x-powered-by')
    .disable('etag')
    // Outside /autopilot, so that the proxy's route does not publish it.
    .get('/metrics', (_, response) =>
      readMetrics(context).then(
        (text) => response.type('text/plain; version=0.0.4').send(text),
        () => response.sendStatus(503),
      ),
    );

export const metricsServer = (context: Context): Server => serverFor(withMetrics(context));

/** What `roomtone autopilot` serves. A proxy on its machine says whether the visitor came by HTTPS. */
export const autopilotServer = (context: Context, router: Router): Server =>
  serverFor(withMetrics(context).set('trust proxy', 'loopback').use('/autopilot', router));
