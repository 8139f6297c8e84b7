import { firstValueFrom, of, Subject } from 'rxjs';
import { HttpAccountApi } from '../../src/adapters/account/http-account-api';
import { HttpClient } from '../../src/adapters/http/http-client';
import { HttpPlaybackApi } from '../../src/adapters/playback/http-playback-api';
import { playersReply } from '../../src/adapters/players/player-replies';
import type { User } from '../../src/domain/account/user';
import type { Player, PlayerRef } from '../../src/domain/players/player';
import { asFailure, Failure } from '../../src/domain/shared/failure';
import type { Listing } from '../../src/domain/shared/listing';
import type { AccountApi } from '../../src/ports/account-api';
import type { PlaybackApi } from '../../src/ports/playback-api';
import type { Context } from '../context';
import { Budget, routeOf } from './budget';
import { isOwnRefusal } from './own-refusal';
import { PacedPlayersApi } from './paced-players-api';
import { redirectIn } from './redirect';
import { tracklessPlayersReply } from './trackless-players';

/** The API through the portal's own adapters, for one sign-in that lives in memory alone. */
export class ApiClient {
  readonly budget: Budget;
  readonly playback: PlaybackApi;
  private readonly account: AccountApi;
  private readonly players: PacedPlayersApi;
  #csrfToken: string | null = null;
  #token: string | null;
  /** The API has said that we are signed in, and has given no token. */
  #hasSession = false;
  /** The last answer was a redirect, and the log has said so. */
  #isRedirected = false;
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
    this.players = new PacedPlayersApi(http, { skewMs: () => of(0) }, clock);
    this.playback = new HttpPlaybackApi(http);
  }

  get isSignedIn(): boolean {
    return this.#token !== null || this.#hasSession;
  }

  /** False if the API refuses the password. Any other failure is thrown. */
  async signIn(email: string, password: string): Promise<boolean> {
    for (let tries = 0; tries < 2; tries++) {
      this.forgetSignIn();
      const tokens = await firstValueFrom(this.account.signIn(email, password)).catch(
        (error: unknown) => {
          if (isOwnRefusal(asFailure(error))) return 'refused' as const;
          throw error;
        },
      );
      if (tokens === 'refused') return false;
      if (tokens) [this.#token, this.#csrfToken] = [tokens.accessToken, null];
      // "User is already logged in" brings no token, so it holds only if our cookies do.
      else this.#hasSession = await this.user().then(Boolean, () => false);
      if (this.isSignedIn) return true;
    }
    throw new Failure('refused', {
      serverMessage: 'It says that this user is signed in already, and gives no token.',
    });
  }

  forgetSignIn(): void {
    this.#token = this.#csrfToken = null;
    this.#hasSession = false;
    this.#cookies.clear();
  }

  user(): Promise<User> {
    return firstValueFrom(this.account.user());
  }

  player(ref: PlayerRef): Promise<Player | null> {
    return firstValueFrom(this.players.one(ref));
  }

  list({ withTracks = false } = {}): Promise<Listing<Player>> {
    return firstValueFrom(this.players.all(withTracks ? playersReply : tracklessPlayersReply));
  }

  private async fetch(url: string, init: RequestInit): Promise<Response> {
    const { transport, metrics } = this.context;
    const cookie = [...this.#cookies.values()].join('; ');
    const headers = {
      ...init.headers,
      'User-Agent': 'roomtone-autopilot',
      ...(cookie && { Cookie: cookie }),
    };
    const route = routeOf(url.slice(this.context.config.apiBaseUrl.length));
    this.budget.spend(route);

    const response = await transport.fetch(url, { ...init, headers }).catch((error: unknown) => {
      metrics.count('api_requests_total', 'status="none"');
      throw error;
    });
    metrics.count('api_requests_total', `status="${response.status}"`);
    this.budget.learnFrom(route, response);
    for (const [pair = ''] of response.headers.getSetCookie().map((line) => line.split(';')))
      this.#cookies.set(pair.split('=')[0] ?? '', pair);
    this.refuseRedirect(url, response);
    return response;
  }

  /** Following one would hand a password or a token to wherever it points. */
  private refuseRedirect(url: string, response: Response): void {
    const { config, log } = this.context;
    const cause = redirectIn(config.apiBaseUrl, url, response);
    if (cause && !this.#isRedirected) log('error', 'api-redirected', { cause });
    this.#isRedirected = cause !== null;
    if (cause) throw new Failure('network', { serverMessage: cause });
  }
}
