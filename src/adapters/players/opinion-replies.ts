import * as v from 'valibot';
import type { Opinion, Vote } from '../../domain/players/track';
import { text } from '../http/schema';

const VOTES = new Map<string, Vote>([
  ['1', 'love'],
  ['positive', 'love'],
  ['love', 'love'],
  ['2', 'leave'],
  ['negative', 'leave'],
  ['leave', 'leave'],
]);

export const vote = v.pipe(
  text,
  v.transform((said) => VOTES.get(said.toLowerCase()) ?? null),
);

/** A database may hold 0 for "no reason". */
export const reasonId = v.pipe(
  text,
  v.transform((said) => (said === '' || said === '0' ? null : said)),
);

export const opinion = v.pipe(
  v.object({ vote, voteReasonId: reasonId, comment: text }),
  v.transform(({ vote, voteReasonId, comment }): Opinion => ({
    vote,
    reasonId: voteReasonId,
    comment,
  })),
);
