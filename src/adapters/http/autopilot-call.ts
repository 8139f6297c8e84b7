import * as v from 'valibot';
import { problem } from '../../contract/autopilot/problem';
import type { Input, Output, Route } from '../../contract/autopilot/route';
import type { Config } from '../../domain/shared/config';
import { Failure } from '../../domain/shared/failure';
import { apiAddress, apiHeaders } from './api-request';
import type { Answer, Call } from './exchange';
import { encodeForm } from './form';
import { parseReply } from './schema';

export interface AutopilotRequest<R> {
  id?: string;
  query?: { [Name in keyof Input<R, 'query'>]: string | number | undefined };
  body?: Input<R, 'body'>;
}

/** `token` is a user's or a pass's. */
export function autopilotCall<R extends Route>(
  config: Config,
  token: string | null,
  { method, path }: R,
  { id = '', query, body }: AutopilotRequest<R> = {},
): Call {
  const search = query ? `?${encodeForm(query)}` : '';
  return {
    url: apiAddress(
      config.autopilotUrl ?? '',
      path.replace(':id', encodeURIComponent(id)) + search,
    ),
    // It may have to ask the API twice before it can answer.
    limitMs: 3 * config.requestTimeoutSeconds * 1000,
    method,
    headers: { ...apiHeaders(token), ...(body ? { 'Content-Type': 'application/json' } : {}) },
    body: body ? JSON.stringify(body) : undefined,
  };
}

function bodyOf({ response: { ok, status }, text }: Answer): unknown {
  const { output: body, success } = v.safeParse(v.pipe(v.string(), v.parseJson()), text || 'null');
  if (ok && success) return body;
  // Its own refusals say why. A proxy's page, for a process that is down, does not.
  if (v.is(problem, body) && status !== 500)
    throw new Failure('refused', { status, serverMessage: body.message, body });
  throw new Failure(ok ? 'bad-reply' : 'server', { status });
}

/** Throws a `Failure` for anything but the route's reply. */
export const autopilotReply = <R extends Route>({ reply }: R, answer: Answer) =>
  parseReply(typeof reply === 'object' ? reply : v.null(), bodyOf(answer)) as Output<R, 'reply'>;
