import { Config } from '../../domain/shared/config';
import { lazyView } from '../../ui/kit/states/lazy-view';
import { SettingsPage } from '../../ui/settings/settings-page';
import { AutopilotSettingsSlot, DeliveriesSlot } from '../../ui/settings/slots';
import type { FeatureWithPages } from '../boot/feature';
import { wantedRange } from './wanted-range';

const loadAlerts = () => import('./alerts');
const Settings = lazyView(async () => ({ default: (await loadAlerts()).Settings }));
// The view above says so, if their code does not come.
const Sent = lazyView(async () => ({ default: (await loadAlerts()).Sent }), null, null);

export default {
  needs: [wantedRange],
  bind(container) {
    const { autopilotUrl } = container.get(Config);
    container.bind(AutopilotSettingsSlot).toConstantValue({ View: autopilotUrl ? Settings : null });
    container.bind(DeliveriesSlot).toConstantValue({ View: autopilotUrl ? Sent : null });
  },
  pages: { settings: <SettingsPage />, alerts: <SettingsPage isAtAlerts /> },
} satisfies FeatureWithPages<'settings'>;
