import { Subject, type Observable } from 'rxjs';
import type { Credentials, CurrentPortal, Tokens } from '../../ports/credentials';
import type { Store } from '../../ports/store';

// Anything else in a header makes every fetch throw.
const asHeaderValue = (value: unknown): string | null =>
  typeof value === 'string' && /^[ -~]+$/.test(value) ? value : null;

export class StoredCredentials implements Credentials {
  readonly refused$ = new Subject<void>();
  readonly changedElsewhere$: Observable<unknown>;
  private readonly tokensName: string;
  private readonly csrfName: string;

  constructor(
    private readonly store: Store,
    { name: portal }: CurrentPortal,
  ) {
    this.tokensName = `${portal}.tokens`;
    this.csrfName = `${portal}.csrf`;
    this.changedElsewhere$ = store.changedElsewhere(this.tokensName);
  }

  accessToken(): string | null {
    return asHeaderValue((this.store.read(this.tokensName) as Partial<Tokens> | null)?.accessToken);
  }

  save(tokens: Tokens): void {
    this.store.write(this.tokensName, tokens);
    // A server starts a new session at sign-in, and the CSRF token belongs to the old one.
    this.saveCsrfToken(null);
  }

  clear(): void {
    this.store.remove(this.tokensName);
    this.saveCsrfToken(null);
  }

  csrfToken(): string | null {
    return asHeaderValue(this.store.read(this.csrfName));
  }

  saveCsrfToken(token: string | null): void {
    if (token) this.store.write(this.csrfName, token);
    else this.store.remove(this.csrfName);
  }
}
