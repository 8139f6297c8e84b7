import { Speaker } from 'lucide-react';
import { SearchableList } from '../browse/searchable-list';
import { Tile, Tiles } from '../browse/tiles';
import { Muted, Stack } from '../kit/layout';
import { AccountSizeNotice } from '../limits/account-size-notice';
import { zonePath, Zones, type PlacedZone } from './zones';

const textsOf = ({ name, locationName }: PlacedZone) => [name, locationName];

export const CreativePage = () => (
  <Zones>
    {(zones) => (
      <Stack>
        <AccountSizeNotice count={zones.length} noun="zone" />
        <Muted>
          Choose a zone to describe how it should sound, or to put music on your website.
        </Muted>
        <SearchableList items={zones} noun="zone" textsOf={textsOf}>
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
