import { Route, Routes } from 'react-router-dom';
import { HttpWhatsOnApi } from '../../adapters/assumed/http-whats-on-api';
import { HttpClient } from '../../adapters/http/http-client';
import { WhatsOnApi } from '../../ports/whats-on/whats-on-api';
import { WhatsOn } from '../../services/whats-on/whats-on';
import { NotFound } from '../../ui/kit/not-found';
import { ArticlePage } from '../../ui/whats-on/article-page';
import { WhatsOnPage } from '../../ui/whats-on/whats-on-page';
import { withBindings } from '../area';
import { provide, provideAs } from '../provide';

export default withBindings(
  (container) => {
    provideAs(container, WhatsOnApi, HttpWhatsOnApi, [HttpClient]);
    provide(container, WhatsOn, [WhatsOnApi]);
  },
  () => (
    <Routes>
      <Route index element={<WhatsOnPage />} />
      <Route path=":id" element={<ArticlePage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  ),
);
