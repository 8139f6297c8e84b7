import { defer } from 'rxjs';
import { Config } from '../../domain/shared/config';
import { Store } from '../../ports/store';
import { Account } from '../../services/account/account';
import { FirstTasks } from '../../services/overview/first-tasks';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { OverviewPage } from '../../ui/overview/overview-page';
import { TrendSlot } from '../../ui/overview/slots';
import type { FeatureWithPages } from '../boot/feature';
import board from './board';
import { wantedRange } from './wanted-range';

const Trend = lazyView(async () => ({ default: (await import('./board-autopilot')).Trend }), null);

const Yesterday = lazyView(
  async () => ({ default: (await import('./board-autopilot')).Yesterday }),
  null,
  null,
);

export default {
  needs: [board, wantedRange],
  bind(container) {
    const { autopilotUrl } = container.get(Config);
    const checks$ = defer(async () => (await import('./task-checks')).taskChecksIn(container));
    container
      .bind(FirstTasks)
      .toConstantValue(new FirstTasks(checks$, container.get(Store), container.get(Account)));
    container
      .bind(TrendSlot)
      .toConstantValue(autopilotUrl ? { View: Trend, Yesterday } : { View: null, Yesterday: null });
  },
  pages: { overview: <OverviewPage /> },
} satisfies FeatureWithPages<'overview'>;
