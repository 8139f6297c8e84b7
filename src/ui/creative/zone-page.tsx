import type { ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { Stack } from '../kit/layout';
import { NavLink } from '../kit/link';
import { NotFound } from '../kit/not-found';
import { useSubtitle } from '../kit/use-title';
import styles from './creative.module.css';
import { zonePath, Zones, type PlacedZone } from './zones';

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
        <NavLink to={zonePath(zone)} end>
          Music brief
        </NavLink>
        <NavLink to={`${zonePath(zone)}/website`}>Website</NavLink>
      </nav>
      <Tab zone={zone} />
    </Stack>
  );
}
