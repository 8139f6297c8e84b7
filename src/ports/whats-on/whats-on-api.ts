import type { Observable } from 'rxjs';
import type { Article, Teaser } from '../../domain/whats-on/article';
import type { Listing } from '../../domain/listing';

export abstract class WhatsOnApi {
  abstract all(): Observable<Listing<Teaser>>;
  abstract one(id: string): Observable<Article>;
}
