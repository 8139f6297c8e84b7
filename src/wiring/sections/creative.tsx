import { Route, Routes } from 'react-router-dom';
import { AssumedWriter } from '../../adapters/assumed/assumed-writer';
import { HttpCreativeApi } from '../../adapters/assumed/http-creative-api';
import { HttpClient } from '../../adapters/http/http-client';
import { CreativeApi } from '../../ports/creative/creative-api';
import { Creative } from '../../services/creative/creative';
import { Toasts } from '../../services/toasts';
import { BriefTab } from '../../ui/creative/brief-tab';
import { CreativePage } from '../../ui/creative/creative-page';
import { WebsiteTab } from '../../ui/creative/website-tab';
import { ZonePage } from '../../ui/creative/zone-page';
import { NotFound } from '../../ui/kit/not-found';
import { withBindings } from '../area';
import { bindAssumedWriter } from '../assumed-writer';
import { provide, provideAs } from '../provide';

export default withBindings(
  (container) => {
    bindAssumedWriter(container);
    provideAs(container, CreativeApi, HttpCreativeApi, [HttpClient, AssumedWriter]);
    provide(container, Creative, [CreativeApi, Toasts]);
  },
  () => (
    <Routes>
      <Route index element={<CreativePage />} />
      <Route path=":id" element={<ZonePage Tab={BriefTab} />} />
      <Route path=":id/website" element={<ZonePage Tab={WebsiteTab} />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  ),
);
