import { playerKey } from '../../domain/players/player';
import { causeOf } from '../../domain/shared/failure';
import { playerFacts, playerLines, REQUEST_RULES } from '../../domain/support/request';
import { Fleet } from '../../services/players/fleet';
import { NowPlaying } from '../../services/players/now-playing';
import { SupportDesk } from '../../services/support/support-desk';
import { Choice } from '../kit/controls/field';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Facts } from '../kit/list/page-parts';
import { Notice } from '../kit/states/notice';
import { Loading } from '../kit/states/states';
import { Field, FieldCard } from './assumed-fields';
import { AssumedForm } from './assumed-form';
import { useAssumedForm } from './use-assumed-form';

export interface Receipt {
  email: string;
  reference: string | null;
}

interface Props {
  /** The player that the link named, whose details start out attached. */
  askedKey: string | null;
  onSent: (receipt: Receipt) => void;
}

export const MESSAGE_SENT = 'Your message has been sent';

export function ContactForm({ askedKey, onSent }: Props) {
  const desk = useService(SupportDesk);
  const { players, failure } = useStream(useService(Fleet).state$);
  const selected = useStream(useService(NowPlaying).state$, ({ player }) => player);
  const playerAt = (key: string | null) =>
    [selected, ...(players ?? [])].find((one) => one && playerKey(one) === key) ?? null;
  const form = useAssumedForm({
    name: askedKey ? `support.${askedKey}` : 'support',
    // By key, so that a change of the selected player never attaches one that was not agreed to.
    initial: { ...desk.blankRequest(playerAt(askedKey)), attachedKey: askedKey ?? '' },
    rules: () => REQUEST_RULES,
    failureTitle: 'Your message was not sent',
    send: ({ attachedKey, ...request }) => desk.send(request, playerAt(attachedKey)),
    saySent: (reference) => [
      MESSAGE_SENT,
      ...(reference ? [`Your reference is ${reference}.`] : []),
    ],
    onSent: (reference, { email }) => onSent({ email, reference }),
  });
  const attached = playerAt(form.values.attachedKey);
  const player = attached ?? (askedKey ? playerAt(askedKey) : selected);
  const isMissing = form.values.attachedKey !== '' && !attached;
  if (isMissing && !players && !failure) return <Loading>Finding the player…</Loading>;

  return (
    <AssumedForm
      form={form}
      submitLabel="Send message"
      email={{ subject: form.values.subject.trim(), lines: attached ? playerLines(attached) : [] }}
    >
      {isMissing && (
        <Notice tone="warning" title="The player’s details could not be attached">
          <p>{`${!players && failure ? causeOf(failure) : 'That player is not on your account.'} You can still write to us, and name the player in your message.`}</p>
        </Notice>
      )}
      <FieldCard title="How can we help?">
        <Field form={form} name="topic" />
        <Field form={form} name="subject" isWide />
        <Field form={form} name="message" rows={6} isWide />
      </FieldCard>
      <FieldCard title="How can we reach you?">
        <Field form={form} name="email" type="email" autoComplete="email" isWide />
        <Field form={form} name="name" autoComplete="name" />
        <Field form={form} name="phone" type="tel" autoComplete="tel" />
      </FieldCard>
      {player && (
        <Card>
          <Choice
            type="checkbox"
            label={`Attach the details of ${player.title}`}
            checked={attached !== null}
            onChange={({ target }) =>
              form.change({ attachedKey: target.checked ? playerKey(player) : '' })
            }
          />
          {attached && <Facts facts={playerFacts(attached)} />}
        </Card>
      )}
    </AssumedForm>
  );
}
