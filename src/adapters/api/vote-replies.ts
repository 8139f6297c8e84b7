import * as v from 'valibot';
import type { Opinion, Vote, VoteReasons } from '../../domain/opinion';
import { distinct, idOf } from '../http/paging';
import { enveloped, keyedItems, lists, rows } from '../http/payload';
import { id, text } from '../http/schema';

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

export const zoneVotesReply = enveloped(v.object({ votes: keyedItems(opinion) }));

const reasons = v.pipe(
  rows(
    v.pipe(
      v.object({ vote_reason_id: id, name: text }),
      v.transform(({ vote_reason_id: id, name }) => ({ id, name: name || `Reason ${id}` })),
    ),
  ),
  v.transform((list) => ({ ...list, rows: distinct(list.rows, idOf), isCut: false })),
);

export const reasonsReply = v.pipe(
  lists({ positive: reasons, negative: reasons }),
  v.transform(({ positive, negative }): VoteReasons => ({ love: positive, leave: negative })),
);
