import express, { type Router } from 'express';
import { createServer, type RequestListener, type Server } from 'node:http';
import { readMetrics } from '../app/health';
import type { Context } from '../context';

/** Room for an address that names 5,000 players. Node's own limit is 16 kB. */
const MOST_HEADER_BYTES = 128 * 1024;
const TOO_LONG = JSON.stringify({
  message: 'The address and headers can have 128 kB, which is room for 5,000 players.',
});

/** For any app that has Autopilot's routes. */
export function serverFor(app: RequestListener): Server {
  return createServer({ maxHeaderSize: MOST_HEADER_BYTES }, app).on(
    'clientError',
    ({ code }: NodeJS.ErrnoException, socket) => {
      if (!socket.writable) return;
      if (code !== 'HPE_HEADER_OVERFLOW') return socket.destroy();
      socket.end(
        `HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Type: application/json\r\nContent-Length: ${TOO_LONG.length}\r\nConnection: close\r\n\r\n${TOO_LONG}`,
      );
    },
  );
}

/** What the process serves. */
export const autopilotServer = (context: Context, router: Router): Server =>
  serverFor(
    express()
      .disable('x-powered-by')
      .disable('etag')
      .use('/autopilot', router)
      // Outside /autopilot, so that the proxy's route does not publish it.
      .get('/metrics', (_, response) =>
        readMetrics(context).then(
          (text) => response.type('text/plain; version=0.0.4').send(text),
          () => response.sendStatus(503),
        ),
      ),
  );
