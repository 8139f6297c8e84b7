import { useMayOpen } from '../account/use-may-open';
import { WithAutopilot } from '../schedules/autopilot-page';
import { AlertSettings } from './alert-settings';
import { AutopilotCard } from './autopilot-card';

export function AutopilotSettings({ isAtAlerts }: { isAtAlerts: boolean }) {
  const hasAlerts = useMayOpen()('alerts');
  return (
    <WithAutopilot>
      {(link) => (
        <>
          <AutopilotCard link={link} />
          {hasAlerts && (
            <AlertSettings
              key={`${link.status} ${link.isProved}`}
              link={link}
              // Mails about Autopilot itself lead here too, and what they speak of is at the top.
              isWanted={isAtAlerts && link.status === 'on' && !link.problem && !link.restoredFrom}
            />
          )}
        </>
      )}
    </WithAutopilot>
  );
}
