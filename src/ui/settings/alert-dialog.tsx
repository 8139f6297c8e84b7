import { useRef, useState } from 'react';
import { map } from 'rxjs';
import type { SeenAlerts } from '../../contract/autopilot/alerts';
import { alertFields, alertOf, alertRules, NEW_ALERT } from '../../domain/history/alert-form';
import { MUTED_MINUTES, RETURNS_IN_A_DAY } from '../../domain/history/alerts';
import { webhookPlaces } from '../../domain/history/chat-services';
import type { Player } from '../../domain/players/player';
import { explainWrite } from '../../domain/shared/explanation';
import { namesOf } from '../../domain/shared/form';
import { Alerting } from '../../services/history/alerting';
import { GroupSelect, type Groups } from '../history/group-select';
import { HoursInputs } from '../history/hours-inputs';
import { Button } from '../kit/controls/button';
import { Choice, ChoiceGroup, SelectField, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView } from '../kit/form/form-view';
import { RecordOutcome } from '../kit/form/record-outcome';
import { useRecordForm } from '../kit/form/use-record-form';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { PlayersField } from '../schedules/players-field';
import styles from './settings.module.css';

interface Props {
  /** Of the alert to edit. */
  name: string | null;
  settings: SeenAlerts;
  players: Player[];
  groups?: Groups;
  onClose: () => void;
}

export function AlertDialog({
  name,
  settings: { alerts, mailTo, webhookHosts, groupNames },
  players,
  groups,
  onClose,
}: Props) {
  const alerting = useService(Alerting);
  const old = alerts.find((alert) => alert.name === name);
  const [initial] = useState(() => alertFields(old ?? { ...NEW_ALERT, byMail: mailTo !== null }));
  const lastRead = useRef(old);
  const reread = (held: string) =>
    alerting.fresh(held).pipe(
      map((alert) => {
        lastRead.current = alert;
        return alert ? alertFields(alert) : initial;
      }),
    );
  const form = useRecordForm({
    name: `alert.${name ?? ''}`,
    initial,
    rules: (values, saved) =>
      alertRules(
        values,
        saved,
        alerts.filter((alert) => alert !== old),
        { webhookHosts, canMail: mailTo !== null },
      ),
    // A webhook's address is a secret.
    kept: namesOf(initial).filter((field) => field !== 'webhookUrl'),
    reread: name === null ? undefined : () => reread(name),
    send: (values) => alerting.save(alertOf(values), lastRead.current),
    explain: explainWrite('The alert was not saved'),
    onSent: onClose,
  });
  const { group, isForAll, byMail, tellsOfMutes, tellsOfRange } = form.values;
  return (
    <Dialog title={name === null ? 'New alert' : 'Edit alert'} isWide onClose={onClose}>
      <FormView form={form}>
        <DraftNotice form={form} />
        <TextField {...form.field('name')} dir="auto" placeholder="My stores" autoComplete="off" />
        <SelectField {...form.field('delayMinutes')}>
          {form.rules.delayMinutes?.choices?.map(([minutes, label]) => (
            <option key={minutes} value={minutes}>
              {label}
            </option>
          ))}
        </SelectField>
        {groups && (
          <GroupSelect
            groups={groups}
            value={group}
            name={groupNames?.[group]}
            none="None"
            hint={group && 'The alert follows the group as stores join and leave'}
            onChange={(chosen) => form.change({ group: chosen })}
          />
        )}
        {!group && (
          <Choice
            type="checkbox"
            label="All my stores, and any that are added"
            checked={isForAll}
            onChange={({ target }) => form.change({ isForAll: target.checked })}
          />
        )}
        {!group && !isForAll && <PlayersField form={form} players={players} />}
        <HoursInputs form={form} />
        <ChoiceGroup legend="Also tell me of a room that">
          <Choice
            type="checkbox"
            className={styles.switch}
            label={`Is muted by hand for ${MUTED_MINUTES} minutes while its store is open`}
            checked={tellsOfMutes}
            onChange={({ target }) => form.change({ tellsOfMutes: target.checked })}
          />
          <Choice
            type="checkbox"
            className={styles.switch}
            label={`Leaves its volume range ${RETURNS_IN_A_DAY} times in 24 hours`}
            checked={tellsOfRange}
            onChange={({ target }) => form.change({ tellsOfRange: target.checked })}
          />
          {tellsOfMutes && !form.values.hasHours && (
            <p className={styles.note}>A mute is noticed only in a store that has hours.</p>
          )}
        </ChoiceGroup>
        <ChoiceGroup legend="Send it by">
          <Choice
            type="checkbox"
            label={mailTo ? `E-mail ${mailTo}` : 'E-mail, which this portal cannot send'}
            checked={byMail}
            disabled={!mailTo && !byMail}
            onChange={({ target }) => form.change({ byMail: target.checked })}
          />
        </ChoiceGroup>
        {(webhookHosts.length > 0 || initial.webhookUrl) && (
          <TextField
            {...form.field('webhookUrl')}
            type="url"
            autoComplete="off"
            hint={`${mailTo ? 'Optional. ' : ''}Paste the address that your chat service, or a server of your own, gives you. ${webhookHosts.length ? `It can be at ${webhookPlaces(webhookHosts).join(', ')}.` : 'This portal allows none at present.'}`}
          />
        )}
        {form.problems.byMail && (
          <Notice tone="error" title={form.problems.byMail} data-faulty tabIndex={-1} />
        )}
        <RecordOutcome form={form} />
        <Row>
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            Save alert
          </Button>
        </Row>
      </FormView>
    </Dialog>
  );
}
