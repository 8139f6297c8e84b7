import type { Mix } from '../../src/domain/playback/mix';
import type { Player } from '../../src/domain/players/player';
import { mixIn } from '../../src/domain/schedules/planned-mix';
import type { Failure } from '../../src/domain/shared/failure';
import { HOUR_MS, MINUTE_MS } from '../../src/domain/shared/time-units';
import type { Clock } from '../../src/ports/clock';
import type { PlaybackApi } from '../../src/ports/playback-api';
import { runPaced } from './run-paced';

const KEPT_MS = 12 * HOUR_MS;
/** A mix that a zone lacked may have been made since. */
const LACK_KEPT_MS = 10 * MINUTE_MS;
/** An empty list may be the API's fault. */
const EMPTY_KEPT_MS = 2 * MINUTE_MS;

/** Each zone's mixes, read ahead of the blocks that need their ids. */
export class MixCache {
  private readonly byZone = new Map<string, { mixes: Mix[]; atMs: number }>();

  constructor(
    private readonly api: PlaybackApi,
    private readonly clock: Clock,
  ) {}

  /** Undefined if they have to be read before a mix of this name can be sent or ruled out. */
  of({ zoneId }: Player, name: string, id: string | undefined): Mix[] | undefined {
    if (zoneId === null) return [];
    const { mixes, atMs = -Infinity } = this.byZone.get(zoneId) ?? {};
    const keptMs = !mixes?.length ? EMPTY_KEPT_MS : mixIn(mixes, name, id) ? KEPT_MS : LACK_KEPT_MS;
    return this.clock.now() - atMs < keptMs ? mixes : undefined;
  }

  isUnread({ zoneId }: Player): boolean {
    return (
      zoneId !== null && this.clock.now() - (this.byZone.get(zoneId)?.atMs ?? -Infinity) >= KEPT_MS
    );
  }

  forget({ zoneId }: Player): void {
    this.byZone.delete(zoneId ?? '');
  }

  /** Gives each zone's failure, and the one that stopped it, if one did. */
  async read(players: Player[]) {
    const zoneIds = [...new Set(players.flatMap(({ zoneId }) => zoneId ?? []))];
    const { results, setback } = await runPaced(
      zoneIds,
      (zoneId) => this.api.mixes(zoneId, { pacedByCaller: true }),
      this.clock,
    );

    const failures = new Map<string | null, Failure>();
    for (const [zoneId, result] of results) {
      if (result.status === 'ready')
        this.byZone.set(zoneId, { mixes: result.value.rows, atMs: this.clock.now() });
      else if (['absent', 'forbidden'].includes(result.failure.kind))
        this.byZone.set(zoneId, { mixes: [], atMs: this.clock.now() });
      else failures.set(zoneId, result.failure);
    }
    return { failures, setback };
  }
}
