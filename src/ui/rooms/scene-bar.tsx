import { Bookmark, Plus, Sparkles } from 'lucide-react';
import { useState } from 'react';
import { mutedNote } from '../../domain/board/scene';
import { isSteerable } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { Bulk } from '../../services/board/bulk';
import { SavedItems } from '../../services/board/saved-items';
import { LastChange } from '../board/last-change';
import { SavedButton } from '../board/saved-dialog';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import styles from './rooms.module.css';
import { SaveScene } from './save-scene';
import { ScenesLater } from './scenes-later';

export function SceneBar({ locationId, rooms }: { locationId: string; rooms: Room[] }) {
  const bulk = useService(Bulk);
  const scenes = useStream(useService(SavedItems).all$).flatMap((item) =>
    item.kind === 'scene' && item.locationId === locationId ? item : [],
  );
  const planning = useStream(bulk.planning$);
  const isBusy =
    useStream(bulk.runs$, (runs) => runs.some(({ isSending }) => isSending)) || planning !== null;
  const [isSaving, setIsSaving] = useState(false);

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
            onClick={() => setIsSaving(true)}
          >
            Save scene
          </Button>
          <SavedButton
            variant="quiet"
            icon={Bookmark}
            aria-label="Groups and scenes"
            label="Scenes"
          >
            <ScenesLater scenes={scenes} rooms={rooms} />
          </SavedButton>
        </div>
      </div>
      <LastChange
        isOwn={(action) => action?.kind === 'scene' && action.locationId === locationId}
        notes={mutedNote(rooms.map(({ player }) => player))}
      />
      {isSaving && (
        <SaveScene locationId={locationId} rooms={rooms} onClose={() => setIsSaving(false)} />
      )}
    </section>
  );
}
