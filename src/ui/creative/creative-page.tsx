import { Speaker } from 'lucide-react';
import { SearchableList } from '../browse/searchable-list';
import { Tile, Tiles } from '../browse/tiles';
import { Muted, Stack } from '../kit/layout';
import { ListingNotice } from '../kit/listing-notice';
import { zonePath, Zones, type PlacedZone } from './zones';

const textsOf = ({ name, locationName }: PlacedZone) => [name, locationName];

export const CreativePage = () => (
  <Zones>
    {(zones) => (
      <Stack>
        <ListingNotice of={zones} noun="zone" />
        <Muted>
          Choose a zone to describe how it should sound, or to put music on your website.
        </Muted>
        <SearchableList items={zones.rows} noun="zone" textsOf={textsOf}>
          {(shown) => (
            <Tiles label="Zones">
              {shown.map((zone) => (
                <Tile
                  key={zone.id}
                  to={zonePath(zone)}
                  icon={Speaker}
                  title={zone.name || `Zone ${zone.id}`}
                  note={zone.locationName}
                />
              ))}
            </Tiles>
          )}
        </SearchableList>
      </Stack>
    )}
  </Zones>
);
