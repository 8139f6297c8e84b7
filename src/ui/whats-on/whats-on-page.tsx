import { Newspaper } from 'lucide-react';
import { useCallback } from 'react';
import { dayLabel } from '../../domain/assumed/dates';
import type { Teaser } from '../../domain/whats-on/article';
import { WhatsOn } from '../../services/whats-on/whats-on';
import { Loaded, Unavailable } from '../assumed/loaded';
import { SearchableList } from '../browse/searchable-list';
import { dotted, Tile, Tiles } from '../browse/tiles';
import { Cover } from '../kit/cover';
import { Card, Stack } from '../kit/layout';
import { useService } from '../kit/services';
import { EmptyState } from '../kit/states';
import { useLoad } from '../kit/use-load';
import styles from './whats-on.module.css';
import { ListingNotice } from '../kit/listing-notice';

const textsOf = ({ title, summary, category }: Teaser) => [title, summary, category];

export function WhatsOnPage() {
  const whatsOn = useService(WhatsOn);
  return (
    <Loaded
      load={useLoad(useCallback(() => whatsOn.all(), [whatsOn]))}
      what="What’s On"
      absent={
        <Unavailable title="What’s On is not available">
          <p>Your service does not publish news here. Your music is not affected.</p>
        </Unavailable>
      }
    >
      {(teasers) =>
        teasers.rows.length ? (
          <Stack>
            <ListingNotice of={teasers} noun="article" />
            <SearchableList items={teasers.rows} noun="article" textsOf={textsOf}>
              {(shown) => (
                <Tiles label="Articles">
                  {shown.map(({ id, title, summary, category, datedS, picture }) => (
                    <Tile
                      key={id}
                      to={`/whats-on/${encodeURIComponent(id)}`}
                      title={title}
                      note={dotted(category, dayLabel(datedS))}
                      picture={<Cover src={picture} loading="lazy" className={styles.picture} />}
                    >
                      <p dir="auto">{summary}</p>
                    </Tile>
                  ))}
                </Tiles>
              )}
            </SearchableList>
          </Stack>
        ) : (
          <Card>
            <EmptyState icon={Newspaper} title="Nothing is on just now">
              <p>New music and advice show here when they are published.</p>
            </EmptyState>
          </Card>
        )
      }
    </Loaded>
  );
}
