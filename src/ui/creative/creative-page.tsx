import { pathTo } from '../../domain/shared/paths';
import { Muted, Stack } from '../kit/controls/layout';
import { ListingNotice } from '../kit/list/listing-notice';
import { SearchableList } from '../kit/list/searchable-list';
import { Tile, Tiles } from '../kit/list/tiles';
import { ZoneSound } from './zone-sound';
import { Zones, type PlacedZone } from './zones';

const textsOf = ({ name, locationName }: PlacedZone) => [name, locationName];

export const CreativePage = () => (
  <Zones>
    {(zones) => (
      <Stack>
        <ListingNotice of={zones} noun="zone" />
        <Muted>
          Choose a zone to describe how it should sound, or to ask for music on your website.
        </Muted>
        <SearchableList items={zones.rows} noun="zone" textsOf={textsOf}>
          {(shown) => (
            <Tiles label="Zones">
              {shown.map((zone) => (
                <Tile
                  key={zone.id}
                  to={pathTo('brief', zone.id)}
                  title={zone.name || `Zone ${zone.id}`}
                  note={zone.locationName}
                >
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
