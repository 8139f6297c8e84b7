import { Minus, Plus, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { LOWEST_STEP, nearestStep } from '../../domain/playback/volume';
import { heldTo } from '../../domain/playback/volume-limit';
import { Volume } from '../../services/playback/volume';
import { IconButton } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useRunning } from '../kit/hooks/use-running';
import { useStream } from '../kit/hooks/use-stream';
import { Slider } from '../kit/media/slider';
import styles from './controls.module.css';

interface Props {
  /** A key could not say which of several rooms it means, so only now playing has shortcuts. */
  hasShortcuts?: true;
  hasMute?: boolean;
  hasSlider?: boolean;
}

export function VolumeControl({ hasShortcuts, hasMute = true, hasSlider = true }: Props) {
  const volume = useService(Volume);
  const state = useStream(volume.state$);
  const hintId = useId();
  useRunning(volume.watched$);

  // A control loses the focus when it is disabled; a keyboard user gets it back afterwards.
  const lastFocused = useRef<HTMLElement | null>(null);
  const isPending = state?.isPending;
  useEffect(() => {
    if (isPending || document.activeElement !== document.body) return;
    lastFocused.current?.focus({ preventScroll: true });
  }, [isPending]);
  // Someone who has gone elsewhere must not find their keys moving this volume.
  useEffect(() => {
    const forget = () => (lastFocused.current = null);
    const moves = ['pointerdown', 'focusin'];
    moves.forEach((type) => addEventListener(type, forget, true));
    return () => moves.forEach((type) => removeEventListener(type, forget, true));
  }, []);

  if (!state) return null;
  const { steps, step, percent, muted, mayBeMuted, isMuteSending, limit } = state;
  const allowed = limit
    ? [0, 100].map((end) => nearestStep(steps, heldTo(limit, steps, end)))
    : undefined;
  const reason = (step <= (allowed?.[0] ?? 0) && limit?.reasonAtLowest) || limit?.reason;
  return (
    <div
      className={styles.volume}
      data-only={hasMute ? (hasSlider || muted ? undefined : 'mute') : 'slider'}
      onFocus={({ target }) => (lastFocused.current = target)}
    >
      {hasMute && (
        <IconButton
          icon={mayBeMuted ? VolumeX : Volume2}
          label={mayBeMuted ? 'Unmute' : 'Mute'}
          data-shortcut={hasShortcuts && 'm'}
          aria-disabled={isMuteSending}
          onClick={() => volume.toggleMute()}
        />
      )}
      {muted ? (
        <p className={styles.muted}>This player is muted</p>
      ) : (
        hasSlider && (
          <>
            <IconButton
              icon={Minus}
              label="Volume down"
              data-shortcut={hasShortcuts && '-'}
              disabled={isPending}
              onClick={() => volume.moveBy(-1)}
            />
            <Slider
              label="Volume"
              min={LOWEST_STEP}
              max={steps.length - 1}
              value={step}
              allowed={allowed}
              aria-valuetext={`${percent}%`}
              aria-describedby={hintId}
              disabled={isPending}
              onChange={(to) => volume.moveTo(to)}
              onHold={(isHeld) => volume.hold(isHeld)}
            />
            <IconButton
              icon={Plus}
              label="Volume up"
              data-shortcut={hasShortcuts && '+='}
              disabled={isPending}
              onClick={() => volume.moveBy(1)}
            />
            <span className={styles.percent} aria-hidden>{`${percent}%`}</span>
          </>
        )
      )}
      <p id={hintId} role="status" className={styles.hint}>
        {isPending || isMuteSending
          ? 'Player is processing volume command'
          : !muted &&
            (mayBeMuted ? 'Mute was sent. The player has not confirmed it.' : hasSlider && reason)}
      </p>
    </div>
  );
}
