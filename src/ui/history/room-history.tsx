import { useCallback } from 'react';
import type { DayTally, Outage } from '../../contract/autopilot/history';
import { lengthText } from '../../domain/history/days';
import { outagesCsv } from '../../domain/history/outages-csv';
import { STRIP_DAYS, type StoreUptime } from '../../domain/history/uptime';
import type { Player } from '../../domain/players/player';
import { zonedLabel } from '../../domain/schedules/wording';
import { localDay } from '../../domain/shared/dates';
import { valueOf } from '../../domain/shared/remote';
import { DAY_MS } from '../../domain/shared/time-units';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { OutageBadge } from '../board/outage-badge';
import { ExportButton } from '../kit/controls/export-button';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded, Unavailable } from '../kit/states/loaded';
import styles from '../schedules/schedules.module.css';
import own from './history.module.css';
import { RoomName } from './room-name';
import { useShowMore } from './show-more';
import { HistoryLink } from './store-card';
import { UptimeHeadline } from './store-rows';
import { LargeStrip } from './uptime-charts';

export const NotYours = () => (
  <Unavailable title="This room has no player in your account">
    <p>A player that leaves your account takes its history with it.</p>
  </Unavailable>
);

export function RoomHistory({
  player,
  room,
  days,
}: {
  player: Player;
  room: StoreUptime;
  days: DayTally[];
}) {
  const reads = useService(HistoryReads);
  const load = useLoad(useCallback(() => reads.outages(room.player), [reads, room.player]));
  const [link, all] = [useService(AutopilotLink), valueOf(load.remote) ?? []];
  return (
    <>
      <Card aria-label="Uptime">
        <Row>
          <h2>
            <RoomName player={player} />
          </h2>
          <OutageBadge player={player} />
        </Row>
        <UptimeHeadline total={room.total} of={`in ${STRIP_DAYS} days`} />
        <LargeStrip days={days} />
        <HistoryLink to={{ tab: 'changes', player: room.player }}>
          See what changed in this room
        </HistoryLink>
      </Card>
      <Card aria-label="Outages">
        <Row className={own.count}>
          <h2>Outages</h2>
          <ExportButton
            className={own.screenOnly}
            name={`outages-${localDay(link.now())}`}
            disabled={!all.length}
            write={() => outagesCsv(all, player, room.timeZone)}
          />
        </Row>
        <Muted>Each time that the player was offline, whether the store was open or closed.</Muted>
        <Loaded {...load} what="The outages" isBare>
          {(outages) => <Outages outages={outages} timeZone={room.timeZone} />}
        </Loaded>
      </Card>
    </>
  );
}

function Outages({ outages, timeZone }: { outages: Outage[]; timeZone: string }) {
  const nowMs = useService(AutopilotLink).now();
  const [shown, more] = useShowMore(outages, '');
  if (!outages.length) return <p>None has been recorded.</p>;
  return (
    <>
      <ul className={styles.rows}>
        {shown.map(({ from, to }) => {
          const [fromMs, toMs] = [Date.parse(from), to ? Date.parse(to) : nowMs];
          return (
            <li key={from}>
              <strong>{`${lengthText(toMs - fromMs)}${to ? '' : ', and not yet seen back'}`}</strong>
              <small>{`From ${zonedLabel(fromMs, timeZone, null)}${to ? ` to ${zonedLabel(toMs, timeZone, toMs - fromMs < DAY_MS / 2 ? fromMs : null)}` : ''}`}</small>
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}
