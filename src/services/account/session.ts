import { BehaviorSubject, catchError, defer, map, of, race, tap, type Observable } from 'rxjs';
import type { User } from '../../domain/account/user';
import { asFailure } from '../../domain/shared/failure';
import type { AccountApi } from '../../ports/account-api';
import type { Clock } from '../../ports/clock';
import type { Credentials } from '../../ports/credentials';
import { ACCOUNT_PREFIX, DRAFT_PREFIX, type Store } from '../../ports/store';
import type { UsageLog } from '../../ports/usage-log';
import type { Stream } from '../shared/stream';

/** Someone leaving a shared computer will not wait for a slow server. */
const SIGN_OUT_PATIENCE_MS = 3000;

export interface SessionState {
  status: 'signed-in' | 'signed-out' | 'expired';
  /** Changes with every sign-in, so that nothing of one account is shown to the next. */
  visit: number;
}

/** Who is signed in to the workspace. Lives as long as the page. */
export class Session {
  private readonly state: BehaviorSubject<SessionState>;
  readonly state$: Stream<SessionState>;
  private readonly partingWord = new BehaviorSubject<string | null>(null);
  /** What became of a write that the session did not outlive. The sign-in page shows it. */
  readonly partingWord$: Stream<string | null> = this.partingWord;
  private isLeaving = false;
  #password: string | null = null;

  constructor(
    private readonly api: AccountApi,
    private readonly credentials: Credentials,
    private readonly store: Store,
    private readonly usage: UsageLog,
    private readonly clock: Clock,
  ) {
    this.state$ = this.state = new BehaviorSubject({ status: this.storedStatus(), visit: 0 });
    credentials.refused$.subscribe(() => this.expire());
    credentials.changedElsewhere$.subscribe(() => this.become(this.storedStatus()));
  }

  signIn(email: string, password: string): Observable<void> {
    return this.api.signIn(email.trim(), password).pipe(
      tap({
        error: (error) =>
          this.usage.record({
            type: 'page-view',
            pageName: 'Login',
            message: `Login failed: ${asFailure(error).kind}`,
          }),
      }),
      map((tokens) => {
        this.store.removeUnder(ACCOUNT_PREFIX);
        if (tokens) this.credentials.save(tokens);
        this.partingWord.next(null);
        this.#password = password;
        this.become('signed-in');
      }),
    );
  }

  hasPassword(): boolean {
    return this.#password !== null;
  }

  /** The password that was just typed, once. The workspace takes it as it starts. */
  takePassword(): string | null {
    const password = this.#password;
    this.#password = null;
    return password;
  }

  /** Never fails: the user is signed out here whatever the server says. */
  signOut(): Observable<void> {
    return defer(() => {
      this.isLeaving = true;
      return race(this.api.signOut(), this.clock.after(SIGN_OUT_PATIENCE_MS));
    }).pipe(
      catchError(() => of(null)),
      map(() => {
        this.isLeaving = false;
        this.end('signed-out');
        this.store.removeUnder(DRAFT_PREFIX);
      }),
    );
  }

  /** Asks the server whose session this is. */
  user(): Observable<User> {
    return this.api.user();
  }

  leaveWord(word: string): void {
    if (this.state.value.status !== 'signed-in') this.partingWord.next(word);
  }

  expire(): void {
    if (this.state.value.status === 'signed-in' && !this.isLeaving) this.end('expired');
  }

  private end(status: SessionState['status']): void {
    this.takePassword();
    this.credentials.clear();
    this.become(status);
    this.store.removeUnder(ACCOUNT_PREFIX);
  }

  private become(status: SessionState['status']): void {
    this.state.next({ status, visit: this.state.value.visit + 1 });
  }

  private storedStatus(): SessionState['status'] {
    return this.credentials.accessToken() ? 'signed-in' : 'signed-out';
  }
}
