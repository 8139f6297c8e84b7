import { BellOff, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import { alertFacts, recipientsOf } from '../../domain/history/alert-facts';
import type { Alert } from '../../domain/history/alerts';
import { Alerting } from '../../services/history/alerting';
import { Fleet } from '../../services/players/fleet';
import { GroupGone, type Groups } from '../history/group-select';
import { Button } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useStream } from '../kit/hooks/use-stream';
import { Badge, FailureNotice, Notice } from '../kit/states/notice';
import { AlertDialog } from './alert-dialog';
import styles from './settings.module.css';
import { TestButton } from './test-button';

interface Props {
  settings: SeenAlerts;
  isLocked: boolean;
}

export function AlertList({ settings, groups, isLocked }: Props & { groups: Groups }) {
  const { alerts, mailTo, webhookHosts } = settings;
  const [editing, setEditing] = useState<{ name: string | null } | null>(null);
  const { players } = useStream(useService(Fleet).state$);
  return (
    <>
      {alerts.length ? (
        <ul className={styles.alerts}>
          {alerts.map((alert) => (
            <AlertItem
              key={alert.name}
              alert={alert}
              settings={settings}
              isLocked={isLocked}
              onEdit={() => setEditing({ name: alert.name })}
            />
          ))}
        </ul>
      ) : (
        <Muted className={styles.none}>
          You have no alerts yet, so you are not told when a store goes offline.
        </Muted>
      )}
      <Row>
        <Button
          variant="primary"
          icon={Plus}
          aria-haspopup="dialog"
          disabled={isLocked || (!mailTo && !webhookHosts.length)}
          onClick={() => setEditing({ name: null })}
        >
          New alert
        </Button>
      </Row>
      {editing && (
        <AlertDialog
          {...editing}
          settings={settings}
          players={players ?? []}
          groups={groups}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

function AlertItem({
  alert,
  settings,
  isLocked,
  onEdit,
}: Props & { alert: Alert; onEdit: () => void }) {
  const { name, webhookUrl, goneWebhookHost, group } = alert;
  const groupName = settings.groupNames?.[group ?? ''];
  const alerting = useService(Alerting);
  const deleting = useAction('The alert was not deleted');
  return (
    <li aria-label={name}>
      <Row>
        <h3 dir="auto">{name}</h3>
        {!recipientsOf(alert, settings.mailTo).length && (
          <Badge tone="warning" icon={BellOff}>
            Stopped
          </Badge>
        )}
      </Row>
      <dl className={styles.facts}>
        {alertFacts(alert, settings.mailTo, groupName).map(([label, lines]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd dir="auto">{lines.join('\n')}</dd>
          </div>
        ))}
      </dl>
      {group && !groupName && (
        <GroupGone then="This alert covers all your stores until you choose another." />
      )}
      {goneWebhookHost && (
        <Notice tone="warning" title="Its webhook has stopped">
          <p>{`${goneWebhookHost} answered that the address has gone for good. Edit this alert to give it another.`}</p>
        </Notice>
      )}
      <FailureNotice title="The alert was not deleted" failure={deleting.failure} />
      <Row className={styles.actions}>
        <Button icon={Pencil} aria-haspopup="dialog" disabled={isLocked} onClick={onEdit}>
          Edit
        </Button>
        <ConfirmButton
          variant="quiet"
          icon={Trash2}
          disabled={isLocked}
          isBusy={deleting.isBusy}
          question={`Delete “${name}”?`}
          consequence="You will get no more messages from this alert."
          yes="Delete alert"
          onConfirm={() => deleting.run(() => alerting.remove(alert))}
        >
          Delete
        </ConfirmButton>
        {webhookUrl && (
          <TestButton to={webhookUrl} label="Send a test to the webhook" disabled={isLocked} />
        )}
      </Row>
    </li>
  );
}
