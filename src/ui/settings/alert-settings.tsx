import { Bell } from 'lucide-react';
import { useCallback, useEffect, useRef } from 'react';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import type { LinkState } from '../../contract/autopilot/link';
import { mayEdit } from '../../domain/schedules/autopilot';
import { valueOf } from '../../domain/shared/remote';
import { Alerting } from '../../services/history/alerting';
import { useGroups } from '../history/group-select';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Loaded } from '../kit/states/loaded';
import { Notice } from '../kit/states/notice';
import { LinkGate } from '../schedules/link-gate';
import { AlertList } from './alert-list';
import { MailCard } from './mail-card';
import { SettingCard } from './setting-card';
import { SigningKeyCard } from './signing-key-card';

interface Props {
  link: LinkState;
  /** The user came for the alerts, which are then brought into view. */
  isWanted: boolean;
}

/** All that Autopilot sends to this user. */
export function AlertSettings({ link, isWanted }: Props) {
  const alerting = useService(Alerting);
  const { onRetry } = useLoad(useCallback(() => alerting.read(), [alerting]));
  const [remote, groups] = [useStream(alerting.state$), useGroups()];
  const loaded = valueOf(remote);
  const isLocked = !mayEdit(link) || loaded?.revision === null;

  const card = useRef<HTMLElement>(null);
  const isToBeShown = useRef(isWanted);
  useEffect(() => {
    if (!loaded || !isToBeShown.current) return;
    isToBeShown.current = false;
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [loaded]);

  return (
    <>
      <SettingCard
        ref={card}
        icon={Bell}
        title="Alerts"
        about="Hear of a problem in a store before its guests do. An alert also tells you when the store is back, when a room does not follow its plan, and when Autopilot cannot see your stores."
      >
        {link.status !== 'on' && <Notice title="Alerts are sent only while Autopilot is on" />}
        {link.status === 'on' && !link.isProved && <LinkGate>{null}</LinkGate>}
        <Loaded remote={remote} what="Your alerts" isBare onRetry={onRetry}>
          {(settings) => (
            <>
              <NoMailNotice settings={settings} />
              <AlertList settings={settings} groups={groups} isLocked={isLocked} />
            </>
          )}
        </Loaded>
      </SettingCard>
      {loaded?.mailTo && <MailCard settings={loaded} groups={groups} isLocked={isLocked} />}
      {loaded?.signingKey && <SigningKeyCard signingKey={loaded.signingKey} isLocked={isLocked} />}
    </>
  );
}

const NoMailNotice = ({ settings: { mailTo, webhookHosts } }: { settings: SeenAlerts }) =>
  !mailTo && (
    <Notice tone="warning" title="No mail server is set">
      <p>{`Autopilot cannot send e-mail until whoever runs this portal gives it one.${webhookHosts.length ? ' Webhooks work without it.' : ' Webhooks are not allowed here either.'}`}</p>
    </Notice>
  );
