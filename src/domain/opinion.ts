import type { Listing } from './listing';
import { lengthProblem } from './text';

const COMMENT_LIMIT = 2000;

export type Vote = 'love' | 'leave';
export type VoteCall = Vote | 'neutral' | 'remove';

export interface Note {
  reasonId: string | null;
  comment: string;
}

/** What a customer thinks of one track. */
export interface Opinion extends Note {
  vote: Vote | null;
}

export interface VoteReason {
  id: string;
  name: string;
}

export type VoteReasons = Record<Vote, Listing<VoteReason>>;

export const NO_OPINION: Opinion = { vote: null, reasonId: null, comment: '' };

export const hasNote = (note: Note): boolean => note.reasonId !== null || note.comment !== '';

/** Removing a vote takes its note with it, so a vote with a note turns neutral instead. */
export function pressVote(opinion: Opinion, pressed: Vote): { vote: Vote | null; call: VoteCall } {
  if (opinion.vote !== pressed) return { vote: pressed, call: pressed };
  return { vote: null, call: hasNote(opinion) ? 'neutral' : 'remove' };
}

export const reasonsFor = (vote: Vote | null, reasons: VoteReasons): VoteReason[] =>
  vote ? reasons[vote].rows : [];

export function commentProblem({ reasonId, comment }: Note): string | null {
  const text = comment.trim();
  if (!hasNote({ reasonId, comment: text })) return 'Choose a reason or write a comment';
  return lengthProblem('A comment', text, COMMENT_LIMIT);
}
