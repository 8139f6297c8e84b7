import { ListMusic } from 'lucide-react';
import { useEffect, type PropsWithChildren } from 'react';
import { mixLabel } from '../../domain/playback/mix';
import type { Player } from '../../domain/players/player';
import { timeLabel } from '../../domain/shared/duration';
import { MixEnds } from '../../services/playback/mix-ends';
import { MixSwitch } from '../../services/playback/mix-switch';
import { Button } from '../kit/controls/button';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { usePreload } from '../kit/hooks/use-preload';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { lazyView } from '../kit/states/lazy-view';
import styles from './controls.module.css';
import type { MixDialogProps } from './mix-dialog';

const MixDialog = lazyView(() => import('./mix-dialog'), null);

interface Props {
  player: Player;
  isSwitching?: boolean;
}

/** With the end of a mix that this browser started. */
export function MixLine(props: Props) {
  const endsAtMs = useService(MixEnds).of(props.player);
  return (
    <BareMixLine {...props}>
      {endsAtMs !== null && (
        <small>{`Ends about ${timeLabel(endsAtMs, props.player.receivedAtMs)}`}</small>
      )}
    </BareMixLine>
  );
}

export function BareMixLine({ player, isSwitching, children }: PropsWithChildren<Props>) {
  const mixSwitch = useService(MixSwitch);
  return (
    <div className={styles.mix}>
      <ListMusic />
      <div>
        <ClippedText text={mixLabel(player)} />
        {ownText(children)}
      </div>
      <Button aria-haspopup="dialog" disabled={isSwitching} onClick={() => mixSwitch.open()}>
        Change mix
      </Button>
    </div>
  );
}

export function MixDialogHost(props: MixDialogProps) {
  const mixSwitch = useService(MixSwitch);
  usePreload(MixDialog);
  useEffect(() => () => mixSwitch.close(), [mixSwitch]);
  return useStream(mixSwitch.dialog$, Boolean) && <MixDialog {...props} />;
}
