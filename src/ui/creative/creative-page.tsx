import { pathTo } from '../../domain/shared/paths';
import { Muted, Stack } from '../kit/controls/layout';
import { ListingNotice } from '../kit/list/listing-notice';
import { SearchableList } from '../kit/list/searchable-list';
import { Tile, Tiles } from '../kit/list/tiles';
import { StoreLink } from '../players/store-link';
import styles from './creative.module.css';
import { ZoneSound } from './zone-sound';
import { Zones, type PlacedZone } from './zones';

const textsOf = ({ name, locationName }: PlacedZone) => [name, locationName];

export const CreativePage = () => (
  <Zones>
    {(zones) => (
      <Stack>
        <ListingNotice of={zones} noun="room" />
        <Muted>
          Choose a room to describe how it should sound, or to ask for music on your website.
        </Muted>
        <SearchableList items={zones.rows} noun="room" textsOf={textsOf}>
          {(shown) => (
            <Tiles label="Rooms">
              {shown.map((zone) => (
                <Tile
                  key={zone.id}
                  to={pathTo('brief', zone.id)}
                  title={zone.name || 'Unnamed room'}
                >
                  <p className={styles.store}>
                    <StoreLink locationId={zone.locationId}>{zone.locationName}</StoreLink>
                  </p>
                  <ZoneSound zone={zone} />
                </Tile>
              ))}
            </Tiles>
          )}
        </SearchableList>
      </Stack>
    )}
  </Zones>
);
