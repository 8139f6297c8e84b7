import { useCallback } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { detailRules, NO_DETAILS, type LocationDetails } from '../../domain/locations/details';
import { pathTo } from '../../domain/shared/paths';
import { LocationEditor } from '../../services/locations/location-editor';
import { buttonClass } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { Field, FieldCard } from '../support/assumed-fields';
import { AssumedForm } from '../support/assumed-form';
import { useAssumedForm } from '../support/use-assumed-form';
import type { StepProps } from './location-page';

export function DetailsStep(props: StepProps) {
  const editor = useService(LocationEditor);
  return (
    <Loaded
      {...useLoad(useCallback(() => editor.read(props.id), [editor, props.id]))}
      what="This store"
      absent={<DetailsForm {...props} saved={null} />}
    >
      {(saved) => <DetailsForm {...props} saved={saved} />}
    </Loaded>
  );
}

function DetailsForm({
  id,
  name,
  isSigningUp,
  saved,
}: StepProps & { saved: LocationDetails | null }) {
  const editor = useService(LocationEditor);
  const navigate = useNavigate();
  const next = isSigningUp ? pathTo('soundSystem', id) : pathTo('locationUpdated');
  const form = useAssumedForm({
    name: `location.${id}`,
    initial: saved ?? NO_DETAILS,
    isUnread: !saved,
    rules: ({ country }, held) => detailRules(country, held),
    failureTitle: 'The store was not saved',
    reread: () => editor.read(id),
    send: (details) => editor.save(id, details),
    saySent: () => ['The store has been saved'],
    about: () => name,
    onSent: () => void navigate(next),
  });

  return (
    <AssumedForm
      form={form}
      submitLabel={isSigningUp ? 'Save and continue' : 'Save'}
      email={{ subject: `Details of ${name}`, lines: [`Store: ${name} (id ${id})`] }}
      nextByEmail={isSigningUp ? next : undefined}
      actions={
        <Link
          to={isSigningUp ? pathTo('home') : pathTo('store', id)}
          className={buttonClass('quiet')}
        >
          {isSigningUp ? 'Finish later' : 'Back to the store'}
        </Link>
      }
    >
      <FieldCard title="Store">
        <Field form={form} name="name" autoComplete="organization" isWide />
        <Field form={form} name="category" />
        <Field form={form} name="phone" type="tel" autoComplete="work tel" />
      </FieldCard>
      <FieldCard title="Where it is">
        <Field form={form} name="country" autoComplete="country" clears={['state']} />
        <Field form={form} name="state" autoComplete="address-level1" />
        <Field form={form} name="address1" autoComplete="address-line1" />
        <Field form={form} name="address2" autoComplete="address-line2" />
        <Field form={form} name="city" autoComplete="address-level2" />
        <Field form={form} name="postal" autoComplete="postal-code" />
      </FieldCard>
      <FieldCard title="Contact">
        <Field form={form} name="firstName" autoComplete="given-name" />
        <Field form={form} name="lastName" autoComplete="family-name" />
        <Field form={form} name="email" type="email" autoComplete="email" />
        <Field form={form} name="role" />
      </FieldCard>
    </AssumedForm>
  );
}
