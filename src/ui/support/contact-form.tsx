import { useState } from 'react';
import { map } from 'rxjs';
import { playerKey, type Player } from '../../domain/player';
import { playerFacts, playerLines, REQUEST_RULES } from '../../domain/support/request';
import { SupportDesk } from '../../services/support/support-desk';
import { Field, Fields } from '../assumed/fields';
import { FormFrame } from '../assumed/form-frame';
import { useAssumedForm } from '../assumed/use-assumed-form';
import { Facts } from '../browse/page-parts';
import { Choice } from '../kit/field';
import { Card } from '../kit/layout';
import { useService } from '../kit/services';

export interface Receipt {
  email: string;
  reference: string | null;
}

interface Props {
  /** The player that the link named, whose details start out attached. */
  askedKey: string | null;
  player: Player | null;
  onSent: (receipt: Receipt) => void;
}

export function ContactForm({ askedKey, player, onSent }: Props) {
  const desk = useService(SupportDesk);
  // By key, so that a change of the selected player never attaches one that was not agreed to.
  const [attachedKey, setAttachedKey] = useState(askedKey);
  const attached = player && playerKey(player) === attachedKey ? player : null;
  const form = useAssumedForm({
    name: askedKey ? `support.${askedKey}` : 'support',
    initial: desk.blankRequest(attached),
    rules: () => REQUEST_RULES,
    send: (request) =>
      desk.send(request, attached).pipe(map((reference) => ({ email: request.email, reference }))),
    onSent,
  });

  return (
    <FormFrame
      form={form}
      submitLabel="Send message"
      failureTitle="Your message was not sent"
      email={{ subject: form.values.subject.trim(), lines: attached ? playerLines(attached) : [] }}
    >
      <Fields title="How can we help?">
        <Field form={form} name="topic" />
        <Field form={form} name="subject" isWide />
        <Field form={form} name="message" rows={6} isWide />
      </Fields>
      <Fields title="How can we reach you?">
        <Field form={form} name="email" type="email" autoComplete="email" isWide />
        <Field form={form} name="name" autoComplete="name" />
        <Field form={form} name="phone" type="tel" autoComplete="tel" />
      </Fields>
      {player && (
        <Card>
          <Choice
            type="checkbox"
            label={`Attach the details of ${player.title}`}
            checked={attached !== null}
            onChange={({ target }) => setAttachedKey(target.checked ? playerKey(player) : null)}
          />
          {attached && <Facts facts={playerFacts(attached)} />}
        </Card>
      )}
    </FormFrame>
  );
}
