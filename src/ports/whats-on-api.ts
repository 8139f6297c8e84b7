import type { Observable } from 'rxjs';
import type { Listing } from '../domain/shared/listing';
import type { Article, Teaser } from '../domain/whats-on/article';

export abstract class WhatsOnApi {
  abstract all(): Observable<Listing<Teaser>>;
  abstract one(id: string): Observable<Article>;
}
