import { HistoryApi } from '../../ports/history-api';
import { VotesApi } from '../../ports/votes-api';
import { HistoryReads } from '../../services/history/history-reads';
import { Opinions } from '../../services/votes/opinions';
import { HistoryPage } from '../../ui/history/history-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide } from '../boot/provide';
import { autopilot } from './autopilot';
import board from './board';
import { sharedGroups } from './shared-groups';

export default {
  needs: [board, autopilot, sharedGroups],
  bind(container) {
    provide(container, HistoryReads, [HistoryApi, VotesApi, Opinions]);
  },
  pages: { history: <HistoryPage /> },
} satisfies FeatureWithPages<'history'>;
