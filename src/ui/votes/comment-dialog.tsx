import { useCallback, useDeferredValue } from 'react';
import { useLocation } from 'react-router-dom';
import { map, NEVER, tap } from 'rxjs';
import { NO_OPINION } from '../../domain/players/track';
import { explainWrite } from '../../domain/shared/explanation';
import { causeOf } from '../../domain/shared/failure';
import { valueOf } from '../../domain/shared/remote';
import { hasNote, noteFields, noteRules, reasonsFor } from '../../domain/votes/opinion';
import { subjectKey, type VoteSubject } from '../../domain/votes/vote-subject';
import { Comments } from '../../services/votes/comments';
import { Opinions } from '../../services/votes/opinions';
import { Button } from '../kit/controls/button';
import { Choice, ChoiceGroup, TextArea } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { RecordOutcome } from '../kit/form/record-outcome';
import { useRecordForm } from '../kit/form/use-record-form';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import { Loaded } from '../kit/states/loaded';
import { FailureNotice, Notice } from '../kit/states/notice';
import { TrackLine } from './track-line';

export default function CommentDialog({ subject }: { subject: VoteSubject }) {
  const [comments, opinions] = [useService(Comments), useService(Opinions)];
  const key = subjectKey(subject);
  const { pathname } = useLocation();
  const opinion = useStream(opinions.shown$).get(key) ?? NO_OPINION;
  const reread = useCallback(
    () => opinions.readNote(subject).pipe(map(noteFields)),
    [opinions, subject],
  );
  // On a slow phone, sending two requests takes as long as drawing the dialog, which goes first.
  const isDrawn = useDeferredValue(true, false);
  const isReading =
    useLoad(useCallback(() => (isDrawn ? reread() : NEVER), [isDrawn, reread])).remote.status ===
    'loading';
  const { remote: allReasons, onRetry: retry } = useLoad(
    useCallback(() => (isDrawn ? comments.reasons() : NEVER), [isDrawn, comments]),
  );
  const known = valueOf(allReasons);
  // Asked anew each time, since the read before a save may find that the vote has changed.
  const reasonsNow = () => (known ? reasonsFor(opinions.of(subject).vote, known) : []);
  const reasons = reasonsNow();
  const form = useRecordForm({
    name: `comment.${key}`,
    initial: noteFields(opinion),
    rules: (values) => noteRules(values, reasonsNow()),
    kept: ['reasonId', 'comment'],
    reread,
    send: ({ reasonId, comment }) =>
      comments.save(subject, { reasonId: reasonId || null, comment }),
    about: () => subject.track.title,
    explain: explainWrite('Your comment was not saved'),
    reopen: () => comments.open(subject, pathname),
    asksBeforeLeaving: false,
  });
  const deleting = useAction('Your comment was not deleted');
  const remove = () => comments.delete(subject).pipe(tap(form.discard));

  return (
    <Dialog
      title="Comment on this track"
      onClose={() => form.isBusy || deleting.isBusy || comments.close()}
    >
      <TrackLine track={subject.track} />
      <FormView form={form} isLocked={isReading || deleting.isBusy}>
        <DraftNotice form={form} />
        {!isReading && <RecordOutcome form={form} />}
        <FailureNotice title="Your comment was not deleted" failure={deleting.failure} />
        {!opinion.vote && <Muted>Love or leave the track first to choose a reason.</Muted>}
        {opinion.vote === 'leave' && (
          <Muted>
            Leaving a track asks for less of it. It is a request, not a ban, so you may still hear
            it.
          </Muted>
        )}
        {opinion.vote && (
          <Loaded
            remote={allReasons}
            loading={<Muted role="status">Loading reasons…</Muted>}
            failed={(failure) => (
              <Notice tone="warning" title="The reasons could not be loaded">
                <p>{`${causeOf(failure)} You can still write a comment.`}</p>
                <Button variant="link" onClick={retry}>
                  Try again
                </Button>
              </Notice>
            )}
          >
            {(all) => opinion.vote && <ListingNotice of={all[opinion.vote]} noun="reason" />}
          </Loaded>
        )}
        {reasons.length > 0 && (
          <ChoiceGroup legend={opinion.vote === 'love' ? 'Why do you love it?' : 'Why leave it?'}>
            {reasons.map(({ id, name }) => (
              <Choice
                key={id}
                type="radio"
                name="reason"
                label={name}
                checked={form.values.reasonId === id}
                onChange={() => form.change({ reasonId: id })}
              />
            ))}
          </ChoiceGroup>
        )}
        <TextArea
          {...form.field('comment')}
          rows={3}
          placeholder={isReading ? 'Loading…' : undefined}
        />
        <Row>
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            Submit
          </Button>
          {(hasNote(opinion) || deleting.isBusy) && (
            <Button variant="link" isBusy={deleting.isBusy} onClick={() => deleting.run(remove)}>
              Delete
            </Button>
          )}
        </Row>
      </FormView>
    </Dialog>
  );
}
