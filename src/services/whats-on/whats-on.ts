import { map, type Observable } from 'rxjs';
import { newestFirst } from '../../domain/shared/dates';
import { withRows, type Listing } from '../../domain/shared/listing';
import type { Article, Teaser } from '../../domain/whats-on/article';
import type { WhatsOnApi } from '../../ports/whats-on-api';

export class WhatsOn {
  constructor(private readonly api: WhatsOnApi) {}

  all(): Observable<Listing<Teaser>> {
    return this.api.all().pipe(map((listing) => withRows(listing, newestFirst)));
  }

  one(id: string): Observable<Article> {
    return this.api.one(id);
  }
}
