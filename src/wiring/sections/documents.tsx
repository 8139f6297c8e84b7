import { Route, Routes } from 'react-router-dom';
import { HttpDocumentsApi } from '../../adapters/assumed/http-documents-api';
import { HttpClient } from '../../adapters/http/http-client';
import { DocumentsApi } from '../../ports/documents/documents-api';
import { Documents } from '../../services/documents/documents';
import { DocumentPage } from '../../ui/documents/document-page';
import { DocumentsPage } from '../../ui/documents/documents-page';
import { NotFound } from '../../ui/kit/not-found';
import { withBindings } from '../area';
import { provide, provideAs } from '../provide';

export default withBindings(
  (container) => {
    provideAs(container, DocumentsApi, HttpDocumentsApi, [HttpClient]);
    provide(container, Documents, [DocumentsApi]);
  },
  () => (
    <Routes>
      <Route index element={<DocumentsPage />} />
      <Route path=":id" element={<DocumentPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  ),
);
