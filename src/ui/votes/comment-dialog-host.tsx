import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { fromEvent, merge, take } from 'rxjs';
import { subjectKey } from '../../domain/votes/vote-subject';
import { Comments } from '../../services/votes/comments';
import { useService, useServices } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { SavedComment } from './saved-comment';

const CommentDialog = lazyView(() => import('./comment-dialog'), null);

const FIRST_STIRS = ['pointermove', 'pointerdown', 'keydown'];

/** Lives in the shell, so that a new track cannot take the dialog away. */
export function CommentDialogHost() {
  const comments = useService(Comments);
  const subject = useStream(comments.subject$);
  const { pathname } = useLocation();
  useEffect(() => comments.closeUnlessAt(pathname), [comments, pathname]);
  // The form code is no part of the first screen, and is here by the time a hand reaches the button.
  const services = useServices();
  useEffect(() => {
    const stir$ = merge(...FIRST_STIRS.map((type) => fromEvent(window, type))).pipe(take(1));
    const subscription = stir$.subscribe(() => void CommentDialog.preload(services, () => false));
    return () => subscription.unsubscribe();
  }, [services]);
  return (
    <>
      {subject && <CommentDialog key={subjectKey(subject)} subject={subject} />}
      <SavedComment />
    </>
  );
}
