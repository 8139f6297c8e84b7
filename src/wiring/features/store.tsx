import { Config } from '../../domain/shared/config';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { AutopilotCardsSlot } from '../../ui/store/slots';
import { StorePage } from '../../ui/store/store-page';
import type { FeatureWithPages } from '../boot/feature';
import locations from './locations';
import rooms from './rooms';

const AutopilotCards = lazyView(() => import('./store-autopilot'));

export default {
  needs: [locations, rooms],
  bind(container) {
    const { autopilotUrl } = container.get(Config);
    container
      .bind(AutopilotCardsSlot)
      .toConstantValue({ View: autopilotUrl ? AutopilotCards : null });
  },
  pages: { store: <StorePage /> },
} satisfies FeatureWithPages<'store'>;
