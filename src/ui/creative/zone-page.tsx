import type { ComponentType } from 'react';
import { NavLink, useParams } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { Stack } from '../kit/controls/layout';
import { useSubtitle } from '../kit/hooks/use-title';
import { NotFound } from '../kit/states/not-found';
import styles from './creative.module.css';
import { Zones, type PlacedZone } from './zones';

type TabView = ComponentType<{ zone: PlacedZone }>;

export function ZonePage({ Tab }: { Tab: TabView }) {
  const { id } = useParams();
  return (
    <Zones>
      {(zones) => {
        const zone = zones.rows.find((candidate) => candidate.id === id);
        return zone ? <Tabs key={id} zone={zone} Tab={Tab} /> : <NotFound />;
      }}
    </Zones>
  );
}

function Tabs({ zone, Tab }: { zone: PlacedZone; Tab: TabView }) {
  useSubtitle(`${zone.name}, ${zone.locationName}`);
  return (
    <Stack>
      <nav aria-label="Zone" className={styles.tabs}>
        <NavLink to={pathTo('brief', zone.id)} end>
          Music brief
        </NavLink>
        <NavLink to={pathTo('website', zone.id)}>Website</NavLink>
      </nav>
      <Tab zone={zone} />
    </Stack>
  );
}
