import * as v from 'valibot';
import type { VoteReasons } from '../../domain/votes/opinion';
import { lists, rows } from '../http/list-replies';
import { distinct, idOf } from '../http/paging';
import { enveloped, keyedItems } from '../http/payload';
import { id, text } from '../http/schema';
import { opinion } from '../players/opinion-replies';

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
