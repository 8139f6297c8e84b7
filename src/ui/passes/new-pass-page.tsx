import { useSearchParams } from 'react-router-dom';
import type { Player } from '../../domain/players/player';
import { WithFleet } from '../board/with-fleet';
import { Card, Muted, Stack } from '../kit/controls/layout';
import { inQuery, Tabs } from '../kit/controls/tabs';
import { useSubtitle } from '../kit/hooks/use-title';
import { LinkGate } from '../schedules/link-gate';
import styles from './form.module.css';
import { OnePassForm } from './one-pass-form';
import { StorePassesForm } from './store-passes-form';
import { useMayMakeForEachStore } from './use-open-actions';

const TABS = { '': 'One pass', stores: 'One for each store' };

export function NewPassPage() {
  useSubtitle('New pass');
  return <WithFleet>{(players) => <NewPass players={players} />}</WithFleet>;
}

function NewPass({ players }: { players: Player[] }) {
  const [query] = useSearchParams();
  const hasTabs = useMayMakeForEachStore(players);
  const tab = hasTabs && query.get('tab') === 'stores' ? 'stores' : '';
  const location = query.get('location') ?? '';
  return (
    <Stack className={styles.page}>
      <Muted>
        A pass is a card that staff scan to control the music, without an account or your password.
      </Muted>
      {hasTabs && (
        <Tabs label="How many" tabs={TABS} current={tab} addressOf={inQuery({ location })} />
      )}
      <Card>
        <LinkGate>
          {tab ? <StorePassesForm players={players} /> : <OnePassForm players={players} />}
        </LinkGate>
      </Card>
    </Stack>
  );
}
