import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useCallback, useReducer, useState } from 'react';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import type { LinkState } from '../../contract/autopilot/link';
import { alertText, roomNewsText } from '../../domain/history/alert-form';
import { BY_MAIL } from '../../domain/history/alerts';
import { mayEdit } from '../../domain/schedules/autopilot';
import { Alerting } from '../../services/history/alerting';
import { Fleet } from '../../services/players/fleet';
import { Button } from '../kit/controls/button';
import { Choice } from '../kit/controls/field';
import { Card, Muted, Row, Stack } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { Column } from '../kit/list/page-parts';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { FailureNotice, Notice } from '../kit/states/notice';
import { AutopilotPage } from '../schedules/autopilot-page';
import { LinkGate } from '../schedules/link-gate';
import { AlertDialog } from './alert-dialog';
import { Deliveries } from './deliveries';
import { GroupGone, GroupSelect, useGroups, type Groups } from './group-select';
import styles from './history.module.css';
import { HoursButton } from './hours-inputs';
import { SigningKeyCard } from './signing-key-card';
import { TestButton } from './test-button';

export const AlertsPage = () => (
  <AutopilotPage pitch="Hear of a silent store before its guests do">
    {(link) => <Alerts key={`${link.status} ${link.isProved}`} link={link} />}
  </AutopilotPage>
);

interface Props {
  settings: SeenAlerts;
  groups: Groups;
  isLocked: boolean;
  onTried: () => void;
}

function Alerts({ link }: { link: LinkState }) {
  const alerting = useService(Alerting);
  const { onRetry } = useLoad(useCallback(() => alerting.read(), [alerting]));
  const groups = useGroups();
  const [tests, countTest] = useReducer((count: number) => count + 1, 0);
  return (
    <Column>
      {link.status === 'on' && !link.isProved && (
        <Card aria-label="Making changes">
          <LinkGate>{null}</LinkGate>
        </Card>
      )}
      <Loaded remote={useStream(alerting.state$)} what="Your alerts" onRetry={onRetry}>
        {(settings) => {
          const props = {
            settings,
            groups,
            isLocked: !mayEdit(link) || settings.revision === null,
            onTried: countTest,
          };
          return (
            <>
              {!settings.mailTo && (
                <Notice tone="warning" title="No mail server is set">
                  <p>{`Autopilot cannot send e-mail until whoever runs this portal gives it one.${settings.webhookHosts.length ? ' Webhooks work without it.' : ' No host is allowed for webhooks either.'}`}</p>
                </Notice>
              )}
              <AlertList {...props} />
              {settings.mailTo && <MailCard {...props} />}
              {settings.signingKey && (
                <SigningKeyCard signingKey={settings.signingKey} isLocked={props.isLocked} />
              )}
            </>
          );
        }}
      </Loaded>
      <Deliveries key={tests} />
    </Column>
  );
}

