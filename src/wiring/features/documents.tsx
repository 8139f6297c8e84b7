import { HttpDocumentsApi } from '../../adapters/documents/http-documents-api';
import { HttpClient } from '../../adapters/http/http-client';
import { DocumentsApi } from '../../ports/documents-api';
import { Documents } from '../../services/documents/documents';
import { DocumentPage } from '../../ui/documents/document-page';
import { DocumentsPage } from '../../ui/documents/documents-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';

export default {
  bind(container) {
    provideAs(container, DocumentsApi, HttpDocumentsApi, [HttpClient]);
    provide(container, Documents, [DocumentsApi]);
  },
  pages: { documents: <DocumentsPage />, document: <DocumentPage /> },
} satisfies FeatureWithPages<'documents'>;
