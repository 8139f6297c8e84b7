import { useCallback, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { tap } from 'rxjs';
import { causeOf } from '../../domain/failure';
import { commentProblem, hasNote, NO_OPINION, reasonsFor, type Note } from '../../domain/opinion';
import { valueOf } from '../../domain/remote';
import { subjectKey, type VoteSubject } from '../../domain/vote-subject';
import { Comments } from '../../services/comments';
import { Drafts } from '../../services/drafts';
import { Opinions } from '../../services/opinions';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { Choice, ChoiceGroup, TextArea } from '../kit/field';
import { Form, Muted, Row } from '../kit/layout';
import { FailureNotice, Notice } from '../kit/notice';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { useStream } from '../kit/use-stream';
import { useReloadHold } from '../kit/use-unsaved-input';
import { SavedComment } from './saved-comment';
import { TrackLine } from './track-line';
import { ListingNotice } from '../kit/listing-notice';

const DRAFT = 'comment';

/** Lives in the shell, so that a new track cannot take the dialog away. */
export function CommentDialogHost() {
  const comments = useService(Comments);
  const subject = useStream(comments.subject$);
  const { pathname } = useLocation();
  useEffect(() => () => comments.close(), [comments, pathname]);
  return (
    <>
      {subject && <CommentDialog key={subjectKey(subject)} subject={subject} />}
      <SavedComment />
    </>
  );
}

/** What has been typed for this track. It is kept if the dialog closes or the session expires. */
function useTypedNote(key: string) {
  const drafts = useService(Drafts);
  const [typed, setTyped] = useState<Note | null>(() => {
    const draft = drafts.read(DRAFT, { key: '', reasonId: '', comment: '' });
    return draft?.key === key ? { reasonId: draft.reasonId || null, comment: draft.comment } : null;
  });
  function type(note: Note) {
    setTyped(note);
    drafts.save(DRAFT, { key, reasonId: note.reasonId ?? '', comment: note.comment });
  }
  return { typed, type, discard: () => drafts.discard(DRAFT) };
}

function CommentDialog({ subject }: { subject: VoteSubject }) {
  const comments = useService(Comments);
  const key = subjectKey(subject);
  const opinion = useStream(useService(Opinions).shown$).get(key) ?? NO_OPINION;
  const [allReasons, retry] = useLoad(useCallback(() => comments.reasons(), [comments]));
  const { typed, type, discard } = useTypedNote(key);
  const [problem, setProblem] = useState<string | null>(null);
  const saving = useAction();
  const deleting = useAction();
  const isBusy = saving.isBusy || deleting.isBusy;
  useReloadHold(typed !== null);

  const known = valueOf(allReasons);
  const reasons = known ? reasonsFor(opinion.vote, known) : [];
  const { comment, reasonId } = typed ?? opinion;
  // A reason that was given for the opposite vote no longer applies.
  const note = { comment, reasonId: reasons.some(({ id }) => id === reasonId) ? reasonId : null };

  function submit() {
    const found = commentProblem(note);
    setProblem(found);
    if (!found) saving.run(() => comments.save(subject, note).pipe(tap(discard)));
  }

  return (
    <Dialog title="Comment on this track" onClose={() => isBusy || comments.close()}>
      <TrackLine track={subject.track} />
      <Form onSubmit={submit}>
        <FailureNotice title="Your comment was not saved" failure={saving.failure} />
        <FailureNotice title="Your comment was not deleted" failure={deleting.failure} />
        {!opinion.vote && <Muted>Love or leave the track first to choose a reason.</Muted>}
        {opinion.vote && allReasons.status === 'loading' && (
          <Muted role="status">Loading reasons…</Muted>
        )}
        {opinion.vote && allReasons.status === 'failed' && (
          <Notice tone="warning" title="The reasons could not be loaded">
            <p>{causeOf(allReasons.failure)} You can still write a comment.</p>
            <Button variant="link" onClick={retry}>
              Try again
            </Button>
          </Notice>
        )}
        {known && opinion.vote && <ListingNotice of={known[opinion.vote]} noun="reason" />}
        {reasons.length > 0 && (
          <ChoiceGroup legend={opinion.vote === 'love' ? 'Why do you love it?' : 'Why leave it?'}>
            {reasons.map(({ id, name }) => (
              <Choice
                key={id}
                type="radio"
                name="reason"
                label={name}
                checked={note.reasonId === id}
                onChange={() => type({ comment, reasonId: id })}
              />
            ))}
          </ChoiceGroup>
        )}
        <TextArea
          label="Comment"
          rows={3}
          value={comment}
          error={problem}
          onChange={({ target }) => type({ reasonId, comment: target.value })}
        />
        <Row>
          <Button type="submit" variant="primary" isBusy={saving.isBusy} disabled={isBusy}>
            Submit
          </Button>
          {(hasNote(opinion) || deleting.isBusy) && (
            <Button
              variant="link"
              isBusy={deleting.isBusy}
              disabled={isBusy}
              onClick={() => deleting.run(() => comments.delete(subject).pipe(tap(discard)))}
            >
              Delete
            </Button>
          )}
        </Row>
      </Form>
    </Dialog>
  );
}
