import { concatMap, of } from 'rxjs';
import { HttpClient } from '../../src/adapters/http/http-client';
import { giveWay } from '../give-way';

const LONG_REPLY = 1_000_000;

/** A list of 5,000 players is 12 MB. Other work gets a turn between parsing it and checking its fields. */
export class PacedClient extends HttpClient {
  override read(...call: Parameters<HttpClient['read']>) {
    return super
      .read(...call)
      .pipe(
        concatMap((reply) =>
          reply.answer.text.length > LONG_REPLY ? giveWay().then(() => reply) : of(reply),
        ),
      );
  }
}
