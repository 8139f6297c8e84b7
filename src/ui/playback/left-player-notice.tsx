import { isBackOn } from '../../domain/players/left-player';
import type { Player } from '../../domain/players/player';
import { Selection } from '../../services/players/selection';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Notice } from '../kit/states/notice';

/** The controls never come to another player without this. */
export function LeftPlayerNotice({ instead }: { instead: Player }) {
  const selection = useService(Selection);
  const left = useStream(selection.left$);
  if (!left || isBackOn(left, instead)) return null;
  const title = {
    offline: `${left.title} is offline`,
    'not-in-account': `${left.title} is no longer in your account`,
    wall: `The wall display showed ${left.title}`,
  }[left.reason];
  return (
    <Notice tone="warning" title={title}>
      <p>
        These controls are now for <bdi>{instead.title}</bdi>.
      </p>
      <Button variant="link" onClick={() => selection.dismissLeft()}>
        Dismiss
      </Button>
    </Notice>
  );
}
