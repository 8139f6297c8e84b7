import type { Observable } from 'rxjs';
import type { Article, Teaser } from '../../domain/whats-on/article';

export abstract class WhatsOnApi {
  abstract all(): Observable<Teaser[]>;
  abstract one(id: string): Observable<Article>;
}
