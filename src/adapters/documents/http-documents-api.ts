import * as v from 'valibot';
import type { AccountDocument } from '../../domain/documents/document';
import type { DocumentsApi } from '../../ports/documents-api';
import { misfitAsAbsent } from '../http/assumed-replies';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { rows } from '../http/list-replies';
import { readList } from '../http/paging';
import { named } from '../http/payload';
import { epochS, id, maybe, number, text } from '../http/schema';

const document = v.pipe(
  v.object({
    id,
    name: text,
    description: text,
    category: text,
    file_name: text,
    mime_type: text,
    size: maybe(number),
    updated_at: maybe(epochS),
  }),
  v.transform(({ file_name, mime_type, size, updated_at, ...rest }): AccountDocument => ({
    ...rest,
    name: rest.name || file_name || `Document ${rest.id}`,
    fileName: file_name || rest.name || 'document',
    mediaType: mime_type.toLowerCase(),
    bytes: size,
    datedS: updated_at,
  })),
);

export const documentListReply = rows(document, { name: 'documents' });
export const documentReply = named('document', document);

export class HttpDocumentsApi implements DocumentsApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return readList(this.http, '/document', documentListReply).pipe(misfitAsAbsent());
  }

  one(documentId: string) {
    return this.http.get(path`/document/${documentId}`, documentReply).pipe(misfitAsAbsent());
  }

  file(documentId: string) {
    return this.http.getFile(path`/document/${documentId}/file`);
  }
}
