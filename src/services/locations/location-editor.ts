import { tap, type Observable } from 'rxjs';
import type { LocationDetails } from '../../domain/locations/details';
import { SignupStatus } from '../../domain/locations/location';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../../domain/locations/signup';
import type { LocationDetailsApi } from '../../ports/location-details-api';
import type { Account } from '../account/account';
import type { Fleet } from '../players/fleet';
import type { Drafts } from '../shared/drafts';
import type { Locations } from './locations';
import type { Signups } from './signups';

export interface LocationChange {
  id: string;
  kind: 'saved' | 'demo-requested' | 'demo-skipped';
}

const NO_ANSWER: SoundSystem = { soundSystem: '', notes: '' };

const sentAnswer = (id: string) => `location.${id}.sound-system.sent`;

/** Changes one location at a time, and brings the rest of the workspace up to date. */
export class LocationEditor {
  private change: LocationChange | null = null;

  constructor(
    private readonly api: LocationDetailsApi,
    private readonly locations: Locations,
    private readonly fleet: Fleet,
    private readonly account: Account,
    private readonly signups: Signups,
    private readonly drafts: Drafts,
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

  /** No call reads this answer back, so it is kept here for a user who steps back to it. */
  soundSystem(id: string): SoundSystem {
    return this.drafts.read(sentAnswer(id), NO_ANSWER) ?? NO_ANSWER;
  }

  /** The server has an answer that was not given in this browser, and so cannot be shown. */
  hasUnseenAnswer(id: string): boolean {
    const isPast = this.signups.unfinished$.value.get(id) === SignupStatus.decision;
    return isPast && !this.soundSystem(id).soundSystem;
  }

  describeSoundSystem(id: string, answer: SoundSystem): Observable<unknown> {
    // A note that the user has never seen is not theirs to have emptied.
    const { notes, ...withoutNotes } = answer;
    const keepsNote = !notes && !this.soundSystem(id).notes;
    return this.api
      .describeSoundSystem(id, keepsNote ? withoutNotes : answer)
      .pipe(tap(() => this.drafts.save(sentAnswer(id), answer)));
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
      this.drafts.discard(sentAnswer(id));
      this.account.refresh();
      this.fleet.reload();
    });
  }
}
