import * as v from 'valibot';
import { rows } from '../../src/adapters/http/list-replies';
import { playerIn, playerRow, PLAYERS } from '../../src/adapters/players/player-replies';

const unread = v.optional(
  v.pipe(
    v.unknown(),
    v.transform(() => null),
  ),
  null,
);

/** Checking a player's current track takes as long as all its other fields, and only history needs it. */
export const tracklessPlayersReply = rows(
  playerIn(v.object({ ...playerRow.entries, currentTrack: unread })),
  PLAYERS,
);