function AlertList({ settings, groups, isLocked, onTried }: Props) {
  const alerting = useService(Alerting);
  const { alerts, mailTo, webhookHosts, groupNames } = settings;
  const [editing, setEditing] = useState<{ name: string | null } | null>(null);
  const { players } = useStream(useService(Fleet).state$);
  const deleting = useAction('The alert was not deleted');
  return (
    <Card aria-label="Your alerts">
      <Row className={styles.count}>
        <h2>Your alerts</h2>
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
      <Muted>
        An alert tells you when a store goes offline, when it is steady again, when a room is off
        plan, and when Autopilot cannot see your stores.
      </Muted>
      <FailureNotice title="The alert was not deleted" failure={deleting.failure} />
      <ul className={styles.alerts}>
        {alerts.map((alert) => {
          const { name, byMail, webhookUrl, goneWebhookHost, group } = alert;
          const [groupName, roomNews] = [groupNames?.[group ?? ''], roomNewsText(alert)];
          return (
            <li key={name} aria-label={name}>
              <strong dir="auto">{name}</strong>
              <Muted>{alertText(alert, groupName)}</Muted>
              {roomNews && <Muted>{roomNews}</Muted>}
              <Muted>
                {dotted(
                  byMail ? (mailTo ? 'By e-mail' : 'No e-mail, since no mail server is set') : '',
                  webhookUrl ? `Posted to ${new URL(webhookUrl).host}` : '',
                ) || 'Stopped: it goes nowhere'}
              </Muted>
              {group && !groupName && (
                <GroupGone then="This alert covers all your stores until you choose another." />
              )}
              {goneWebhookHost && (
                <Notice tone="warning" title="Its webhook has stopped">
                  <p>{`${goneWebhookHost} answered that the address has gone for good (410). Edit this alert to give it another.`}</p>
                </Notice>
              )}
              <Row className={styles.actions}>
                <Button
                  icon={Pencil}
                  aria-haspopup="dialog"
                  disabled={isLocked}
                  onClick={() => setEditing({ name })}
                >
                  Edit
                </Button>
                <ConfirmButton
                  icon={Trash2}
                  disabled={isLocked || deleting.isBusy}
                  question={`Delete “${name}”?`}
                  consequence="Nothing more is sent for it."
                  yes="Delete alert"
                  onConfirm={() => deleting.run(() => alerting.remove(alert))}
                >
                  Delete
                </ConfirmButton>
                {webhookUrl && (
                  <TestButton
                    to={webhookUrl}
                    label="Send a test to the webhook"
                    disabled={isLocked}
                    onTried={onTried}
                  />
                )}
              </Row>
            </li>
          );
        })}
      </ul>
      {editing && (
        <AlertDialog
          {...editing}
          settings={settings}
          players={players ?? []}
          groups={groups}
          onClose={() => setEditing(null)}
        />
      )}
    </Card>
  );
}

function MailCard({ settings, groups, isLocked, onTried }: Props) {
  const { mailTo, report, linkMail, groupNames } = settings;
  const groupName = groupNames?.[report?.group ?? ''];
  const alerting = useService(Alerting);
  const { run, isBusy, failure } = useAction('Your alert settings were not changed');
  return (
    <Card aria-label="E-mail">
      <h2>E-mail</h2>
      <Muted>{`It goes only to your account’s address, ${mailTo}.`}</Muted>
      <Stack aria-busy={isBusy} className={styles.choices}>
        <Choice
          type="checkbox"
          label="Send me the weekly report on Monday morning"
          checked={report !== null}
          disabled={isLocked}
          onChange={({ target: { checked } }) =>
            run(() => alerting.setReport(checked ? { hours: null } : null))
          }
        />
        {report && (
          <GroupSelect
            groups={groups}
            label="The report covers"
            value={report.group ?? ''}
            name={groupName}
            disabled={isLocked}
            onChange={(group) => run(() => alerting.changeReport({ group: group || undefined }))}
          />
        )}
        {report?.group && !groupName && (
          <GroupGone then="The report covers all your stores until you choose another." />
        )}
        {report && !isLocked && (
          <HoursButton
            hours={report.hours}
            onChange={(hours) => run(() => alerting.changeReport({ hours }))}
          />
        )}
        <Choice
          type="checkbox"
          label="Tell me if my stored password is refused, or my plans need me"
          checked={linkMail}
          disabled={isLocked}
          onChange={({ target: { checked } }) => run(() => alerting.setLinkMail(checked))}
        />
        <Muted>
          This mails you a plan that clashes with an older one, stores moved out of a plan of yours,
          a colleague’s plans stopping, and new stores on inherited hours. It also covers rooms that
          your own plans have left muted or loud, a webhook that has stopped, a password that
          Autopilot has lost, a pass that ends within a week, and a restored backup.
        </Muted>
      </Stack>
      <FailureNotice title="That was not saved" failure={failure} />
      <Row className={styles.actions}>
        <TestButton to={BY_MAIL} label="Send a test" disabled={isLocked} onTried={onTried} />
      </Row>
    </Card>
  );
}
