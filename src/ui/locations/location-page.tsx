import { CircleCheck, MapPinOff } from 'lucide-react';
import { useState, type ComponentType } from 'react';
import { Link, useParams } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { Locations } from '../../services/locations/locations';
import { Signups } from '../../services/locations/signups';
import { Fleet } from '../../services/players/fleet';
import { buttonClass } from '../kit/controls/button';
import { Card, Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useSubtitle } from '../kit/hooks/use-title';
import { Column } from '../kit/list/page-parts';
import { EmptyState, Loading } from '../kit/states/states';
import styles from './locations.module.css';

const STEPS = ['Details', 'Speakers', 'Demo'];

export interface StepProps {
  id: string;
  name: string;
  isSigningUp: boolean;
}

/** Stays true, so that the last step does not turn into "already set up" as it is left. */
function useIsSigningUp(id: string): boolean {
  const isUnfinished = useStream(useService(Signups).unfinished$, (signups) => signups.has(id));
  const [begunId, setBegunId] = useState<string | null>(null);
  if (isUnfinished && begunId !== id) setBegunId(id);
  return isUnfinished || begunId === id;
}

/** What a location's edit form and its sign-up steps have in common. */
export function LocationPage({ step, View }: { step: number; View: ComponentType<StepProps> }) {
  const { id = '' } = useParams();
  const all = useStream(useService(Locations).all$);
  const isSigningUp = useIsSigningUp(id);
  const awaitsPlayers = useStream(
    useService(Fleet).state$,
    ({ players, failure }) => !players && !failure,
  );
  const location = valueOf(all)?.rows.find((candidate) => candidate.id === id);
  const name = location?.name || 'Your store';
  useSubtitle(name);

  if (all.status === 'loading' || (step > 1 && !isSigningUp && awaitsPlayers)) return <Loading />;
  const isUnknown = all.status === 'ready' && !location;
  if (!isSigningUp && (isUnknown || step > 1)) return <NothingToDo isUnknown={isUnknown} />;
  return (
    <Column>
      {isSigningUp && <Progress step={step} />}
      <View key={id} id={id} name={name} isSigningUp={isSigningUp} />
    </Column>
  );
}

const Progress = ({ step }: { step: number }) => (
  <>
    <Muted>Three short forms finish this store’s sign-up.</Muted>
    <ol aria-label="Sign-up progress" className={styles.steps}>
      {STEPS.map((title, index) => (
        <li
          key={title}
          data-reached={index < step}
          aria-current={index + 1 === step ? 'step' : undefined}
        >{`${index + 1}. ${title}`}</li>
      ))}
    </ol>
  </>
);

const NothingToDo = ({ isUnknown }: { isUnknown: boolean }) => (
  <Card>
    <EmptyState
      icon={isUnknown ? MapPinOff : CircleCheck}
      title={isUnknown ? 'This store is not on your account' : 'There is no sign-up to finish'}
    >
      <p>
        {isUnknown ? 'The address may be mistyped or old.' : 'This store has signed up already.'}
      </p>
      <Link to={pathTo('locations')} className={buttonClass('primary')}>
        All stores
      </Link>
    </EmptyState>
  </Card>
);
