import { History } from 'lucide-react';
import { useCallback } from 'react';
import { NEVER } from 'rxjs';
import { dayAfter, dayIn } from '../../domain/history/days';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { useByKey } from '../players/use-by-key';
import styles from './history.module.css';
import { HistoryLink, locationOf, StoreCard, type StoreProps } from './store-card';
import { TimelineList } from './timeline-list';
import { ZoneNote } from './zone-note';

const SHOWN = 6;

export function StoreChanges({ players }: StoreProps) {
  const [reads, link] = [useService(HistoryReads), useService(AutopilotLink)];
  const [location, byKey] = [locationOf(players), useByKey(players)];
  const load = useLoad(
    useCallback(
      () => (location ? reads.timeline({ location }, '', SHOWN) : NEVER),
      [reads, location],
    ),
  );
  if (!location) return null;
  return (
    <StoreCard title="Latest changes" icon={History}>
      <Loaded {...load} what="The changes" isBare>
        {(page) =>
          page.entries.length ? (
            <>
              <ZoneNote timeZone={page.timeZone} />
              <TimelineList {...page} players={byKey} isOneStore />
              <Row className={styles.links}>
                <HistoryLink to={{ tab: 'changes', location }}>See all changes</HistoryLink>
                <HistoryLink
                  to={{
                    tab: 'changes',
                    location,
                    day: dayAfter(dayIn(page.timeZone, link.now()), -1),
                  }}
                >
                  What happened yesterday?
                </HistoryLink>
              </Row>
            </>
          ) : (
            <Muted>
              Nothing is recorded yet. While Autopilot is on, each change and each outage shows
              here.
            </Muted>
          )
        }
      </Loaded>
    </StoreCard>
  );
}
