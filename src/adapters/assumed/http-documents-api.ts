import * as v from 'valibot';
import type { AccountDocument } from '../../domain/documents/document';
import type { DocumentsApi } from '../../ports/documents/documents-api';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { id, maybe, number, rows, text } from '../http/schema';
import { dated, named } from './reply-parts';

const document = v.pipe(
  v.object({
    id,
    name: id,
    description: text,
    category: text,
    file_name: text,
    mime_type: text,
    size: maybe(number),
    updated_at: dated,
  }),
  v.transform(({ file_name, mime_type, size, updated_at, ...rest }): AccountDocument => ({
    ...rest,
    fileName: file_name || rest.name,
    mediaType: mime_type.toLowerCase(),
    bytes: size,
    datedS: updated_at,
  })),
);

export const documentListReply = named('documents', rows(document));
export const documentReply = named('document', document);

export class HttpDocumentsApi implements DocumentsApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return this.http.get('/document', documentListReply);
  }

  one(documentId: string) {
    return this.http.get(path`/document/${documentId}`, documentReply);
  }

  file(documentId: string) {
    return this.http.getFile(path`/document/${documentId}/file`);
  }
}
