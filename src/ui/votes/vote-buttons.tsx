import { Heart, MessageSquare, ThumbsDown } from 'lucide-react';
import { NO_OPINION } from '../../domain/players/track';
import { hasNote } from '../../domain/votes/opinion';
import { subjectKey, type VoteSubject } from '../../domain/votes/vote-subject';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import { IconButton } from '../kit/controls/button';
import { classNames } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './votes.module.css';

interface Props {
  subject: VoteSubject;
  /** Puts the track's title after each button's name. */
  inList?: boolean;
  className?: string;
}

export function VoteButtons({ subject, inList, className }: Props) {
  const opinions = useService(Opinions);
  const comments = useService(Comments);
  const opinion = useStream(opinions.shown$).get(subjectKey(subject)) ?? NO_OPINION;
  const named = (name: string) => (inList ? `${name} ${subject.track.title}` : name);
  return (
    <div className={classNames(styles.buttons, className)}>
      <IconButton
        icon={Heart}
        label={named('Love')}
        aria-pressed={opinion.vote === 'love'}
        onClick={() => opinions.press(subject, 'love')}
      />
      <IconButton
        icon={ThumbsDown}
        label={named('Leave')}
        title="Leave: ask to hear less of this track"
        aria-pressed={opinion.vote === 'leave'}
        onClick={() => opinions.press(subject, 'leave')}
      />
      <IconButton
        icon={MessageSquare}
        label={named('Comment')}
        aria-haspopup="dialog"
        data-filled={hasNote(opinion)}
        onClick={() => comments.open(subject)}
      />
    </div>
  );
}
