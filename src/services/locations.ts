import { BehaviorSubject, startWith, Subject, switchMap } from 'rxjs';
import type { Location } from '../domain/location';
import { LOADING, valueOf, type Remote } from '../domain/remote';
import { signupLocationId, type User } from '../domain/user';
import type { LocationsApi } from '../ports/locations-api';
import type { Scope } from './scope';
import { settled, type Stream } from './stream';

/** The account's locations, each with its zones. */
export class Locations {
  private readonly all = new BehaviorSubject<Remote<Location[]>>(LOADING);
  readonly all$: Stream<Remote<Location[]>> = this.all;
  private readonly reloads = new Subject<void>();
  private mayRedirect = true;

  constructor(api: LocationsApi, scope: Scope) {
    const results$ = this.reloads.pipe(
      startWith(null),
      switchMap(() => api.all().pipe(settled())),
    );
    scope.run(results$, (result) => {
      if (result.status === 'ready' || this.all.value.status !== 'ready') this.all.next(result);
    });
  }

  /** A list that is already on screen stays there meanwhile, and if this fails. */
  reload(): void {
    if (this.all.value.status === 'failed') this.all.next(LOADING);
    this.reloads.next();
  }

  /** Shows a name that the server has accepted. */
  rename(id: string, name: string): void {
    const value = valueOf(this.all.value)?.map((old) => (old.id === id ? { ...old, name } : old));
    if (value) this.all.next({ status: 'ready', value });
  }

  /** The location to which Home sends this user. It does so once per visit, so it never traps. */
  signupRedirect(user: User): string | null {
    return this.mayRedirect ? signupLocationId(user.signupZones) : null;
  }

  endSignupRedirect(): void {
    this.mayRedirect = false;
  }
}
