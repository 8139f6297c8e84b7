import { tap, type Observable } from 'rxjs';
import type { Brief } from '../../domain/creative/brief';
import type { Website } from '../../domain/creative/website';
import type { CreativeApi } from '../../ports/creative-api';
import type { Toasts } from '../shared/toasts';

/** Each zone's music brief and website music. */
export class Creative {
  constructor(
    private readonly api: CreativeApi,
    private readonly toasts: Toasts,
  ) {}

  brief(zoneId: string): Observable<Brief> {
    return this.api.brief(zoneId);
  }

  saveBrief(zoneId: string, brief: Brief): Observable<unknown> {
    return this.api.saveBrief(zoneId, brief).pipe(this.announcing('The brief has been saved'));
  }

  website(zoneId: string): Observable<Website> {
    return this.api.website(zoneId);
  }

  saveWebsite(zoneId: string, website: Website): Observable<unknown> {
    return this.api
      .saveWebsite(zoneId, website)
      .pipe(this.announcing('Your request for website music has been saved'));
  }

  private announcing(message: string) {
    return tap(() => this.toasts.show(message, 'success'));
  }
}
