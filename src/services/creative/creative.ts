import { tap, type Observable } from 'rxjs';
import type { Brief } from '../../domain/creative/brief';
import { siteAddress, type Website } from '../../domain/creative/website';
import type { CreativeApi } from '../../ports/creative/creative-api';
import type { Toasts } from '../toasts';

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
      .saveWebsite(zoneId, { ...website, url: siteAddress(website.url) ?? website.url })
      .pipe(this.announcing('The website music has been saved'));
  }

  private announcing(message: string) {
    return tap(() => this.toasts.show(message, 'success'));
  }
}
