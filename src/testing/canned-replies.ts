import type { Observable } from 'rxjs';
import { HttpClient } from '../adapters/http/http-client';
import { StoredCredentials } from '../adapters/http/stored-credentials';
import { settled } from '../services/shared/stream';
import { workspace } from '../wiring/areas/workspace';
import { bindFeature } from '../wiring/boot/feature';
import { testRoot } from './test-app';

type Answer = (url: string) => Response | Promise<Response>;

export const json = (body: unknown, status = 200, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers });

/** The real adapters, whose requests get these answers in turn, the last one for ever. */
export function clientFor(...answers: [Answer, ...Answer[]]) {
  const requests: (RequestInit & { url: string })[] = [];
  let csrfCount = 0;
  const fetch = async (url: string, init: RequestInit) => {
    if (url.endsWith('/generate/csrf')) return json({ data: { csrf: `csrf-${++csrfCount}` } });
    requests.push({ url, ...init });
    return (answers[Math.min(requests.length, answers.length) - 1] ?? answers[0])(url);
  };
  const { root, clock } = testRoot({
    config: { apiBaseUrl: 'https://api.test/v/' },
    transport: { fetch },
  });
  bindFeature(root, workspace);
  const credentials = root.get(StoredCredentials);
  credentials.save({ accessToken: 'secret', refreshToken: null, expiresAt: null });

  /** Lets time pass, and then every request be answered that follows. */
  async function pass(ms = 0) {
    clock.advance(ms);
    for (let seen = -1; seen < requests.length;) {
      seen = requests.length;
      for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setImmediate(resolve));
    }
  }

  async function start(call$: Observable<unknown>) {
    const outcome = {};
    call$.pipe(settled()).subscribe((result) => Object.assign(outcome, result));
    await pass();
    return outcome;
  }

  return { root, clock, http: root.get(HttpClient), credentials, requests, start, pass };
}
