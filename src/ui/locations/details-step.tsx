import { useCallback } from 'react';
import { useNavigate } from 'react-router-dom';
import { detailRules, NO_DETAILS, type LocationDetails } from '../../domain/locations/details';
import { LocationEditor } from '../../services/locations/location-editor';
import { Field, Fields } from '../assumed/fields';
import { FormFrame } from '../assumed/form-frame';
import { Loaded } from '../assumed/loaded';
import { useAssumedForm } from '../assumed/use-assumed-form';
import { buttonClass } from '../kit/button';
import { Link } from '../kit/link';
import { useService } from '../kit/services';
import { useLoad } from '../kit/use-load';
import { locationPath, type StepProps } from './location-page';

export function DetailsStep(props: StepProps) {
  const editor = useService(LocationEditor);
  return (
    <Loaded
      load={useLoad(useCallback(() => editor.read(props.id), [editor, props.id]))}
      what="This location"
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
  const next = isSigningUp ? locationPath(id, 'existing-new') : '/locations/updated';
  const initial = saved ?? NO_DETAILS;
  const form = useAssumedForm({
    name: `location.${id}`,
    initial,
    isUnread: !saved,
    rules: ({ country }) => detailRules(country, initial),
    send: (details) => editor.save(id, details),
    onSent: () => void navigate(next),
  });

  return (
    <FormFrame
      form={form}
      submitLabel={isSigningUp ? 'Save and continue' : 'Save'}
      failureTitle="The location was not saved"
      email={{ subject: `Details of ${name}`, lines: [`Location: ${name} (id ${id})`] }}
      nextByEmail={isSigningUp ? next : undefined}
      actions={
        <Link to={isSigningUp ? '/' : '/locations'} className={buttonClass('quiet')}>
          {isSigningUp ? 'Finish later' : 'Back to locations'}
        </Link>
      }
    >
      <Fields title="Location">
        <Field form={form} name="name" autoComplete="organization" isWide />
        <Field form={form} name="category" />
        <Field form={form} name="phone" type="tel" autoComplete="work tel" />
      </Fields>
      <Fields title="Where it is">
        <Field form={form} name="country" autoComplete="country" clears={['state']} />
        <Field form={form} name="state" autoComplete="address-level1" />
        <Field form={form} name="address1" autoComplete="address-line1" />
        <Field form={form} name="address2" autoComplete="address-line2" />
        <Field form={form} name="city" autoComplete="address-level2" />
        <Field form={form} name="postal" autoComplete="postal-code" />
      </Fields>
      <Fields title="Contact">
        <Field form={form} name="firstName" autoComplete="given-name" />
        <Field form={form} name="lastName" autoComplete="family-name" />
        <Field form={form} name="email" type="email" autoComplete="email" />
        <Field form={form} name="role" />
      </Fields>
    </FormFrame>
  );
}
