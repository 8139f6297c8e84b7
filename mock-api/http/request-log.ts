import type { Request } from 'express';
import type { Clock } from '../clock';
import { fieldsAsSent, type Fields } from './form';

const HEADERS_OF_INTEREST = ['authorization', 'x-csrf-token', 'content-type', 'accept'];
/** A demo left running for days must not grow without end. */
const MOST_KEPT = 20_000;

export interface LoggedRequest {
  method: string;
  path: string;
  query: Fields;
  body: string;
  fields: Fields;
  headers: Record<string, string | undefined>;
  /** Null until an answer is sent, and for good if none is. */
  status: number | null;
  /** Whether the call was accepted and carried out, whatever the client was then told. */
  applied: boolean;
  at: number;
}

export const rawQuery = (request: Request): string => request.url.replace(/^[^?]*\??/, '');

export function logRequest(
  world: { clock: Clock; requests: LoggedRequest[] },
  request: Request,
): LoggedRequest {
  const body = typeof request.body === 'string' ? request.body : '';
  const entry: LoggedRequest = {
    method: request.method,
    path: request.path,
    query: fieldsAsSent(rawQuery(request)),
    body,
    fields: fieldsAsSent(body),
    headers: Object.fromEntries(HEADERS_OF_INTEREST.map((name) => [name, request.get(name)])),
    status: null,
    applied: false,
    at: world.clock.now(),
  };
  if (world.requests.push(entry) > MOST_KEPT) world.requests.shift();
  return entry;
}
