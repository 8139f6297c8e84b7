import { of, Subject } from 'rxjs';
import { redirectIn } from '../../../autopilot/upstream/redirect';
import { SystemClock } from '../../../src/adapters/browser/system-clock';
import { HttpClient } from '../../../src/adapters/http/http-client';
import { HttpPlaybackApi } from '../../../src/adapters/playback/http-playback-api';
import { HttpPlayersApi } from '../../../src/adapters/players/http-players-api';
import { HttpVotesApi } from '../../../src/adapters/votes/http-votes-api';
import type { Config } from '../../../src/domain/shared/config';
import type { Caller } from '../caller';

const MOST_NAMES = 8;

/** What kind of thing a reply is. Its values are left out, as everywhere in the report. */
function shapeOf(status: number, text: string): string {
  let kind = text.trim() ? (text.includes('<') ? 'an HTML page' : 'plain text') : 'an empty body';
  try {
    const body: unknown = JSON.parse(text);
    if (Array.isArray(body)) kind = 'a JSON list';
    else if (typeof body === 'string') kind = 'a JSON string';
    else if (typeof body !== 'object' || body === null) kind = `JSON ${body}`;
    else kind = `JSON {${Object.keys(body).slice(0, MOST_NAMES).join(', ')}}`;
  } catch {
    // Not JSON, so the first guess stands.
  }
  return `HTTP ${status}, ${kind}`;
}

/** The portal's own adapters under the check's sign-in, so that what is tried is what it sends. */
export function openSession(caller: Caller, deployed: Config) {
  const config = { ...deployed, apiBaseUrl: caller.target.api.href };
  const { accessToken } = caller;
  let { csrfToken } = caller;
  const credentials = {
    refused$: new Subject<void>(),
    accessToken: () => accessToken,
    csrfToken: () => csrfToken,
    saveCsrfToken: (token: string | null) => void (csrfToken = token),
  };
  const seen = { lastWriteReply: null as string | null };
  async function send(url: string, init: RequestInit) {
    const response = await fetch(url, { ...init, redirect: 'manual' });
    const text = await response.clone().text();
    if (init.method)
      seen.lastWriteReply =
        redirectIn(config.apiBaseUrl, url, response) ?? shapeOf(response.status, text);
    return response;
  }
  const clock = new SystemClock();
  const http = new HttpClient(config, credentials, { fetch: send }, clock);
  return {
    config,
    seen,
    players: new HttpPlayersApi(http, { skewMs: () => of(0) }, clock),
    playback: new HttpPlaybackApi(http),
    votes: new HttpVotesApi(http, config),
  };
}

export type Session = ReturnType<typeof openSession>;
