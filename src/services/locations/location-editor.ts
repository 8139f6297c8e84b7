import { catchError, forkJoin, map, of, tap, type Observable } from 'rxjs';
import type { LocationDetails } from '../../domain/locations/details';
import { SignupStatus, unfinishedSignups } from '../../domain/locations/location';
import type { DemoRefusal, DemoRequest, SoundSystem } from '../../domain/locations/signup';
import { asFailure, isUsersInput } from '../../domain/shared/failure';
import type { LocationDetailsApi } from '../../ports/location-details-api';
import type { Account } from '../account/account';
import type { Fleet } from '../players/fleet';
import type { Drafts } from '../shared/drafts';
import type { Locations } from './locations';
import type { Signups } from './signups';

export interface LocationChange {
  id: string;
  kind: 'saved' | 'demo-requested' | 'demo-skipped' | 'finished-earlier';
}

type Kind = LocationChange['kind'];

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
    return this.api
      .read(id)
      .pipe(tap(({ name }) => this.locations.rename(id, name) && this.fleet.reload()));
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
    return this.api.describeSoundSystem(id, keepsNote ? withoutNotes : answer).pipe(
      tap(() => {
        this.drafts.save(sentAnswer(id), answer);
        // Both tell how far the sign-up has come, which is where it is taken up again.
        this.account.refresh();
        this.fleet.reload();
      }),
    );
  }

  requestDemo(id: string, request: DemoRequest): Observable<Kind> {
    return this.endSignup(id, 'demo-requested', this.api.requestDemo(id, request));
  }

  skipDemo(id: string, refusal: DemoRefusal): Observable<Kind> {
    return this.endSignup(id, 'demo-skipped', this.api.skipDemo(id, refusal));
  }

  private endSignup(id: string, asked: Kind, write$: Observable<unknown>): Observable<Kind> {
    return write$.pipe(
      map(() => asked),
      catchError((error) => {
        if (!isUsersInput(asFailure(error))) throw error;
        // The server also refuses a sign-up that is finished, as by a try whose reply was lost.
        return this.isFinished(id).pipe(
          map((isFinished): Kind => {
            if (!isFinished) throw error;
            return 'finished-earlier';
          }),
        );
      }),
      tap((kind) => {
        this.change = { id, kind };
        this.signups.finish(id);
        this.drafts.discard(sentAnswer(id));
        this.account.refresh();
        this.fleet.reload();
      }),
    );
  }

  private isFinished(id: string): Observable<boolean> {
    return forkJoin([this.account.fresh(), this.fleet.fresh()]).pipe(
      map(
        ([user, players]) =>
          players.some(({ locationId }) => locationId === id) &&
          !unfinishedSignups(user, players).has(id),
      ),
      catchError(() => of(false)),
    );
  }
}
