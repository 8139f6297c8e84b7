import type { Observable } from 'rxjs';
import type { AccountDocument } from '../../domain/documents/document';

export abstract class DocumentsApi {
  abstract all(): Observable<AccountDocument[]>;
  abstract one(id: string): Observable<AccountDocument>;
  abstract file(id: string): Observable<Blob>;
}
