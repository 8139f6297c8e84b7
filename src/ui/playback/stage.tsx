import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { playerKey, type Player } from '../../domain/players/player';
import { Skipping } from '../../services/playback/skipping';
import { IconButton } from '../kit/controls/button';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { Cover } from '../kit/media/cover';
import { Glow } from '../kit/media/glow';
import { SkipStatus } from './skip-status';
import styles from './stage.module.css';

/** A longer title is set smaller, so that its two lines leave the controls in view. */
const LONG_TITLE = 20;

interface Props {
  player: Player;
  isSwitching?: boolean;
}

export const useSkipPhase = (player: Player) =>
  useStream(useService(Skipping).phases$, (phases) => phases.get(playerKey(player)));

/** The current track, above whichever controls its viewer has. */
export function Stage({ player, isSwitching, children }: Props & { children: ReactNode }) {
  const skipPhase = useSkipPhase(player);
  const { track } = player;

  return (
    <div className={styles.stage} data-stage data-long={(track?.title.length ?? 0) > LONG_TITLE}>
      <Glow src={track?.cover} />
      <div className={styles.art}>
        <Cover
          src={track?.cover}
          alt={`Cover of ${track?.album || track?.title}`}
          className={styles.cover}
        />
        <SkipStatus phase={skipPhase} className={styles.overlay} />
      </div>
      <div className={styles.details}>
        <div className={styles.titles}>
          <h2>
            <ClippedText
              text={track?.title ?? (isSwitching ? 'Loading…' : 'Nothing is playing')}
              wraps
            />
          </h2>
          <ClippedText text={track?.artist ?? ''} className={styles.artist} />
          <ClippedText
            text={[track?.album, track?.label].filter(Boolean).join(' · ')}
            className={styles.album}
          />
        </div>
        {ownText(children)}
      </div>
    </div>
  );
}

export function SkipButton({ player, isSwitching }: Props) {
  const skipping = useService(Skipping);
  const skipPhase = useSkipPhase(player);
  return (
    player.canSkip && (
      <IconButton
        icon={SkipForward}
        label="Skip"
        data-shortcut="n"
        variant="primary"
        aria-disabled={Boolean(skipPhase)}
        disabled={isSwitching}
        onClick={() => skipping.skip()}
      />
    )
  );
}
