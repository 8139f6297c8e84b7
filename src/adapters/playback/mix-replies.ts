import * as v from 'valibot';
import type { Mix } from '../../domain/playback/mix';
import { rows } from '../http/list-replies';
import { flag, id, maybe, number, text } from '../http/schema';

export const mixesReply = rows(
  v.pipe(
    v.object({
      id,
      name: text,
      duration: maybe(number),
      user_can_shuffle: flag,
      shuffle: flag,
      loop_forever: flag,
    }),
    v.transform((row): Mix => ({
      id: row.id,
      name: row.name || `Mix ${row.id}`,
      durationS: Math.max(row.duration ?? 0, 0),
      userCanShuffle: row.user_can_shuffle,
      alwaysShuffles: row.shuffle,
      canLoop: row.loop_forever,
    })),
  ),
);
