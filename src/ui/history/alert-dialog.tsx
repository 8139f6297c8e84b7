import { useState } from 'react';
import {
  alertFields,
  alertOf,
  alertRules,
  DELAYS_MINUTES,
  NEW_ALERT,
} from '../../domain/history/alert-form';
import type { SeenAlerts } from '../../domain/history/alerts';
import { lengthText } from '../../domain/history/days';
import type { Player } from '../../domain/players/player';
import { explainWrite } from '../../domain/shared/explanation';
import { namesOf } from '../../domain/shared/form';
import { MINUTE_MS } from '../../domain/shared/time-units';
import { Alerting } from '../../services/history/alerting';
import { Button } from '../kit/controls/button';
import { Choice, SelectField, TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { PlayersField } from '../schedules/players-field';
import { HoursInputs } from './hours-inputs';

interface Props {
  /** Of the alert to edit. */
  name: string | null;
  settings: SeenAlerts;
  players: Player[];
  onClose: () => void;
}

export function AlertDialog({
  name,
  settings: { alerts, mailTo, webhookHosts },
  players,
  onClose,
}: Props) {
  const alerting = useService(Alerting);
  const old = alerts.find((alert) => alert.name === name);
  const [initial] = useState(() => alertFields(old ?? { ...NEW_ALERT, byMail: mailTo !== null }));
  const form = useForm({
    name: `alert.${name ?? ''}`,
    initial,
    rules: (values) =>
      alertRules(
        values,
        alerts.filter((alert) => alert !== old),
        webhookHosts,
      ),
    // A webhook's address is a secret.
    kept: namesOf(initial).filter((field) => field !== 'webhookUrl'),
    send: (values) => alerting.save(alertOf(values), old),
    explain: explainWrite('The alert was not saved'),
    onSent: onClose,
  });
  const { isForAll, byMail, delayMinutes } = form.values;
  return (
    <Dialog title={name === null ? 'New alert' : 'Edit alert'} isWide onClose={onClose}>
      <FormView form={form}>
        <DraftNotice form={form} />
        <TextField {...form.field('name')} dir="auto" placeholder="My stores" autoComplete="off" />
        <SelectField {...form.field('delayMinutes')}>
          {[...new Set([...DELAYS_MINUTES, Number(delayMinutes)])].map((minutes) => (
            <option key={minutes} value={minutes}>
              {lengthText(minutes * MINUTE_MS)}
            </option>
          ))}
        </SelectField>
        <Choice
          type="checkbox"
          label="All my players, and any that are added"
          checked={isForAll}
          onChange={({ target }) => form.change({ isForAll: target.checked })}
        />
        {!isForAll && <PlayersField form={form} players={players} />}
        <HoursInputs form={form} />
        <Choice
          type="checkbox"
          label={mailTo ? `E-mail ${mailTo}` : 'E-mail, which this server cannot send'}
          checked={byMail}
          disabled={!mailTo && !byMail}
          onChange={({ target }) => form.change({ byMail: target.checked })}
        />
        {(webhookHosts.length > 0 || initial.webhookUrl) && (
          <TextField
            {...form.field('webhookUrl')}
            type="url"
            autoComplete="off"
            hint={`Optional, for a chat tool. Allowed hosts: ${webhookHosts.join(', ') || 'none'}`}
          />
        )}
        {form.problems.byMail && (
          <Notice tone="error" title={form.problems.byMail} data-faulty tabIndex={-1} />
        )}
        <Outcome explanation={form.explanation} />
        <Row>
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            Save alert
          </Button>
        </Row>
      </FormView>
    </Dialog>
  );
}
