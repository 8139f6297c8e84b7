import { forkJoin, last, map, of, switchMap, tap, type Observable } from 'rxjs';
import {
  planChange,
  type BulkAction,
  type Circumstances,
  type MixesByZone,
  type PlanEntry,
} from '../../domain/board/bulk-plan';
import { itemFor, type BulkItem, type Pause } from '../../domain/board/bulk-run';
import type { PlanRules } from '../../domain/board/plan-rules';
import { expectationOf, isSilencedSince } from '../../domain/playback/pending-command';
import type { LimitsByPlayer } from '../../domain/playback/volume-limit';
import { isSteerable, playerKey, type Player } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import type { Clock } from '../../ports/clock';
import type { Account } from '../account/account';
import type { Commands } from '../playback/commands';
import type { MixEnds } from '../playback/mix-ends';
import type { Mutes } from '../playback/mutes';
import type { Fleet } from '../players/fleet';
import type { FleetLimits } from './fleet-limits';
import type { ZoneMixes } from './zone-mixes';

export interface Planned {
  item: BulkItem;
  /** As the fresh list had it. Absent for a player that has left the list. */
  player?: Player;
}

/** Decides what each player is told, from the list as it is now and from what is still pending. */
export class BulkPlanner {
  constructor(
    private readonly fleet: Fleet,
    private readonly zoneMixes: ZoneMixes,
    private readonly limits: FleetLimits,
    private readonly commands: Commands,
    private readonly mutes: Mutes,
    private readonly mixEnds: MixEnds,
    private readonly account: Account,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  preview(
    action: BulkAction,
    players: Player[],
    mixesByZone: MixesByZone = new Map(),
    limits: LimitsByPlayer = new Map(),
  ): PlanEntry[] {
    const circumstances = this.circumstances(mixesByZone, limits);
    return circumstances ? players.map((player) => planChange(action, player, circumstances)) : [];
  }

  itemFor(entry: PlanEntry): BulkItem {
    const expected = this.expectedOf(entry.player);
    const item = itemFor(entry, expected);
    if (!('command' in entry)) return item;
    return {
      ...item,
      earlierMix: entry.command.kind === 'mix' ? this.mixEnds.termsOf(expected) : undefined,
      // Noted before it is sent, as a page that closes meanwhile leaves only this record to go by.
      checkinAfterS: expectationOf(entry.command, entry.player, this.clock.now()).checkinAfterS,
    };
  }

  /**
   * Reads the list and the ranges, and then the mixes that `known` lacks, for the items that need them.
   * `itemsOf` is asked after the list, which may have changed their statuses.
   */
  afresh(
    itemsOf: () => BulkItem[],
    { planOne, needsMixes, needsLimits, known }: PlanRules,
    onPause: (pause: Pause | null) => void,
  ): Observable<Planned[]> {
    const limits$ = itemsOf().some(needsLimits)
      ? this.limits.fresh()
      : of(this.limits.known$.value);
    return forkJoin([this.fleet.fresh(), limits$]).pipe(
      switchMap(([players, limits]) => {
        const byKey = new Map(players.map((player) => [playerKey(player), player]));
        const pairs = itemsOf().map((item) => ({
          item,
          player: byKey.get(playerKey(item.player)),
        }));
        const unread = pairs.flatMap(({ item, player }) =>
          player && isSteerable(player) && needsMixes(item) && !known?.has(player.zoneId ?? '')
            ? player
            : [],
        );
        return this.zoneMixes.of(unread).pipe(
          tap(({ pause }) => onPause(pause)),
          last(),
          map(({ mixesByZone }) => {
            const circumstances = this.circumstances(
              new Map([...(known ?? []), ...mixesByZone]),
              limits,
            );
            return pairs.map(({ item, player }): Planned => {
              const { player: ref, before, command, setting } = item;
              const planned: BulkItem =
                player && circumstances
                  ? this.itemFor(planOne(item, player, circumstances))
                  : { player: ref, before, command, status: 'left-out', reason: 'gone' };
              return { player, item: { ...planned, ...(setting && { setting }) } };
            });
          }),
        );
      }),
    );
  }

  private circumstances(mixesByZone: MixesByZone, limits: LimitsByPlayer): Circumstances | null {
    const user = this.account.current();
    return (
      user && {
        user,
        tables: this.config.volumeTables,
        mixesByZone,
        expectedOf: (player) => this.expectedOf(player),
        mixTermsOf: (player) => this.mixEnds.termsOf(player),
        limits,
        nowMs: this.clock.now(),
      }
    );
  }

  private expectedOf(player: Player): Player {
    const told = this.commands.accepted('volume', player);
    return {
      ...this.commands.expected(player),
      muted: this.mutes.mayBeMuted(player),
      // Whoever silenced it has the last word, so no undo or range turns it up.
      ...(told && isSilencedSince(player, told) && { volume: 0 }),
    };
  }
}
