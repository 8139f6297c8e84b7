import { CircleCheck, MapPin } from 'lucide-react';
import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { LocationEditor, type LocationChange } from '../../services/locations/location-editor';
import { Locations } from '../../services/locations/locations';
import { useMayOpen } from '../account/use-may-open';
import { buttonClass } from '../kit/controls/button';
import { Card, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { useSubtitle } from '../kit/hooks/use-title';
import { Milestones } from '../kit/list/milestones';
import { EmptyState } from '../kit/states/states';
import styles from './locations.module.css';
import { OUTCOMES } from './outcomes';

/** Anybody can open this address, so it confirms only what the server has accepted. */
export function UpdatedPage() {
  const change = useService(LocationEditor).lastChange();
  useSubtitle(!change ? 'Store updates' : change.kind === 'saved' ? 'Store updated' : 'Welcome');
  if (!change)
    return (
      <Card>
        <EmptyState icon={MapPin} title="No new changes to show">
          <p>Open a store to see its details, or to change them.</p>
          <Link to={pathTo('locations')} className={buttonClass('primary')}>
            All stores
          </Link>
        </EmptyState>
      </Card>
    );
  return change.kind === 'saved' ? <Saved {...change} /> : <SignedUp {...change} />;
}

function Sentence({ id, kind }: LocationChange) {
  const name = useStream(
    useService(Locations).all$,
    (all) => valueOf(all)?.rows.find((store) => store.id === id)?.name,
  );
  return (
    <p>
      <bdi>{name || 'Your store'}</bdi> <span>{OUTCOMES[kind].text}</span>
    </p>
  );
}

const OpenStore = ({ id }: { id: string }) => (
  <Link to={pathTo('store', id)} className={buttonClass('primary')}>
    Open the store
  </Link>
);

const Saved = (change: LocationChange) => (
  <Card>
    <EmptyState icon={CircleCheck} title={OUTCOMES.saved.title}>
      <Sentence {...change} />
      <Row>
        <OpenStore id={change.id} />
        <Link to={pathTo('locations')} className={buttonClass()}>
          All stores
        </Link>
      </Row>
    </EmptyState>
  </Card>
);

function SignedUp(change: LocationChange) {
  const { title, next } = OUTCOMES[change.kind];
  const mayOpen = useMayOpen();
  return (
    <Stack>
      <div className={styles.welcome} data-stage>
        <CircleCheck />
        <h2>{title}</h2>
        <Sentence {...change} />
        <Row>
          <OpenStore id={change.id} />
          {mayOpen('samples') && (
            <Link to={pathTo('samples')} className={buttonClass()}>
              Hear some samples
            </Link>
          )}
          <Link to={pathTo('home')} className={buttonClass()}>
            Go to Now playing
          </Link>
        </Row>
      </div>
      <Milestones items={next} />
    </Stack>
  );
}
