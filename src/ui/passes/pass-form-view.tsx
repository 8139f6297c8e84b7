import type { ReactNode } from 'react';
import type { PassAction } from '../../domain/passes/pass';
import type { PassFields } from '../../domain/passes/pass-form';
import type { Player } from '../../domain/players/player';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { DraftNotice } from '../kit/form/draft-notice';
import { FormView, Outcome } from '../kit/form/form-view';
import type { FormState } from '../kit/form/use-form';
import { ActionsField } from './actions-field';
import { EndField } from './end-field';
import { UnsavedCards } from './unsaved-cards';

interface Props {
  form: FormState<PassFields>;
  open: PassAction[];
  rooms: Player[];
  nameHint: string;
  submit: string;
  /** The choice of rooms or stores. */
  children: ReactNode;
}

export const PassFormView = ({ form, open, rooms, nameHint, submit, children }: Props) => (
  <FormView form={form}>
    <DraftNotice form={form} />
    <TextField
      {...form.field('name')}
      dir="auto"
      placeholder="For example, Evening shift"
      autoComplete="off"
      hint={nameHint}
    />
    {ownText(children)}
    <ActionsField form={form} open={open} rooms={rooms} />
    <EndField form={form} />
    <Outcome explanation={form.explanation} />
    <UnsavedCards isQuiet={form.isBusy} />
    <Row>
      <Button type="submit" variant="primary" isBusy={form.isBusy}>
        {submit}
      </Button>
    </Row>
  </FormView>
);
