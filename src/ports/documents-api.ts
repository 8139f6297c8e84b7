import type { Observable } from 'rxjs';
import type { AccountDocument } from '../domain/documents/document';
import type { Listing } from '../domain/shared/listing';

export abstract class DocumentsApi {
  abstract all(): Observable<Listing<AccountDocument>>;
  abstract one(id: string): Observable<AccountDocument>;
  abstract file(id: string): Observable<Blob>;
}
