import { map } from 'rxjs';
import * as v from 'valibot';
import type { Player } from '../../domain/players/player';
import { playerLines, type SupportRequest } from '../../domain/support/request';
import type { SupportApi } from '../../ports/support-api';
import type { AssumedWriter, WireNames } from '../http/assumed-writer';
import { enveloped } from '../http/payload';
import { id, inspectReply, maybe } from '../http/schema';

const WIRE_NAMES: WireNames<SupportRequest> = {
  topic: 'topic',
  subject: 'subject',
  message: 'message',
  name: 'name',
  email: 'email',
  phone: 'phone',
};

const supportRequestReply = enveloped(
  v.object({ support_request: v.object({ reference: maybe(id) }) }),
);

export class HttpSupportApi implements SupportApi {
  constructor(private readonly writer: AssumedWriter) {}

  send(request: SupportRequest, about: Player | null) {
    const attachment = {
      player_type_id: about?.typeId,
      player_foreign_id: about?.foreignId,
      player_details: about && playerLines(about).join('\n'),
    };
    return this.writer.send('POST', '/support_request', request, WIRE_NAMES, attachment).pipe(
      map((body) => {
        // The request has been accepted, with or without a reference that we can read.
        const { result } = inspectReply(supportRequestReply, body);
        return result.success ? result.output.support_request.reference : null;
      }),
    );
  }
}
