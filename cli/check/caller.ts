import { apiAddress, apiHeaders } from '../../src/adapters/http/api-request';
import type { Answer } from '../../src/adapters/http/exchange';
import { encodeForm, type FormFields } from '../../src/adapters/http/form';
import type { Config } from '../../src/domain/shared/config';
import { needsPreflight, preflightBlock, preflightHeaders, replyBlock, type Intent } from './cors';

export interface Target extends Pick<Config, 'csrfHeader' | 'requestTimeoutSeconds'> {
  api: URL;
  /** Where the portal will be served from. */
  origin: string;
}

export interface Outcome {
  answer: Answer;
  /** Why a browser at the portal's origin would not get this far, or null. */
  corsBlock: string | null;
}

/** Calls the API as the app would, but once only, and without following redirects. */
export class Caller {
  accessToken: string | null = null;
  csrfToken: string | null = null;

  constructor(readonly target: Target) {}

  url(path: string, query?: FormFields): string {
    return apiAddress(this.target.api.href, path, query);
  }

  get(url: string): Promise<Outcome> {
    // A playlist may live on any host, and the token is for the API alone.
    return this.send(
      url,
      'GET',
      apiHeaders(url.startsWith(this.url('/')) ? this.accessToken : null),
    );
  }

  signIn(path: string, fields: FormFields): Promise<Outcome> {
    const headers = {
      ...apiHeaders(null),
      'Content-Type': 'application/x-www-form-urlencoded',
      ...(this.csrfToken && { [this.target.csrfHeader]: this.csrfToken }),
    };
    return this.send(this.url(path), 'POST', headers, encodeForm(fields));
  }

  /** Asks whether a request would be let in, without making it. */
  async preflight(url: string, method: string, headerNames: string[]): Promise<string | null> {
    const headers = headerNames
      .map((name) => name.toLowerCase())
      .filter((name) => !['accept', 'content-type'].includes(name))
      .sort();
    const intent: Intent = { origin: this.target.origin, method, headers };
    if (this.isSameOrigin(url) || !needsPreflight(intent)) return null;
    return this.fetch(url, { method: 'OPTIONS', headers: preflightHeaders(intent) }).then(
      ({ response }) => preflightBlock(response, intent),
      () => 'the OPTIONS request got no answer',
    );
  }

  isSameOrigin(url: string): boolean {
    return new URL(url).origin === this.target.origin;
  }

  private async send(url: string, method: string, headers: Record<string, string>, body?: string) {
    const { origin } = this.target;
    const answer = await this.fetch(url, { method, body, headers: { ...headers, Origin: origin } });
    const corsBlock = this.isSameOrigin(url)
      ? null
      : ((await this.preflight(url, method, Object.keys(headers))) ??
        replyBlock(answer.response, origin));
    return { answer, corsBlock };
  }

  private async fetch(url: string, init: RequestInit): Promise<Answer> {
    const signal = AbortSignal.timeout(Math.ceil(this.target.requestTimeoutSeconds * 1000));
    const response = await fetch(url, { ...init, signal, redirect: 'manual' });
    return { response, text: await response.text(), file: null };
  }
}
