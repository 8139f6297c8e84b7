import type { Sharing } from '../../domain/schedules/group-stores';
import { explainWrite } from '../../domain/shared/explanation';
import { required } from '../../domain/shared/form';
import { counted } from '../../domain/shared/text';
import { SharedGroups } from '../../services/schedules/shared-groups';
import { Toasts } from '../../services/shared/toasts';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Muted, Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';
import { LinkGate } from './link-gate';

const RULES = { name: required('Name') };

interface Props {
  sharing: Sharing;
  /** A name that another shared group has. */
  taken?: string;
  onClose: () => void;
}

export const sharedText = (name: string, { stores }: Sharing): string =>
  `“${name}” is now a shared group of ${counted(stores.length, 'store')}`;

/** Names a new shared group, whose stores are chosen already. */
export const ShareDialog = ({ title, ...form }: Props & { title: string }) => (
  <Dialog title={title} onClose={form.onClose}>
    <LinkGate>
      <ShareForm {...form} />
    </LinkGate>
  </Dialog>
);

function ShareForm({ sharing, taken, onClose }: Props) {
  const [groups, toasts] = [useService(SharedGroups), useService(Toasts)];
  const form = useForm({
    name: 'share-group',
    initial: { name: taken ?? '' },
    rules: RULES,
    send: ({ name }) => groups.save({ name, players: sharing.players }),
    explain: explainWrite('The group was not saved'),
    saySent: ({ name }) => [sharedText(name, sharing)],
    onSent({ name }) {
      toasts.show(sharedText(name, sharing), 'success');
      onClose();
    },
    asksBeforeLeaving: false,
  });
  return (
    <FormView form={form}>
      <TextField
        {...form.field('name')}
        dir="auto"
        autoComplete="off"
        hint={
          !form.failure &&
          form.values.name === taken &&
          `There is a shared group called “${taken}” already. Give this one another name.`
        }
      />
      <Muted>{`It will hold ${counted(sharing.stores.length, 'store')}. Everybody who has one of them will see it.`}</Muted>
      {sharing.notes.map((note) => (
        <Muted key={note}>{note}</Muted>
      ))}
      <Outcome explanation={form.explanation} />
      <Row>
        <Button type="submit" variant="primary" isBusy={form.isBusy}>
          Save
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </Row>
    </FormView>
  );
}
