import { afterAll, beforeAll, beforeEach } from 'vitest';
import { startMock, type RunningMock } from '../listen';
import { DEMO_PASSWORD, personas } from '../personas';
import type { playerDetail } from '../simulator/player-reply';

export type WirePlayer = ReturnType<typeof playerDetail>;
export type Form = Record<string, string | number> | [string, string][];

export interface Reply<Body> {
  status: number;
  headers: Headers;
  body: Body;
}

async function replyOf<Body>(response: Response): Promise<Reply<Body>> {
  const isJson = response.headers.get('content-type')?.includes('json');
  const body: unknown = await (isJson ? response.json() : response.text());
  return { status: response.status, headers: response.headers, body: body as Body };
}

/** A well-behaved client. A test makes it misbehave by changing `headers`. */
export class Client {
  readonly headers = new Headers({ Accept: 'application/json' });

  constructor(private readonly url: string) {}

  fetch(request: string, form?: Form, init?: RequestInit): Promise<Response> {
    const [method, path] = request.split(' ');
    const pairs = Array.isArray(form) ? form : Object.entries(form ?? {});
    const body = form && new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]));
    return fetch(`${this.url}/api${path}`, { method, headers: this.headers, body, ...init });
  }

  async send<Body = Record<string, unknown>>(request: string, form?: Form): Promise<Reply<Body>> {
    return replyOf(await this.fetch(request, form));
  }

  async status(request: string, form?: Form): Promise<number> {
    return (await this.send(request, form)).status;
  }

  async data<Data = Record<string, unknown>>(request: string, form?: Form): Promise<Data> {
    const { status, body } = await this.send<{ data: Data }>(request, form);
    if (status !== 200) throw new Error(`${request} answered ${status}: ${JSON.stringify(body)}`);
    return body.data;
  }

  async player(typeAndId = '1/101'): Promise<WirePlayer> {
    return (await this.data<{ players: WirePlayer }>(`GET /v3/player/${typeAndId}`)).players;
  }

  async players(): Promise<WirePlayer[]> {
    return (await this.data<{ players: WirePlayer[] }>('GET /v3/player')).players;
  }
}

/** Runs one mock for the calling test file, and resets it before each test. */
export function useMock() {
  let running: RunningMock;

  const mock = {
    url: (path = '') => running.url + path,

    async control<Body = Record<string, unknown>>(request: string, body?: object) {
      const [method, path] = request.split(' ');
      const headers = { 'Content-Type': 'application/json' };
      const init = { method, headers, body: JSON.stringify(body) };
      return replyOf<Body>(await fetch(mock.url(`/__mock${path}`), init));
    },

    advance: (advanceSeconds: number) => mock.control('POST /time', { advanceSeconds }),

    async visitor(): Promise<Client> {
      const client = new Client(running.url);
      const { csrf } = await client.data<{ csrf: string }>('GET /generate/csrf');
      client.headers.set('X-CSRF-TOKEN', csrf);
      return client;
    },

    async signIn(email: string = personas.manager.email): Promise<Client> {
      const client = await mock.visitor();
      const form = { email, password: DEMO_PASSWORD };
      const { body } = await client.send<{ data: object }>('POST /login', form);
      const { access_token } = { access_token: '', ...body, ...body.data };
      client.headers.set('Authorization', `Bearer ${access_token}`);
      return client;
    },
  };

  beforeAll(async () => {
    running = await startMock();
  });
  beforeEach(async () => {
    await mock.control('POST /reset');
  });
  afterAll(() => running.close());
  return mock;
}
