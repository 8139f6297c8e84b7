import { BehaviorSubject, startWith, Subject, switchMap } from 'rxjs';
import type { Location } from '../domain/location';
import { LOADING, type Remote } from '../domain/remote';
import type { LocationsApi } from '../ports/locations-api';
import type { Scope } from './scope';
import { settled, type Stream } from './stream';

/** The account's locations, each with its zones. */
export class Locations {
  private readonly all = new BehaviorSubject<Remote<Location[]>>(LOADING);
  readonly all$: Stream<Remote<Location[]>> = this.all;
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
}
