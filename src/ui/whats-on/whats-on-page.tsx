import { Newspaper } from 'lucide-react';
import { useCallback } from 'react';
import { dayLabel } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import type { Teaser } from '../../domain/whats-on/article';
import { WhatsOn } from '../../services/whats-on/whats-on';
import { Card, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { ListingNotice } from '../kit/list/listing-notice';
import { SearchableList } from '../kit/list/searchable-list';
import { dotted, Tile, Tiles } from '../kit/list/tiles';
import { Cover } from '../kit/media/cover';
import { Loaded, Unavailable } from '../kit/states/loaded';
import { EmptyState } from '../kit/states/states';
import styles from './whats-on.module.css';

const textsOf = ({ title, summary, category }: Teaser) => [title, summary, category];

export function WhatsOnPage() {
  const whatsOn = useService(WhatsOn);
  return (
    <Loaded
      {...useLoad(useCallback(() => whatsOn.all(), [whatsOn]))}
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
                      to={pathTo('article', id)}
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
