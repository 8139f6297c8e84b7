import { Mail } from 'lucide-react';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import { BY_MAIL } from '../../domain/history/alerts';
import { Alerting } from '../../services/history/alerting';
import { GroupGone, GroupSelect, type Groups } from '../history/group-select';
import { HoursButton } from '../history/hours-inputs';
import { Choice } from '../kit/controls/field';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { FailureNotice } from '../kit/states/notice';
import { SettingCard } from './setting-card';
import styles from './settings.module.css';
import { TestButton } from './test-button';

const REASONS_TO_WRITE = [
  'Your password is refused, or Autopilot has lost it',
  'Your plans have left a room muted or loud',
  'Two plans clash, or stores were moved out of one of yours',
  'A colleague’s plans have stopped',
  'A new store has taken on shared hours',
  'A pass ends within a week',
  'A webhook has stopped, or a backup was restored',
];

interface Props {
  settings: SeenAlerts;
  groups: Groups;
  isLocked: boolean;
}

export function MailCard({ settings, groups, isLocked }: Props) {
  const { mailTo, report, linkMail, groupNames } = settings;
  const groupName = groupNames?.[report?.group ?? ''];
  const alerting = useService(Alerting);
  const { run, isBusy, failure } = useAction('Your e-mail settings were not changed');
  return (
    <SettingCard
      icon={Mail}
      title="Report and e-mail"
      about={`E-mail goes only to your account’s address, ${mailTo}.`}
    >
      <div aria-busy={isBusy}>
        <Choice
          type="checkbox"
          className={styles.switch}
          label="Send me the weekly report on Monday morning"
          checked={report !== null}
          disabled={isLocked}
          onChange={({ target: { checked } }) =>
            run(() => alerting.setReport(checked ? { hours: null } : null))
          }
        />
        {report && (
          <Stack className={styles.under}>
            <GroupSelect
              groups={groups}
              label="The report covers"
              value={report.group ?? ''}
              name={groupName}
              disabled={isLocked}
              onChange={(group) => run(() => alerting.changeReport({ group: group || undefined }))}
            />
            {report.group && !groupName && (
              <GroupGone then="The report covers all your stores until you choose another." />
            )}
            {!isLocked && (
              <Row>
                <span className={styles.note}>It counts time offline during</span>
                <HoursButton
                  hours={report.hours}
                  onChange={(hours) => run(() => alerting.changeReport({ hours }))}
                />
              </Row>
            )}
          </Stack>
        )}
        <Choice
          type="checkbox"
          className={styles.switch}
          label="Tell me when Autopilot needs me"
          checked={linkMail}
          disabled={isLocked}
          onChange={({ target: { checked } }) => run(() => alerting.setLinkMail(checked))}
        />
        <Stack className={styles.under}>
          <details className={styles.note}>
            <summary>When is that?</summary>
            <ul className={styles.reasons}>
              {REASONS_TO_WRITE.map((reason) => (
                <li key={reason}>{reason}</li>
              ))}
            </ul>
          </details>
        </Stack>
      </div>
      <FailureNotice title="That was not saved" failure={failure} />
      <Row className={styles.actions}>
        <TestButton to={BY_MAIL} label="Send a test" disabled={isLocked} />
      </Row>
    </SettingCard>
  );
}
