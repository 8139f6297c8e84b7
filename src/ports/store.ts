import type { Observable } from 'rxjs';

/** Names that start like this are wiped when a session ends, however it ends. */
export const ACCOUNT_PREFIX = 'account.';
/** Names that start like this outlive an expired session, and are wiped by signing out. */
export const DRAFT_PREFIX = 'draft.';

/** JSON values that outlive the page. Never throws; what it returns must still be checked. */
export abstract class Store {
  /** Null when absent or corrupt. */
  abstract read(name: string): unknown;
  /** False when the browser would not keep it; it is then remembered until the page closes. */
  abstract write(name: string, value: unknown): boolean;
  abstract remove(name: string): void;
  abstract namesUnder(prefix: string): string[];
  /** Each name under the prefix that another tab changes; the prefix itself if it clears all. */
  abstract changedElsewhere(prefix: string): Observable<string>;

  removeUnder(prefix: string): void {
    this.namesUnder(prefix).forEach((name) => this.remove(name));
  }
}

/** A store that each tab has to itself. */
export abstract class TabStore extends Store {}

/** Raise the version only together with a migration from the one before. */
export const storageKey = (name: string): string => `roomtone:v1:${name}`;

/** The part of a name that keeps one user's values from another's. */
export const ownerKey = (user: { id: string; email?: string } | null): string =>
  `${user?.id || user?.email}`;
