import { BehaviorSubject, finalize, map, Subject, takeUntil, type Observable } from 'rxjs';
import type { BulkAction, MixesByZone } from '../../domain/board/bulk-plan';
import { heldRoomsOf } from '../../domain/board/bulk-report';
import { afterRetry, itemsToSendAgain } from '../../domain/board/bulk-retry';
import {
  itemKey,
  type Again,
  type BulkItem,
  type BulkRun,
  type Pause,
} from '../../domain/board/bulk-run';
import { retryRulesFor, rulesFor, UNDO_RULES, type PlanRules } from '../../domain/board/plan-rules';
import { mutedNote, type Scene } from '../../domain/board/scene';
import { sceneItems } from '../../domain/board/scene-plan';
import { itemsToUndo, undoTitleOf } from '../../domain/board/undo-progress';
import type { Player } from '../../domain/players/player';
import type { Clock } from '../../ports/clock';
import type { Page } from '../../ports/page';
import type { SignOutGuard } from '../account/sign-out-guard';
import type { Releases } from '../releases/releases';
import type { Scope } from '../shared/scope';
import { settled, type Stream } from '../shared/stream';
import type { Toasts } from '../shared/toasts';
import type { BulkPlanner, Planned } from './bulk-planner';
import type { BulkSender } from './bulk-sender';
import type { ChangeLog } from './change-log';
import type { SendingLease } from './sending-lease';

/** Changes to many players: planned from a fresh list, sent at a pace, and kept as records. */
export class Bulk {
  readonly runs$: Stream<BulkRun[]>;
  /** The newest. */
  readonly run$: Stream<BulkRun | null>;
  private readonly planning = new BehaviorSubject<{ pause: Pause | null } | null>(null);
  /** Set while the list is read for a change that is about to be sent. */
  readonly planning$: Stream<{ pause: Pause | null } | null> = this.planning;
  private readonly started = new Subject<string>();
  /** The id of each run that this tab starts. */
  readonly started$: Observable<string> = this.started;
  private readonly cancelled = new Subject<void>();
  private planCount = 0;

  constructor(
    private readonly log: ChangeLog,
    private readonly planner: BulkPlanner,
    private readonly sender: BulkSender,
    private readonly lease: SendingLease,
    private readonly guard: SignOutGuard,
    private readonly releases: Releases,
    private readonly toasts: Toasts,
    private readonly clock: Clock,
    page: Page,
    private readonly scope: Scope,
  ) {
    this.runs$ = log.runs$;
    this.run$ = scope.stream(log.runs$.pipe(map(([newest = null]) => newest)), null);
    const saveAll = () => {
      sender.flush();
      log.save();
    };
    scope.run(page.leaving$, saveAll);
    scope.onEnd(saveAll);
  }

  /** `known` holds the mixes that the preview has read already. */
  apply(title: string, action: BulkAction, targets: Player[], known?: MixesByZone): void {
    const items = targets.map((player) => this.planner.itemFor({ player, reason: 'gone' }));
    this.afterPlanning(
      () => items,
      { ...rulesFor(action), known },
      (planned) => this.begin({ title, action, isUndo: false }, planned),
    );
  }

  applyScene(scene: Scene): void {
    this.afterPlanning(
      () => sceneItems(scene),
      rulesFor(scene),
      (planned) => {
        const items = planned.map(({ item }) => item);
        if (items.some(({ reason }) => reason !== 'already-set' && reason !== 'at-limit'))
          return this.begin({ title: scene.name, action: scene, isUndo: false }, planned);
        // An empty record would take the place of the one that can be undone.
        const held = heldRoomsOf(items);
        this.toasts.show(`${scene.name}: nothing to change`, 'info', [
          ...(held.length ? held : ['Its rooms already have these settings, or are about to.']),
          ...mutedNote(planned.flatMap(({ player }) => player ?? [])),
        ]);
      },
    );
  }

