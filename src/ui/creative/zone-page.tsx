import type { ComponentType } from 'react';
import { useParams } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import { Card, Muted, Stack } from '../kit/controls/layout';
import { Tabs } from '../kit/controls/tabs';
import { useSubtitle } from '../kit/hooks/use-title';
import { NotFound } from '../kit/states/not-found';
import { StoreLink } from '../players/store-link';
import { BriefTab } from './brief-tab';
import styles from './creative.module.css';
import { WebsiteTab } from './website-tab';
import { ZoneSound } from './zone-sound';
import { Zones, type PlacedZone } from './zones';

const TABS = { brief: 'Music brief', website: 'Website' };

type Tab = keyof typeof TABS;

const VIEWS: Record<Tab, ComponentType<{ zone: PlacedZone }>> = {
  brief: BriefTab,
  website: WebsiteTab,
};

export function ZonePage({ tab }: { tab: Tab }) {
  const { id } = useParams();
  return (
    <Zones>
      {(zones) => {
        const zone = zones.rows.find((candidate) => candidate.id === id);
        return zone ? <Zone key={id} zone={zone} tab={tab} /> : <NotFound />;
      }}
    </Zones>
  );
}

function Zone({ zone, tab }: { zone: PlacedZone; tab: Tab }) {
  useSubtitle(`${zone.name}, ${zone.locationName}`);
  const View = VIEWS[tab];
  return (
    <Stack>
      <Tabs label="Room" tabs={TABS} current={tab} addressOf={(to) => pathTo(to, zone.id)} />
      <div className={styles.page}>
        <View zone={zone} />
        <Card aria-label="This room now">
          <div>
            <h2 dir="auto">{zone.name || 'Unnamed room'}</h2>
            <Muted>
              <StoreLink locationId={zone.locationId}>{zone.locationName}</StoreLink>
            </Muted>
          </div>
          <ZoneSound zone={zone} />
        </Card>
      </div>
    </Stack>
  );
}
