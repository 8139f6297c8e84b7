import {
  BehaviorSubject,
  filter,
  map,
  of,
  shareReplay,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import type { LinkState } from '../../contract/autopilot/link';
import { paceAfterCommand } from '../../domain/players/pace';
import { viewersZone } from '../../domain/schedules/wording';
import { asFailure } from '../../domain/shared/failure';
import { LOADING, valueOf, type Remote } from '../../domain/shared/remote';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { Clock } from '../../ports/clock';
import type { Session } from '../account/session';
import type { Poller } from '../shared/poller';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';

const POLL_MS = 30_000;

/** This user's link, which every part of Autopilot's pages goes by. */
export class AutopilotLink {
  private readonly state = new BehaviorSubject<Remote<LinkState>>(LOADING);
  readonly state$: Stream<Remote<LinkState>> = this.state;
  /** Keeps the link's health fresh while it has a subscriber. */
  readonly watched$: Observable<unknown>;
  /** Every read waits for this, so that no page asks for a password that is being proved. */
  private proof$: Observable<unknown> = of(null);
  private skewMs = 0;
  private changedAtMs = 0;

  constructor(
    private readonly api: AutopilotApi,
    session: Session,
    poller: Poller,
    private readonly clock: Clock,
    private readonly scope: Scope,
  ) {
    const isSettling = ({ status, lastSeenAt }: LinkState) =>
      status === 'closing' || (status === 'on' && !lastSeenAt);
    const changed$ = this.state.pipe(
      map(valueOf),
      filter((link) => !!link && isSettling(link)),
      // Closing can take a day.
      map(() => Math.min(paceAfterCommand(clock.now() - this.changedAtMs), POLL_MS)),
    );
    this.watched$ = poller.poll({
      fetch: () => this.read(),
      waitMs: () => POLL_MS,
      restart$: changed$,
    });
    this.prove(session.takePassword());
    this.refresh();
  }

  /** Autopilot's time, which is the one that plans go by. */
  now(): number {
    return this.clock.now() + this.skewMs;
  }

  refresh(): void {
    this.scope.run(this.read().pipe(settled()));
  }

  /** Also proves the password, where that was not done at sign-in. */
  turnOn(password: string): Observable<unknown> {
    return this.api
      .turnOn(password, valueOf(this.state.value)?.timeZone ?? viewersZone())
      .pipe(tap((link) => this.take(link)));
  }

  /** With `isNow`, Autopilot leaves the rooms that it has yet to put back. */
  turnOff(isNow = false): Observable<unknown> {
    return this.api.turnOff(isNow).pipe(
      tap((link) => this.take(link)),
      this.afterRefusal,
    );
  }

  /** For a link that is closing, which `turnOn` would start again. */
  proveOnly(password: string): Observable<unknown> {
    return this.api.prove(password).pipe(
      tap((link) => this.take(link)),
      this.afterRefusal,
    );
  }

  /** A write that is turned down may show that the link has changed. */
  readonly afterRefusal = <T>(write$: Observable<T>): Observable<T> =>
    write$.pipe(tap({ error: () => this.refresh() }));

  /** The password goes to Autopilot only for a user who has given it one already. */
  private prove(password: string | null): void {
    if (password === null) return;
    this.proof$ = this.api.link().pipe(
      switchMap(({ status, isProved }) =>
        status === 'on' && !isProved ? this.api.prove(password) : of(null),
      ),
      settled(),
      tap(() => (this.proof$ = of(null))),
      shareReplay(1),
    );
  }

  private read(): Observable<unknown> {
    return this.proof$.pipe(
      switchMap(() => this.api.link()),
      tap({
        next: (link) => this.take(link),
        error: (error) => this.state.next({ status: 'failed', failure: asFailure(error) }),
      }),
    );
  }

  private take(link: LinkState): void {
    if (link.status !== valueOf(this.state.value)?.status) this.changedAtMs = this.clock.now();
    this.skewMs = Date.parse(link.now) - this.clock.now();
    this.state.next({ status: 'ready', value: link });
  }
}
