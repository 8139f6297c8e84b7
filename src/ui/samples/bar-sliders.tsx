import { Volume1, Volume2, VolumeX } from 'lucide-react';
import { useRef, useState, type CSSProperties } from 'react';
import { TOP_LEVEL } from '../../domain/samples/playback';
import type { SampleTrack } from '../../domain/samples/sample';
import { durationText } from '../../domain/shared/duration';
import { SamplePlayer } from '../../services/samples/sample-player';
import { SampleVolume } from '../../services/samples/sample-volume';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Slider } from '../kit/media/slider';
import styles from './bar.module.css';

interface Drag {
  track: SampleTrack;
  fromS: number;
  toS: number;
}

/** A drag seeks once, on release; until then the music goes on and the thumb stays in hand. */
export function PositionSlider({ track }: { track: SampleTrack }) {
  const player = useService(SamplePlayer);
  const playedS = useStream(player.progress$, ({ positionS }) => Math.floor(positionS));
  const lengthS = useStream(player.progress$, ({ durationS }) => Math.floor(durationS ?? 0));
  const canSeek = useStream(player.progress$, ({ seekableToS }) => seekableToS > 0);
  const drag = useRef<Drag | null>(null);
  const [draggedS, setDraggedS] = useState<number | null>(null);
  const shownS = Math.min(draggedS ?? playedS, lengthS || Infinity);
  const [played, length] = [durationText(shownS), lengthS ? durationText(lengthS) : null];

  function hold(isHeld: boolean) {
    const ended = drag.current;
    drag.current = isHeld ? { track, fromS: playedS, toS: playedS } : null;
    setDraggedS(isHeld ? playedS : null);
    const isSameTrack = ended?.track === player.playback$.value?.queue.current;
    if (ended && isSameTrack && ended.toS !== ended.fromS) player.seek(ended.toS);
  }

  function move(toS: number) {
    if (!drag.current) return player.seek(toS);
    drag.current.toS = toS;
    setDraggedS(toS);
  }

  return (
    <div
      className={styles.position}
      style={{ '--played': lengthS && shownS / lengthS } as CSSProperties}
    >
      <span>{played}</span>
      <Slider
        label="Position"
        min={0}
        max={lengthS || 1}
        value={lengthS && shownS}
        aria-valuetext={length ? `${played} of ${length}` : played}
        disabled={!canSeek}
        onChange={move}
        onHold={hold}
      />
      <span>{length ?? '--:--'}</span>
    </div>
  );
}

export function VolumeSlider() {
  const volume = useService(SampleVolume);
  const level = useStream(volume.level$);
  if (level === null) return null;
  const Icon = level === 0 ? VolumeX : level < TOP_LEVEL / 2 ? Volume1 : Volume2;
  return (
    <div className={styles.volume}>
      <Icon />
      <Slider
        label="Sample volume"
        min={0}
        max={TOP_LEVEL}
        value={level}
        aria-valuetext={level ? `Level ${level} of ${TOP_LEVEL}` : 'Muted'}
        onChange={(to) => volume.set(to)}
      />
    </div>
  );
}
