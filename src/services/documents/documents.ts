import { map, type Observable } from 'rxjs';
import { previewKind, type AccountDocument } from '../../domain/documents/document';
import { newestFirst } from '../../domain/shared/dates';
import { withRows, type Listing } from '../../domain/shared/listing';
import type { DocumentsApi } from '../../ports/documents-api';

export class Documents {
  constructor(private readonly api: DocumentsApi) {}

  all(): Observable<Listing<AccountDocument>> {
    return this.api.all().pipe(map((listing) => withRows(listing, newestFirst)));
  }

  one(id: string): Observable<AccountDocument> {
    return this.api.one(id);
  }

  /** Whatever type the file was served as, the browser gets one that it will not run. */
  file(document: AccountDocument): Observable<Blob> {
    const type = previewKind(document) ? document.mediaType : 'application/octet-stream';
    return this.api.file(document.id).pipe(map((file) => file.slice(0, file.size, type)));
  }
}
