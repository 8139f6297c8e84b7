import { tap, type Observable } from 'rxjs';
import type { LocationDetails } from '../../domain/locations/details';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../../domain/locations/signup';
import type { LocationDetailsApi } from '../../ports/locations/location-details-api';
import type { Account } from '../account';
import type { Fleet } from '../fleet';
import type { Locations } from '../locations';
import type { Signups } from '../signups';

export interface LocationChange {
  id: string;
  kind: 'saved' | 'demo-requested' | 'demo-skipped';
}

/** Changes one location at a time, and brings the rest of the workspace up to date. */
export class LocationEditor {
  private readonly soundSystems = new Map<string, SoundSystem>();
  private change: LocationChange | null = null;

  constructor(
    private readonly api: LocationDetailsApi,
    private readonly locations: Locations,
    private readonly fleet: Fleet,
    private readonly account: Account,
    private readonly signups: Signups,
  ) {}

  /** The last change that the server accepted during this visit. */
  lastChange(): LocationChange | null {
    return this.change;
  }

  read(id: string): Observable<LocationDetails> {
    return this.api.read(id);
  }

  save(id: string, details: LocationDetails): Observable<unknown> {
    return this.api.save(id, details).pipe(
      tap(() => {
        this.change = { id, kind: 'saved' };
        this.locations.rename(id, details.name);
        this.fleet.reload();
      }),
    );
  }

  /** No call reads this answer back, so it is remembered for a user who steps back to it. */
  soundSystem(id: string): SoundSystem {
    return this.soundSystems.get(id) ?? { soundSystem: '', notes: '' };
  }

  describeSoundSystem(id: string, answer: SoundSystem): Observable<unknown> {
    return this.api
      .describeSoundSystem(id, answer)
      .pipe(tap(() => this.soundSystems.set(id, answer)));
  }

  requestDemo(id: string, request: DemoRequest): Observable<unknown> {
    return this.api.requestDemo(id, request).pipe(this.endingSignup(id, 'demo-requested'));
  }

  skipDemo(id: string, refusal: DemoRefusal): Observable<unknown> {
    return this.api.skipDemo(id, refusal).pipe(this.endingSignup(id, 'demo-skipped'));
  }

  private endingSignup(id: string, kind: LocationChange['kind']) {
    return tap(() => {
      this.change = { id, kind };
      this.signups.finish(id);
      this.account.refresh();
      this.fleet.reload();
    });
  }
}
