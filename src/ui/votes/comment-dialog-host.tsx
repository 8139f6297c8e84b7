import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { subjectKey } from '../../domain/votes/vote-subject';
import { Comments } from '../../services/votes/comments';
import { useService } from '../kit/hooks/services';
import { usePreload } from '../kit/hooks/use-preload';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { SavedComment } from './saved-comment';

const CommentDialog = lazyView(() => import('./comment-dialog'), null);

/** Lives in the shell, so that a new track cannot take the dialog away. */
export function CommentDialogHost() {
  const comments = useService(Comments);
  const subject = useStream(comments.subject$);
  const { pathname } = useLocation();
  useEffect(() => comments.closeUnlessAt(pathname), [comments, pathname]);
  usePreload(CommentDialog);
  return (
    <>
      {subject && <CommentDialog key={subjectKey(subject)} subject={subject} />}
      <SavedComment />
    </>
  );
}
