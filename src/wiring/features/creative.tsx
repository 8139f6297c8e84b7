import { HttpCreativeApi } from '../../adapters/creative/http-creative-api';
import { upgradeCreativeDrafts } from '../../adapters/creative/wire-choices';
import { AssumedWriter } from '../../adapters/http/assumed-writer';
import { HttpClient } from '../../adapters/http/http-client';
import { CreativeApi } from '../../ports/creative-api';
import { Store } from '../../ports/store';
import { Creative } from '../../services/creative/creative';
import { Toasts } from '../../services/shared/toasts';
import { CreativePage } from '../../ui/creative/creative-page';
import { ZonePage } from '../../ui/creative/zone-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import assumed from './assumed';

export default {
  needs: [assumed],
  bind(container) {
    provideAs(container, CreativeApi, HttpCreativeApi, [HttpClient, AssumedWriter]);
    provide(container, Creative, [CreativeApi, Toasts]);
  },
  start: (container) => upgradeCreativeDrafts(container.get(Store)),
  pages: {
    creative: <CreativePage />,
    brief: <ZonePage tab="brief" />,
    website: <ZonePage tab="website" />,
  },
} satisfies FeatureWithPages<'creative'>;
