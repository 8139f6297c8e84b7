import type { ReactNode } from 'react';
import type { Saved } from '../../domain/board/saved';
import { explainWrite } from '../../domain/shared/explanation';
import { required } from '../../domain/shared/form';
import { SavedItems } from '../../services/board/saved-items';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { Dialog } from '../kit/dialog/dialog';
import { FormView, Outcome } from '../kit/form/form-view';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

interface Props {
  title: string;
  /** What is saved under a name. */
  itemNamed: (name: string) => Saved;
  onClose: () => void;
  children: ReactNode;
}

const RULES = { name: required('Name') };

/** Names a group or a scene. */
export function SaveDialog({ title, itemNamed, onClose, children }: Props) {
  const saved = useService(SavedItems);
  const form = useForm({
    name: 'saved-item',
    initial: { name: '' },
    rules: RULES,
    send: ({ name }) => saved.save(itemNamed(name)),
    explain: explainWrite('It was not saved'),
    onSent: onClose,
    asksBeforeLeaving: false,
  });
  const item = itemNamed(form.values.name);
  const isTaken = saved.has(item);

  return (
    <Dialog title={title} onClose={onClose}>
      <FormView form={form}>
        <TextField
          {...form.field('name')}
          dir="auto"
          autoComplete="off"
          hint={isTaken && `You have a ${item.kind} of this name. Saving replaces it.`}
        />
        {ownText(children)}
        <Outcome explanation={form.explanation} />
        <Row>
          <Button type="submit" variant="primary" isBusy={form.isBusy}>
            {isTaken ? 'Replace' : 'Save'}
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </Row>
      </FormView>
    </Dialog>
  );
}
