import { HttpClient } from '../../adapters/http/http-client';
import { HttpWhatsOnApi } from '../../adapters/whats-on/http-whats-on-api';
import { WhatsOnApi } from '../../ports/whats-on-api';
import { WhatsOn } from '../../services/whats-on/whats-on';
import { ArticlePage } from '../../ui/whats-on/article-page';
import { WhatsOnPage } from '../../ui/whats-on/whats-on-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';

export default {
  bind(container) {
    provideAs(container, WhatsOnApi, HttpWhatsOnApi, [HttpClient]);
    provide(container, WhatsOn, [WhatsOnApi]);
  },
  pages: { whatsOn: <WhatsOnPage />, article: <ArticlePage /> },
} satisfies FeatureWithPages<'whats-on'>;
