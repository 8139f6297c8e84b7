import { useRef, type ComponentProps } from 'react';
import type { Player } from '../../domain/players/player';
import { heardOn, mayVoteOn } from '../../domain/votes/vote-subject';
import { Skipping } from '../../services/playback/skipping';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';

/** Leaves the track and skips it, and then offers the reasons. */
export function NotThisSong({
  player,
  ...rest
}: { player: Player } & ComponentProps<typeof Button>) {
  const [skipping, opinions, comments] = [
    useService(Skipping),
    useService(Opinions),
    useService(Comments),
  ];
  const button = useRef<HTMLButtonElement>(null);
  const { track } = player;
  if (!track || !player.canSkip || !mayVoteOn(player, track)) return null;

  const subject = heardOn(player, track);
  // The user may have gone to another page by then.
  const offerReasons = () => button.current && comments.open(subject);
  const leave = () =>
    opinions.of(subject).vote === 'leave'
      ? offerReasons()
      : opinions.vote(subject, 'leave', offerReasons);

  return (
    <Button
      ref={button}
      variant="quiet"
      title="Skips it, and asks to hear less of it"
      {...rest}
      onClick={() => skipping.skip(leave)}
    >
      Not this song
    </Button>
  );
}
