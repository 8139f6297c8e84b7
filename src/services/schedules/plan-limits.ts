import { map, merge } from 'rxjs';
import { limitOf } from '../../domain/schedules/why';
import type { AutopilotApi } from '../../ports/autopilot-api';
import type { VolumeLimits } from '../../ports/volume-limits';
import type { PlayerStatuses } from './player-statuses';

/** The ranges that Autopilot's plans hold at present. */
export class PlanLimits implements VolumeLimits {
  constructor(
    private readonly api: AutopilotApi,
    private readonly statuses: PlayerStatuses,
  ) {}

  watch(player: string) {
    return merge(this.statuses.watch(player), this.statuses.known$).pipe(
      map((known) => {
        const range = known.get(player)?.range;
        return range ? limitOf(range) : null;
      }),
    );
  }

  read() {
    return this.api.ranges().pipe(
      map((ranges) => {
        const entries = ranges.flatMap((range) => {
          const limit = limitOf(range);
          return range.players.map((player) => [player, limit] as const);
        });
        return new Map(entries);
      }),
    );
  }
}
