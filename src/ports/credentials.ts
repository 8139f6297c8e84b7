import type { Observable } from 'rxjs';

export interface Tokens {
  accessToken: string;
  refreshToken: string | null;
  /** Epoch milliseconds. Kept for the record: only the server decides that a session is over. */
  expiresAt: number | null;
}

/** One portal's sign-in. */
export abstract class Credentials {
  /** The server said "Unauthenticated." to the current token. */
  abstract refused$: Observable<unknown>;
  /** Another tab signed in or out. */
  abstract changedElsewhere$: Observable<unknown>;
  abstract accessToken(): string | null;
  abstract save(tokens: Tokens): void;
  abstract clear(): void;
}

/** Which of the two portals a container serves. */
export abstract class CurrentPortal {
  abstract name: 'workspace' | 'franchise';
}
