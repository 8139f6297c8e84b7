import { CircleCheck } from 'lucide-react';
import { Comments } from '../../services/votes/comments';
import { openDialogs$ } from '../kit/dialog/open-dialogs';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from './votes.module.css';

/** The comment that was just saved. It floats, so that it shows wherever its track has gone. */
export function SavedComment() {
  const saved = useStream(useService(Comments).justSaved$);
  // Behind a dialog it would only show dimmed.
  const isCovered = useStream(openDialogs$, (open) => open.length > 0);
  return (
    <div aria-live="polite">
      {saved && !isCovered && (
        <aside aria-label="Saved comment" className={styles.saved} data-stage>
          <CircleCheck />
          <div>
            <p>
              Comment saved on <bdi>{saved.trackTitle}</bdi>
            </p>
            <p dir="auto">{saved.text}</p>
          </div>
        </aside>
      )}
    </div>
  );
}
