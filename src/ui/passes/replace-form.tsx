import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { SeenPass } from '../../contract/autopilot/passes';
import { explainReplacing } from '../../domain/passes/making';
import { endRules, newExpiry, offeredEnd } from '../../domain/passes/pass-form';
import { endLabel, isKey } from '../../domain/passes/pass-wording';
import { pathTo } from '../../domain/shared/paths';
import { Passes } from '../../services/passes/passes';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { EndField } from './end-field';

export function ReplaceForm({ pass, onCancel }: { pass: SeenPass; onCancel: () => void }) {
  const [passes, link, navigate] = [useService(Passes), useService(AutopilotLink), useNavigate()];
  const { id, name, status, expiresAt, madeBy } = pass;
  const [initial] = useState(() => offeredEnd(pass, link.now()));
  const noun = isKey(pass) ? 'key' : 'card';
  const form = useForm({
    name: `replace-pass.${id}`,
    initial,
    rules: (values) => endRules(values, link.now()),
    send: (values) => passes.replace(id, newExpiry(pass, values, link.now())),
    explain: explainReplacing(noun),
    about: () => name,
    onSent: () => void navigate(pathTo('passCards')),
    asksBeforeLeaving: false,
  });
  const end =
    expiresAt && `${status === 'ended' ? 'It ended' : 'It now ends'} ${endLabel(expiresAt)}.`;
  return (
    <FormView form={form}>
      <p>{`You get a new ${noun}, and the old one stops working at once.${madeBy.isCaller ? '' : ` The pass becomes yours, in place of ${madeBy.name}’s.`}`}</p>
      <EndField form={form} hint={end ?? undefined} />
      <Outcome explanation={form.explanation} />
      <Row>
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          {`Replace ${noun}`}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </Row>
    </FormView>
  );
}
