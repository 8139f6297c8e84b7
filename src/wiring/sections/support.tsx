import { Route, Routes } from 'react-router-dom';
import { AssumedWriter } from '../../adapters/assumed/assumed-writer';
import { HttpSupportApi } from '../../adapters/assumed/http-support-api';
import { SupportApi } from '../../ports/support/support-api';
import { Account } from '../../services/account';
import { SupportDesk } from '../../services/support/support-desk';
import { NotFound } from '../../ui/kit/not-found';
import { ContactPage } from '../../ui/support/contact-page';
import { FaqPage } from '../../ui/support/faq-page';
import { SupportPage } from '../../ui/support/support-page';
import { withBindings } from '../area';
import { bindAssumedWriter } from '../assumed-writer';
import { provide, provideAs } from '../provide';

export default withBindings(
  (container) => {
    bindAssumedWriter(container);
    provideAs(container, SupportApi, HttpSupportApi, [AssumedWriter]);
    provide(container, SupportDesk, [SupportApi, Account]);
  },
  () => (
    <Routes>
      <Route index element={<SupportPage />} />
      <Route path="faq" element={<FaqPage />} />
      <Route path="contact" element={<ContactPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  ),
);
