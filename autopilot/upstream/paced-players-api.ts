import { concatMap } from 'rxjs';
import * as v from 'valibot';
import { rows } from '../../src/adapters/http/list-replies';
import { readPages } from '../../src/adapters/http/paging';
import { parseReply } from '../../src/adapters/http/schema';
import { HttpPlayersApi } from '../../src/adapters/players/http-players-api';
import { PLAYERS, type playersReply } from '../../src/adapters/players/player-replies';
import { inChunks } from '../chunks';

const ROWS_AT_ONCE = 250;
const uncheckedReply = rows(v.unknown(), PLAYERS);

/** Checking the fields of 5,000 players takes a third of a second, so it gives way to other work. */
export class PacedPlayersApi extends HttpPlayersApi {
  protected override read(url: string, reply: typeof playersReply) {
    return readPages(this.http, url, uncheckedReply, Array.of).pipe(
      concatMap(async (page) => {
        const sent = page.value.rows;
        const kept = await inChunks(sent, (some) => parseReply(reply, some).rows, ROWS_AT_ONCE);
        return { ...page, value: { rows: kept, unreadable: sent.length - kept.length } };
      }),
    );
  }
}
