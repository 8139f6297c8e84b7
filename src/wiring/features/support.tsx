import { AssumedWriter } from '../../adapters/http/assumed-writer';
import { HttpSupportApi } from '../../adapters/support/http-support-api';
import { SupportApi } from '../../ports/support-api';
import { Account } from '../../services/account/account';
import { SupportDesk } from '../../services/support/support-desk';
import { ContactPage } from '../../ui/support/contact-page';
import { FaqPage } from '../../ui/support/faq-page';
import { SupportPage } from '../../ui/support/support-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import assumed from './assumed';

export default {
  needs: [assumed],
  bind(container) {
    provideAs(container, SupportApi, HttpSupportApi, [AssumedWriter]);
    provide(container, SupportDesk, [SupportApi, Account]);
  },
  pages: { support: <SupportPage />, faq: <FaqPage />, contact: <ContactPage /> },
} satisfies FeatureWithPages<'support'>;
