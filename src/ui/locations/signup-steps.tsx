import { Link, useNavigate } from 'react-router-dom';
import { demoRules, REFUSAL_RULES, SOUND_SYSTEM_RULES } from '../../domain/locations/signup';
import { localDay } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { LocationEditor } from '../../services/locations/location-editor';
import { Ticker } from '../../services/shared/ticker';
import { buttonClass } from '../kit/controls/button';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';
import { Field, FieldCard, Radios } from '../support/assumed-fields';
import { AssumedForm } from '../support/assumed-form';
import { useAssumedForm } from '../support/use-assumed-form';
import type { StepProps } from './location-page';
import styles from './locations.module.css';
import { OUTCOMES } from './outcomes';

const emailAbout = (request: string, { id, name }: StepProps) => ({
  subject: `Sign-up of ${name}: ${request}`,
  lines: [`Sign-up: ${request}`, `Store: ${name} (id ${id})`],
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
    failureTitle: 'Your answer was not saved',
    saySent: () => ['Your answer has been saved'],
    about: () => props.name,
    send: (answer) => editor.describeSoundSystem(id, answer),
    onSent: () => void navigate(pathTo('demo', id)),
  });
  return (
    <AssumedForm
      form={form}
      submitLabel="Save and continue"
      email={emailAbout('sound system', props)}
      nextByEmail={pathTo('demo', id)}
      actions={<Back to={pathTo('location', id)} />}
    >
      {editor.hasUnseenAnswer(id) && (
        <Notice title="You have answered this already">
          <p>
            Your answer cannot be shown here. It stays as it is, and so does your note, unless you
            send another.
          </p>
          <Link to={pathTo('demo', id)}>Keep my answer</Link>
        </Notice>
      )}
      <FieldCard title="What will the music play through?">
        <Radios form={form} name="soundSystem" />
        <Field form={form} name="notes" hint="Such as the make, or the size of the room." isWide />
      </FieldCard>
    </AssumedForm>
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
    failureTitle: 'The demo was not requested',
    send: (request) => editor.requestDemo(id, request),
    saySent: (kind) => [OUTCOMES[kind].title],
    about: () => props.name,
    onSent: () => void navigate(pathTo('locationUpdated'), { replace: true }),
  });
  return (
    <AssumedForm
      form={form}
      submitLabel="Request demo"
      email={emailAbout('request a demo', props)}
      actions={
        <>
          <Link to={pathTo('skipDemo', id)} className={buttonClass()}>
            Skip the demo
          </Link>
          <Back to={pathTo('soundSystem', id)} />
        </>
      }
    >
      <FieldCard title="Start with a demo">
        <Muted className={styles.lead}>Hear the music in your own room before you decide.</Muted>
        <Field form={form} name="startDate" type="date" min={today} />
        <Field form={form} name="notes" hint="Such as the best time to reach you." isWide />
      </FieldCard>
    </AssumedForm>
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
    failureTitle: 'The sign-up was not finished',
    send: (refusal) => editor.skipDemo(id, refusal),
    saySent: (kind) => [OUTCOMES[kind].title],
    about: () => props.name,
    onSent: () => void navigate(pathTo('locationUpdated'), { replace: true }),
  });
  return (
    <AssumedForm
      form={form}
      submitLabel="Finish without a demo"
      email={emailAbout('start without a demo', props)}
      actions={<Back to={pathTo('demo', id)} />}
    >
      <FieldCard title="Start without a demo">
        <Muted className={styles.lead}>Already sure? Go straight on to the service.</Muted>
        <Field form={form} name="notes" hint="Such as when you would like to start." isWide />
      </FieldCard>
    </AssumedForm>
  );
}