  undo(id: string): void {
    const run = this.log.find(id);
    const itemsOf = () => this.pick(id, itemsToUndo);
    if (!run || !itemsOf().length) return;
    const head = { title: undoTitleOf(run), action: null, isUndo: true, undoOf: id };
    this.afterPlanning(
      itemsOf,
      UNDO_RULES,
      (planned) => planned.length && this.begin(head, planned),
    );
  }

  sendAgain(id: string, which: Again): void {
    const run = this.log.find(id);
    const itemsOf = () => this.pick(id, (now, runs) => itemsToSendAgain(now, which, runs));
    if (!run || !itemsOf().length) return;
    this.afterPlanning(itemsOf, retryRulesFor(run, this.runs$.value), (planned) => {
      const byKey = new Map(planned.map((one) => [itemKey(one.item), one]));
      const { items } = this.log.find(id) ?? run;
      this.send(
        run,
        items.map((item) => {
          const again = byKey.get(itemKey(item));
          return again ? { ...again, item: afterRetry(item, again.item) } : { item };
        }),
      );
    });
  }

  /** The returned function drops a change that was asked for since, unless it has begun. */
  watchPlanning(): () => void {
    const earlier = this.planCount;
    return () => {
      if (!this.planning.value || this.planCount === earlier) return;
      this.cancelled.next();
      this.toasts.show('Nothing was sent', 'info', [
        'The dialog was closed while the players were being checked.',
      ]);
    };
  }

  cancel(): void {
    this.cancelled.next();
    this.sender.cancel();
  }

  isSentHere(id: string): boolean {
    return this.sender.isSending(id);
  }

  private pick(id: string, itemsOf: (run: BulkRun, runs: BulkRun[]) => BulkItem[]): BulkItem[] {
    const run = this.log.find(id);
    return run ? itemsOf(run, this.runs$.value) : [];
  }

  private isFree(): boolean {
    if (!this.lease.isTaken()) return !this.lease.isOurs() && !this.planning.value;
    this.toasts.show('Another tab is sending a change', 'info', [
      'Try again once it has finished.',
    ]);
    return false;
  }

  private afterPlanning(
    itemsOf: () => BulkItem[],
    rules: PlanRules,
    then: (planned: Planned[]) => void,
  ): void {
    if (!this.isFree()) return;
    this.planCount++;
    this.planning.next({ pause: null });
    const plan$ = this.planner.afresh(itemsOf, rules, (pause) => this.planning.next({ pause }));
    this.scope.run(
      plan$.pipe(
        settled(),
        takeUntil(this.cancelled),
        finalize(() => this.planning.next(null)),
      ),
      (result) => {
        if (result.status === 'ready') then(result.value);
        else
          this.toasts.showFailure(
            'Nothing was sent, as the players could not be read',
            result.failure,
          );
      },
    );
  }

  private begin(
    head: Pick<BulkRun, 'title' | 'action' | 'isUndo' | 'undoOf'>,
    planned: Planned[],
  ): void {
    // Later than every other, so that the order holds even if the clock is set back.
    const startedAtMs = Math.max(this.clock.now(), (this.run$.value?.startedAtMs ?? 0) + 1);
    this.send(
      {
        ...head,
        id: startedAtMs.toString(36),
        startedAtMs,
        items: [],
        isSending: true,
        pause: null,
      },
      planned,
    );
  }

  private send(run: BulkRun, planned: Planned[]): void {
    const jobs = planned.flatMap(({ item: { status, command }, player }, index) =>
      status === 'queued' && player && command ? { index, player, command } : [],
    );
    // Without the lease, the sender stops at once and leaves its items as not sent.
    this.lease.hold();
    const releases = [
      this.releases.hold({ warns: true }),
      this.guard.object(
        `“${run.title}” is still being sent. Signing out stops it; you can send the rest when you are back.`,
      ),
      () => this.lease.release(),
    ];
    const sent$ = this.sender.send({ ...run, items: planned.map(({ item }) => item) }, jobs);
    this.scope.run(sent$.pipe(finalize(() => releases.forEach((release) => release()))));
    this.started.next(run.id);
  }
}
