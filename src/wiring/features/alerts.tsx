import { HttpAlertsApi } from '../../adapters/history/http-alerts-api';
import { AutopilotHttp } from '../../adapters/schedules/autopilot-http';
import { AlertsApi } from '../../ports/alerts-api';
import { Alerting } from '../../services/history/alerting';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Toasts } from '../../services/shared/toasts';
import { AutopilotSettings } from '../../ui/settings/autopilot-settings';
import { Deliveries } from '../../ui/settings/deliveries';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';
import { provide, provideAs } from '../boot/provide';
import { autopilot } from './autopilot';
import board from './board';
import { sharedGroups } from './shared-groups';

/** What Settings gains where `autopilotUrl` is set. */
export const alerts: Feature = {
  needs: [board, autopilot, sharedGroups],
  bind(container) {
    provideAs(container, AlertsApi, HttpAlertsApi, [AutopilotHttp]);
    provide(container, Alerting, [AlertsApi, AutopilotLink, Toasts]);
  },
};

export const Settings = withFeature(alerts, (props: { isAtAlerts: boolean }) => (
  <AutopilotSettings {...props} />
));

export const Sent = withFeature(alerts, () => <Deliveries />);
