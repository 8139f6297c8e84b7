import { distinctUntilChanged, filter, map, pairwise, startWith } from 'rxjs';
import { missedRoomsOf } from '../../domain/board/bulk-report';
import { supersededIn } from '../../domain/board/bulk-retry';
import { afterMoveOf, statusBy, statusWithoutList } from '../../domain/board/bulk-review';
import { isFullSuccess, isSettled, type BulkItem, type BulkRun } from '../../domain/board/bulk-run';
import { sentSummaryOf, summaryOf } from '../../domain/board/bulk-summary';
import type { Command } from '../../domain/playback/command';
import { pendingKey } from '../../domain/playback/pending-command';
import { playerKey, type PlayerRef } from '../../domain/players/player';
import type { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import type { Clock } from '../../ports/clock';
import type { Commands } from '../playback/commands';
import type { Fleet, FleetState } from '../players/fleet';
import type { Scope } from '../shared/scope';
import type { Toasts } from '../shared/toasts';
import type { BulkSender } from './bulk-sender';
import type { ChangeLog } from './change-log';

/** Follows every change until the list has said what became of it, and then sums it up. */
export class BulkFollower {
  /** By `pendingKey` and time: commands that a later one, or somebody else, has replaced. */
  private readonly replaced = new Set<string>();

  constructor(
    private readonly log: ChangeLog,
    private readonly sender: BulkSender,
    commands: Commands,
    fleet: Fleet,
    private readonly toasts: Toasts,
    private readonly config: Config,
    private readonly clock: Clock,
    scope: Scope,
  ) {
    scope.run(commands.outcomes$, (outcomes) => {
      for (const { pending, result } of outcomes) {
        const isReplaced = pending.inBulk && (result === 'replaced' || result === 'overtaken');
        if (isReplaced)
          this.replaced.add(commandKey(pending.command, pending.player, pending.issuedAtMs));
      }
      if (outcomes.some(({ pending, result }) => pending.inBulk && result === 'timed-out'))
        fleet.reloadIfOld();
    });
    const looks$ = fleet.state$.pipe(
      filter(({ isLoading }) => !isLoading),
      distinctUntilChanged((a, b) => a.players === b.players && a.failure === b.failure),
    );
    scope.run(looks$, (state) => this.review(state));

    const open$ = log.runs$.pipe(
      map((runs) => runs.filter((run) => !isSettled(run) || run.isSending)),
    );
    scope.run(open$.pipe(startWith([]), pairwise()), ([before, now]) => {
      const phases = (runs: BulkRun[]) =>
        runs.map(({ id, isSending }) => `${id} ${isSending}`).join();
      if (phases(before) === phases(now)) return;
      if (now.length) fleet.lookCloselyWhile(() => !log.runs$.value.every(isSettled));
      before
        .filter(({ id }) => !now.some((run) => run.id === id))
        .forEach(({ id }) => this.sumUp(id));
    });
    log.foundInterrupted.forEach((run) => this.offerTheRest(run));
  }

  private review({ players, failure, loadedAtMs }: FleetState): void {
    this.sender.flush();
    const byKey = new Map(players?.map((player) => [playerKey(player), player]));
    const [runs, tables] = [this.log.runs$.value, this.config.volumeTables];
    for (const run of runs) {
      // Another tab's run is that tab's to write.
      if (run.isSending && !this.sender.isSending(run.id)) continue;
      // Seldom asked, and it goes through every later change.
      let superseded: ReturnType<typeof supersededIn> | undefined;
      const isSuperseded = (item: BulkItem) => (superseded ??= supersededIn(run, runs))(item);
      const items = run.items.map((old): BulkItem => {
        const now = byKey.get(playerKey(old.player));
        const item = now && !failure ? afterMoveOf(now, old, tables, isSuperseded) : old;
        const status = this.isReplaced(item)
          ? 'replaced'
          : failure
            ? statusWithoutList(item, this.clock.now())
            : statusBy(now, item, run, now?.receivedAtMs ?? loadedAtMs, tables);
        return status === item.status ? item : { ...item, status };
      });
      if (items.some((item, index) => item !== run.items[index])) this.log.put({ ...run, items });
    }
    this.replaced.clear();
  }

  private isReplaced({ status, command, player, sentAtMs }: BulkItem): boolean {
    return (
      status === 'accepted' && !!command && this.replaced.has(commandKey(command, player, sentAtMs))
    );
  }

  private sumUp(id: string): void {
    const run = this.log.find(id);
    if (run)
      this.toasts.show(summaryOf(run), isFullSuccess(run) ? 'success' : 'info', missedRoomsOf(run));
  }

  private offerTheRest(run: BulkRun): void {
    const action = { label: 'See the change', to: `${pathTo('board')}?change=${run.id}` };
    this.toasts.keep({
      message: `“${run.title}” was interrupted. It was ${sentSummaryOf(run)}`,
      tone: 'info',
      details: [],
      action,
    });
  }
}

const commandKey = ({ kind }: Command, player: PlayerRef, atMs?: number) =>
  `${pendingKey(kind, player)} ${atMs}`;
