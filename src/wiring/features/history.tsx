import { HttpAlertsApi } from '../../adapters/history/http-alerts-api';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { AlertsApi } from '../../ports/alerts-api';
import { HistoryApi } from '../../ports/history-api';
import { VotesApi } from '../../ports/votes-api';
import { Alerting } from '../../services/history/alerting';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Toasts } from '../../services/shared/toasts';
import { Opinions } from '../../services/votes/opinions';
import { AlertsPage } from '../../ui/history/alerts-page';
import { HistoryPage } from '../../ui/history/history-page';
import type { FeatureWithPages } from '../boot/feature';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';
import board from './board';
import { sharedGroups } from './shared-groups';

export default {
  needs: [board, autopilot, sharedGroups],
  bind(container) {
    provideAs(container, AlertsApi, HttpAlertsApi, [AutopilotHttp]);
    provide(container, Alerting, [AlertsApi, AutopilotLink, Toasts]);
    provide(container, HistoryReads, [HistoryApi, VotesApi, Opinions]);
  },
  pages: { history: <HistoryPage />, alerts: <AlertsPage /> },
} satisfies FeatureWithPages<'history'>;
