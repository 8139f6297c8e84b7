import { Bookmark, Plus, Sparkles } from 'lucide-react';
import { useMemo, useState } from 'react';
import { tap } from 'rxjs';
import { canUndo, isFailed, summaryOf, type BulkRun } from '../../domain/board/bulk-run';
import { mutedNote } from '../../domain/board/scene';
import { isSteerable } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { grouped } from '../../domain/shared/text';
import { Bulk } from '../../services/board/bulk';
import { SavedItems } from '../../services/board/saved-items';
import { Ticker } from '../../services/shared/ticker';
import { planningText } from '../board/bulk-results';
import { ChangeDialog } from '../board/change-dialog';
import { SavedButton } from '../board/saved-dialog';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { dotted } from '../kit/list/tiles';
import { ClippedText } from '../kit/media/clipped-text';
import styles from './rooms.module.css';
import { SaveScene } from './save-scene';
import { ScenesLater } from './scenes-later';

/** A scene that was applied longer ago than this is no longer offered for undoing here. */
const RECENT_MS = 12 * 3_600_000;

export function SceneBar({ locationId, rooms }: { locationId: string; rooms: Room[] }) {
  const bulk = useService(Bulk);
  const scenes = useStream(useService(SavedItems).all$).flatMap((item) =>
    item.kind === 'scene' && item.locationId === locationId ? item : [],
  );
  const planning = useStream(bulk.planning$);
  const isBusy =
    useStream(bulk.runs$, (runs) => runs.some(({ isSending }) => isSending)) || planning !== null;
  const run = useLastRun(locationId);
  const [dialog, setDialog] = useState<'save' | 'report' | null>(null);

  const status = planning
    ? planningText(planning)
    : run
      ? outcomeText(run, rooms)
      : isBusy
        ? 'Another change is being sent.'
        : '';

  return (
    <section aria-label="Scenes">
      <div className={styles.sceneButtons}>
        {scenes.map((scene) => (
          <Button
            key={scene.name}
            icon={Sparkles}
            className={styles.scene}
            aria-disabled={isBusy}
            onClick={() => bulk.applyScene(scene)}
          >
            <ClippedText text={scene.name} />
          </Button>
        ))}
        <div className={styles.sceneTools}>
          <Button
            variant="quiet"
            icon={Plus}
            aria-haspopup="dialog"
            disabled={!rooms.some(({ player }) => isSteerable(player))}
            onClick={() => setDialog('save')}
          >
            Save scene
          </Button>
          <SavedButton
            variant="quiet"
            icon={Bookmark}
            aria-label="Groups and scenes"
            title="Groups and scenes"
          >
            <ScenesLater scenes={scenes} rooms={rooms} />
          </SavedButton>
        </div>
      </div>
      <div className={status && styles.outcome}>
        <p role="status" dir="auto">
          {status}
        </p>
        {run && (
          <>
            <Button
              variant="link"
              aria-disabled={isBusy || !canUndo(run)}
              onClick={() => bulk.undo(run.id)}
            >
              Undo
            </Button>
            <Button variant="link" aria-haspopup="dialog" onClick={() => setDialog('report')}>
              Report
            </Button>
          </>
        )}
      </div>
      {dialog === 'save' && (
        <SaveScene locationId={locationId} rooms={rooms} onClose={() => setDialog(null)} />
      )}
      {dialog === 'report' && <ChangeDialog runId={run?.id} onClose={() => setDialog(null)} />}
    </section>
  );
}

function outcomeText(run: BulkRun, rooms: Room[]): string {
  const failed = run.items.filter(isFailed).length;
  return dotted(
    summaryOf(run),
    failed ? `${grouped(failed)} failed` : '',
    run.isUndone ? 'Undone' : '',
    ...mutedNote(rooms.map(({ player }) => player)),
  );
}

/** This location's last scene, or the undo of it. */
function useLastRun(locationId: string): BulkRun | undefined {
  const bulk = useService(Bulk);
  const ticker = useService(Ticker);
  const [id, setId] = useState(
    () =>
      bulk.runs$.value.find(
        ({ action, startedAtMs }) =>
          action?.kind === 'scene' &&
          action.locationId === locationId &&
          ticker.now() - startedAtMs < RECENT_MS,
      )?.id,
  );
  useRunning(useMemo(() => bulk.started$.pipe(tap(setId)), [bulk]));
  return useStream(bulk.runs$, (runs) => runs.find((run) => run.id === id));
}
