import { useCallback } from 'react';
import type { DayTally, Outage } from '../../contract/autopilot/history';
import { lengthText } from '../../domain/history/days';
import { STRIP_DAYS, type StoreUptime } from '../../domain/history/uptime';
import type { Player } from '../../domain/players/player';
import { zonedLabel } from '../../domain/schedules/wording';
import { DAY_MS } from '../../domain/shared/time-units';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { OutageBadge } from '../board/outage-badge';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded, Unavailable } from '../kit/states/loaded';
import styles from '../schedules/schedules.module.css';
import { useShowMore } from './show-more';
import { UptimeHeadline } from './store-rows';
import { LargeStrip } from './uptime-charts';

export const NotYours = () => (
  <Unavailable title="This player is not in your account">
    <p>It may have left it, and its history with it.</p>
  </Unavailable>
);

export function StoreHistory({
  player,
  store,
  days,
}: {
  player: Player;
  store: StoreUptime;
  days: DayTally[];
}) {
  const reads = useService(HistoryReads);
  const load = useLoad(useCallback(() => reads.outages(store.player), [reads, store.player]));
  return (
    <>
      <Card aria-label="Uptime">
        <Row>
          <h2 dir="auto">{player.title}</h2>
          <OutageBadge player={player} />
        </Row>
        <UptimeHeadline total={store.total} of={`in ${STRIP_DAYS} days`} />
        <LargeStrip days={days} />
      </Card>
      <Card aria-label="Outages">
        <h2>Outages</h2>
        <Muted>At any hour, from the last check-in until it was seen online again.</Muted>
        <Loaded {...load} what="The outages" isBare>
          {(outages) => <Outages outages={outages} timeZone={store.timeZone} />}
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
