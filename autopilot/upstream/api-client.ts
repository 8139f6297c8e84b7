import { firstValueFrom, of, Subject } from 'rxjs';
import { HttpAccountApi } from '../../src/adapters/account/http-account-api';
import { HttpClient } from '../../src/adapters/http/http-client';
import { HttpPlaybackApi } from '../../src/adapters/playback/http-playback-api';
import { HttpPlayersApi } from '../../src/adapters/players/http-players-api';
import { briefPlayersReply, playersReply } from '../../src/adapters/players/player-replies';
import type { User } from '../../src/domain/account/user';
import type { Player } from '../../src/domain/players/player';
import { asFailure, Failure, isUsersInput } from '../../src/domain/shared/failure';
import type { Listing } from '../../src/domain/shared/listing';
import type { AccountApi } from '../../src/ports/account-api';
import type { PlaybackApi } from '../../src/ports/playback-api';
import type { Context } from '../context';
import { Budget } from './budget';

/** The API through the portal's own adapters, for one sign-in that lives in memory alone. */
export class ApiClient {
  readonly budget: Budget;
  readonly playback: PlaybackApi;
  private readonly account: AccountApi;
  private readonly players: HttpPlayersApi;
  #csrfToken: string | null = null;
  #token: string | null;
  /** A browser would keep these, and the API may tie its CSRF token to one. */
  readonly #cookies = new Map<string, string>();

  constructor(
    private readonly context: Context,
    token: string | null = null,
  ) {
    const { config, clock } = context;
    this.#token = token;
    this.budget = new Budget(clock);
    const credentials = {
      accessToken: () => this.#token,
      csrfToken: () => this.#csrfToken,
      saveCsrfToken: (csrfToken: string | null) => void (this.#csrfToken = csrfToken),
      refused$: new Subject<void>(),
    };
    credentials.refused$.subscribe(() => this.forgetSignIn());
    const http = new HttpClient(
      config,
      credentials,
      { fetch: (url, init) => this.fetch(url, init) },
      clock,
    );
    this.account = new HttpAccountApi(http, clock);
    this.players = new HttpPlayersApi(http, { skewMs: () => of(0) }, clock);
    this.playback = new HttpPlaybackApi(http);
  }

  get isSignedIn(): boolean {
    return this.#token !== null;
  }

  /** False if the API refuses the password. Any other failure is thrown. */
  async signIn(email: string, password: string): Promise<boolean> {
    this.forgetSignIn();
    try {
      const tokens = await firstValueFrom(this.account.signIn(email, password));
      if (!tokens) throw new Failure('bad-reply');
      [this.#token, this.#csrfToken] = [tokens.accessToken, null];
      return true;
    } catch (error) {
      if (isUsersInput(asFailure(error))) return false;
      throw error;
    }
  }

  private forgetSignIn(): void {
    this.#token = this.#csrfToken = null;
    this.#cookies.clear();
  }

  user(): Promise<User> {
    return firstValueFrom(this.account.user());
  }

  list({ withLastFive = false } = {}): Promise<Listing<Player>> {
    return firstValueFrom(this.players.all(withLastFive ? playersReply : briefPlayersReply));
  }

  private async fetch(url: string, init: RequestInit): Promise<Response> {
    const { transport, metrics } = this.context;
    const cookie = [...this.#cookies.values()].join('; ');
    const headers = {
      ...init.headers,
      'User-Agent': 'roomtone-autopilot',
      ...(cookie && { Cookie: cookie }),
    };
    this.budget.spend();

    const response = await transport.fetch(url, { ...init, headers }).catch((error: unknown) => {
      metrics.count('api_requests_total', 'status="none"');
      throw error;
    });
    metrics.count('api_requests_total', `status="${response.status}"`);
    this.budget.learnFrom(response);
    for (const [pair = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
      this.#cookies.set(pair.split('=')[0] ?? '', pair);
    if (response.status >= 300 && response.status < 400) throw new Error('Redirected');
    return response;
  }
}
