import { Store } from '../../ports/store';
import { Account } from '../../services/account/account';
import { WantedRange } from '../../services/overview/wanted-range';
import { OverviewPage } from '../../ui/overview/overview-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide } from '../boot/provide';
import board from './board';

export default {
  needs: [board],
  bind: (container) => provide(container, WantedRange, [Store, Account]),
  pages: { overview: <OverviewPage /> },
} satisfies FeatureWithPages<'overview'>;
