import { useNavigate } from 'react-router-dom';
import { localDay } from '../../domain/assumed/dates';
import { demoRules, REFUSAL_RULES, SOUND_SYSTEM_RULES } from '../../domain/locations/signup';
import { LocationEditor } from '../../services/locations/location-editor';
import { Ticker } from '../../services/ticker';
import { Field, Fields, Radios } from '../assumed/fields';
import { FormFrame } from '../assumed/form-frame';
import { useAssumedForm } from '../assumed/use-assumed-form';
import { buttonClass } from '../kit/button';
import { Muted } from '../kit/layout';
import { Link } from '../kit/link';
import { useService } from '../kit/services';
import { locationPath, type StepProps } from './location-page';
import styles from './locations.module.css';

const emailAbout = (request: string, { id, name }: StepProps) => ({
  subject: `Sign-up of ${name}: ${request}`,
  lines: [`Sign-up: ${request}`, `Location: ${name} (id ${id})`],
});

const Back = ({ to }: { to: string }) => (
  <Link to={to} className={buttonClass('quiet')}>
    Back
  </Link>
);

export function SoundSystemStep(props: StepProps) {
  const { id } = props;
  const editor = useService(LocationEditor);
  const navigate = useNavigate();
  const form = useAssumedForm({
    name: `location.${id}.sound-system`,
    initial: editor.soundSystem(id),
    rules: () => SOUND_SYSTEM_RULES,
    send: (answer) => editor.describeSoundSystem(id, answer),
    onSent: () => void navigate(locationPath(id, 'demo')),
  });
  return (
    <FormFrame
      form={form}
      submitLabel="Save and continue"
      failureTitle="Your answer was not saved"
      email={emailAbout('sound system', props)}
      nextByEmail={locationPath(id, 'demo')}
      actions={<Back to={locationPath(id)} />}
    >
      <Fields title="What will the music play through?">
        <Radios form={form} name="soundSystem" />
        <Field form={form} name="notes" hint="Such as the make, or the size of the room." isWide />
      </Fields>
    </FormFrame>
  );
}

export function DemoStep(props: StepProps) {
  const { id } = props;
  const editor = useService(LocationEditor);
  const navigate = useNavigate();
  const today = localDay(useService(Ticker).now());
  const form = useAssumedForm({
    name: `location.${id}.demo`,
    initial: { startDate: '', notes: '' },
    rules: () => demoRules(today),
    send: (request) => editor.requestDemo(id, request),
    onSent: () => void navigate('/locations/updated', { replace: true }),
  });
  return (
    <FormFrame
      form={form}
      submitLabel="Request demo"
      failureTitle="The demo was not requested"
      email={emailAbout('request a demo', props)}
      actions={
        <>
          <Link to={locationPath(id, 'skip-demo')} className={buttonClass()}>
            Skip the demo
          </Link>
          <Back to={locationPath(id, 'existing-new')} />
        </>
      }
    >
      <Fields title="Start with a demo">
        <Muted className={styles.lead}>Hear the music in your own room before you decide.</Muted>
        <Field form={form} name="startDate" type="date" min={today} />
        <Field form={form} name="notes" hint="Such as the best time to reach you." isWide />
      </Fields>
    </FormFrame>
  );
}

export function SkipDemoStep(props: StepProps) {
  const { id } = props;
  const editor = useService(LocationEditor);
  const navigate = useNavigate();
  const form = useAssumedForm({
    name: `location.${id}.skip-demo`,
    initial: { notes: '' },
    rules: () => REFUSAL_RULES,
    send: (refusal) => editor.skipDemo(id, refusal),
    onSent: () => void navigate('/locations/updated', { replace: true }),
  });
  return (
    <FormFrame
      form={form}
      submitLabel="Finish without a demo"
      failureTitle="The sign-up was not finished"
      email={emailAbout('start without a demo', props)}
      actions={<Back to={locationPath(id, 'demo')} />}
    >
      <Fields title="Start without a demo">
        <Muted className={styles.lead}>Already sure? Go straight on to the service.</Muted>
        <Field form={form} name="notes" hint="Such as when you would like to start." isWide />
      </Fields>
    </FormFrame>
  );
}
