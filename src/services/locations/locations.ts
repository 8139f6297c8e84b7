import { BehaviorSubject, startWith, Subject, switchMap } from 'rxjs';
import type { Location } from '../../domain/locations/location';
import { withRows, type Listing } from '../../domain/shared/listing';
import { LOADING, valueOf, type Remote } from '../../domain/shared/remote';
import type { LocationsApi } from '../../ports/locations-api';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

/** The account's locations, each with its zones. */
export class Locations {
  private readonly all = new BehaviorSubject<Remote<Listing<Location>>>(LOADING);
  readonly all$: Stream<Remote<Listing<Location>>> = this.all;
  private readonly reloads = new Subject<void>();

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

  /** Shows the name that the server holds. True if that is news. */
  rename(id: string, name: string): boolean {
    const listing = valueOf(this.all.value);
    if (!name || !listing?.rows.some((old) => old.id === id && old.name !== name)) return false;
    const renamed = (rows: Location[]) =>
      rows.map((old) => (old.id === id ? { ...old, name } : old));
    this.all.next({ status: 'ready', value: withRows(listing, renamed) });
    return true;
  }
}
