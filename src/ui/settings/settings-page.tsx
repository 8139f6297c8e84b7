import { Keyboard } from 'lucide-react';
import { useMayOpen } from '../account/use-may-open';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { RangeCard } from './range-card';
import { SettingCard } from './setting-card';
import { ShortcutList, WHEN_SHORTCUTS_WORK } from './shortcut-list';
import { AutopilotSettingsSlot, DeliveriesSlot } from './slots';

/** What is set once. */
export function SettingsPage({ isAtAlerts = false }: { isAtAlerts?: boolean }) {
  const mayOpen = useMayOpen();
  const AutopilotSettings = useService(AutopilotSettingsSlot).View;
  const Deliveries = useService(DeliveriesSlot).View;
  return (
    <Stack>
      {AutopilotSettings && <AutopilotSettings isAtAlerts={isAtAlerts} />}
      {mayOpen('overview') && <RangeCard />}
      <SettingCard icon={Keyboard} title="Keyboard shortcuts" about={WHEN_SHORTCUTS_WORK}>
        <ShortcutList />
      </SettingCard>
      {Deliveries && mayOpen('alerts') && <Deliveries />}
    </Stack>
  );
}
