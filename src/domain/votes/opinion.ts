import type { Note, Opinion, Vote } from '../players/track';
import type { FormRules } from '../shared/form';
import type { Listing } from '../shared/listing';
import { lengthProblem, LONG_TEXT_LIMIT } from '../shared/text';

export type VoteCall = Vote | 'neutral' | 'remove';

export interface VoteReason {
  id: string;
  name: string;
}

export type VoteReasons = Record<Vote, Listing<VoteReason>>;

export const hasNote = (note: Note): boolean => note.reasonId !== null || note.comment !== '';

/** Removing a vote takes its note with it, so it turns neutral unless it is known to have none. */
export const takeBackCall = (held: Opinion | undefined): VoteCall =>
  held && !hasNote(held) ? 'remove' : 'neutral';

export const reasonsFor = (vote: Vote | null, reasons: VoteReasons): VoteReason[] =>
  vote ? reasons[vote].rows : [];

export const noteFields = ({ reasonId, comment }: Note) => ({ reasonId: reasonId ?? '', comment });

type NoteFields = ReturnType<typeof noteFields>;

/** A reason alone will do, if it is one of `reasons`, which are those for the track's vote. */
export function noteRules({ reasonId }: NoteFields, reasons: VoteReason[]): FormRules<NoteFields> {
  const applying = (chosen: string) => (reasons.some(({ id }) => id === chosen) ? chosen : '');
  return {
    reasonId: {
      label: 'Reason',
      clean: applying,
      choices: reasons.map(({ id, name }) => [id, name]),
    },
    comment: {
      label: 'Comment',
      isRequired: !applying(reasonId),
      missing: 'Choose a reason or write a comment',
      limit: Infinity,
      check: (text) => lengthProblem('A comment', text, LONG_TEXT_LIMIT),
    },
  };
}
