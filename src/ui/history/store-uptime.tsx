import { ChartLine } from 'lucide-react';
import { useCallback } from 'react';
import { NEVER } from 'rxjs';
import { daysOf, STRIP_DAYS, totalOf, trendOf } from '../../domain/history/uptime';
import { HistoryReads } from '../../services/history/history-reads';
import { Muted } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import { useByKey } from '../players/use-by-key';
import { MadeUpNote } from './made-up-note';
import { HistoryLink, locationOf, StoreCard, type StoreProps } from './store-card';
import { RoomRows, UptimeHeadline } from './store-rows';
import { StripKey } from './uptime-charts';

export function StoreUptime({ players }: StoreProps) {
  const [reads, location, byKey] = [
    useService(HistoryReads),
    locationOf(players),
    useByKey(players),
  ];
  const load = useLoad(
    useCallback(() => (location ? reads.storeUptime(location) : NEVER), [reads, location]),
  );
  if (!location) return null;
  return (
    <StoreCard title="Uptime" icon={ChartLine}>
      <Loaded {...load} what="The uptime" isBare>
        {({ table, stores, isKnown }) =>
          isKnown ? (
            <>
              <UptimeHeadline total={totalOf(trendOf(table))} of={`in ${STRIP_DAYS} days`} />
              <RoomRows
                rooms={[...byKey.keys()].flatMap((key) => stores.get(key) ?? [])}
                players={byKey}
                daysOf={(room) => daysOf(table, room)}
                isOneStore
              />
              <StripKey />
              <MadeUpNote />
              <HistoryLink to={{ tab: 'changes', location, kind: 'offline' }}>
                See every outage
              </HistoryLink>
            </>
          ) : (
            <Muted>Nothing is recorded yet. Uptime is recorded while Autopilot is on.</Muted>
          )
        }
      </Loaded>
    </StoreCard>
  );
}
