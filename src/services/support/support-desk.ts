import type { Observable } from 'rxjs';
import type { Player } from '../../domain/players/player';
import type { SupportRequest } from '../../domain/support/request';
import type { SupportApi } from '../../ports/support-api';
import type { Account } from '../account/account';

export class SupportDesk {
  constructor(
    private readonly api: SupportApi,
    private readonly account: Account,
  ) {}

  /** A new request, with all that is already known filled in. */
  blankRequest(about: Player | null): SupportRequest {
    const user = this.account.current();
    return {
      topic: about ? 'player' : '',
      subject: about ? `Help with ${about.title}` : '',
      message: '',
      name: [user?.firstName, user?.lastName].filter(Boolean).join(' '),
      email: user?.email ?? '',
      phone: '',
    };
  }

  send(request: SupportRequest, about: Player | null): Observable<string | null> {
    return this.api.send(request, about);
  }
}
