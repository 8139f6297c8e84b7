import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Transport } from '../../src/adapters/http/exchange';

async function responseOf(reply: IncomingMessage): Promise<Response> {
  const { statusCode: status = 502, headers, headersDistinct } = reply;
  const chunks: Buffer[] = [];
  for await (const chunk of reply) chunks.push(chunk as Buffer);
  const sent = Buffer.concat(chunks);
  const body =
    sent.length && headers['content-encoding'] === 'gzip' ? await promisify(gunzip)(sent) : sent;
  const lines = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  const head = new Response(null, { status, headers: lines });
  return Object.assign(head, { text: async () => new TextDecoder().decode(body) });
}

/** For replies that are read as text. It follows no redirect, and takes much less time and memory than `fetch`. */
export const nodeTransport: Transport = {
  fetch: (url, { method, headers, body, signal }) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method,
        headers: { ...(headers as Record<string, string>), 'Accept-Encoding': 'gzip' },
        signal: signal ?? undefined,
      };
      (url.startsWith('https:') ? httpsRequest : httpRequest)(url, options, resolve)
        .on('error', reject)
        .end(body);
    }).then(responseOf),
};
