import { concat, map, switchMap, tap, toArray, type Observable } from 'rxjs';
import type { SeenPlan } from '../../contract/autopilot/plans';
import type { DatedEvent, Sound } from '../../domain/schedules/plan';
import { viewersZone, wallTimeIn } from '../../domain/schedules/wording';
import { groupBy } from '../../domain/shared/group-by';
import { valueOf } from '../../domain/shared/remote';
import { counted } from '../../domain/shared/text';
import { HOUR_MS } from '../../domain/shared/time-units';
import type { AutopilotApi, PlanDraft } from '../../ports/autopilot-api';
import type { Toasts } from '../shared/toasts';
import type { AutopilotLink } from './autopilot-link';

/** Schedules, events and the log. Nothing is cached: a colleague may be editing too. */
export class Planning {
  constructor(
    private readonly api: AutopilotApi,
    private readonly link: AutopilotLink,
    private readonly toasts: Toasts,
  ) {}

  plans(): Observable<SeenPlan[]> {
    return this.api.plans();
  }

  /** A store without one will get the link's. */
  zoneOf(): Observable<(player: string) => string> {
    return this.api
      .timeZones()
      .pipe(
        map(
          (zones) => (player) =>
            zones[player] ?? valueOf(this.link.state$.value)?.timeZone ?? viewersZone(),
        ),
      );
  }

  save(plan: PlanDraft): Observable<unknown> {
    return this.api
      .save(plan)
      .pipe(this.link.afterRefusal, this.saying(`“${plan.name}” has been saved`));
  }

  remove(plan: SeenPlan): Observable<unknown> {
    return this.api
      .remove(plan)
      .pipe(this.link.afterRefusal, this.saying(`“${plan.name}” has been deleted`));
  }

  /** From `start` on each store's wall, or with none from now, for as long as an offline store is waited for. */
  setForLater(
    name: string,
    sounds: ReadonlyMap<string, Sound>,
    start: string | null,
    waitHours: number,
  ): Observable<unknown> {
    return this.zoneOf().pipe(
      switchMap((zoneOf) => {
        const startIn = (zone: string) => start ?? wallTimeIn(zone, this.link.now());
        const byZone = groupBy(sounds.keys(), zoneOf);
        const timed = [...byZone].flatMap(([zone, players]) => {
          const from = startIn(zone);
          return players.map((player) => ({
            player,
            rest: { ...sounds.get(player), start: from },
          }));
        });
        const events = [...groupBy(timed, ({ rest }) => JSON.stringify(rest)).values()].flatMap(
          (same) =>
            same.slice(0, 1).map(({ rest }): DatedEvent => ({
              ...rest,
              kind: 'event',
              id: '',
              name,
              keeps: true,
              players: same.map(({ player }) => player),
              end: wallTimeIn('UTC', Date.parse(`${rest.start}Z`) + waitHours * HOUR_MS),
            })),
        );
        return this.saveAll(events);
      }),
      this.link.afterRefusal,
      this.saying(`“${name}” is planned for ${counted(sounds.size, 'room')}`),
    );
  }

  private saveAll(events: DatedEvent[]): Observable<unknown> {
    let planned = 0;
    return concat(
      ...events.map((event) =>
        this.api.save(event).pipe(tap(() => (planned += event.players.length))),
      ),
    ).pipe(
      toArray(),
      tap({
        error: () =>
          planned &&
          this.toasts.keep({
            message: `It was planned for only ${counted(planned, 'room')}`,
            tone: 'error',
            details: ['You can see which under Events in Schedules.'],
          }),
      }),
    );
  }

  private saying(message: string) {
    return tap(() => this.toasts.show(message, 'success'));
  }
}
