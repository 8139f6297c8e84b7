import { ChevronLeft, ChevronRight, Printer } from 'lucide-react';
import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { dayAfter, isDay, mondayOf } from '../../domain/history/days';
import { hoursIn, hoursParam, hoursText } from '../../domain/history/hours';
import { stepsText, trendText, weekText } from '../../domain/history/report';
import { offPlanCsv, worstCsv } from '../../domain/history/report-csv';
import { Config } from '../../domain/shared/config';
import { localDay } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { LOADING, valueOf } from '../../domain/shared/remote';
import { counted } from '../../domain/shared/text';
import { HistoryReads } from '../../services/history/history-reads';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { Button, IconButton } from '../kit/controls/button';
import { ExportButton } from '../kit/controls/export-button';
import { Card, classNames, Muted, Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useStream } from '../kit/hooks/use-stream';
import { dotted } from '../kit/list/tiles';
import { Loaded } from '../kit/states/loaded';
import { useByKey } from '../players/use-by-key';
import styles from './history.module.css';
import { HoursButton } from './hours-inputs';
import { OffPlanCounts } from './off-plan-counts';
import { RoomRows, UptimeHeadline } from './store-rows';
import type { TabProps } from './tab-props';
import { TrendChart } from './uptime-charts';
import { useShownGroup } from './use-shown-group';

export function ReportTab({ players, query, onChange }: TabProps) {
  const [reads, link, { brand }] = [
    useService(HistoryReads),
    useService(AutopilotLink),
    useService(Config),
  ];
  const asked = isDay(query.week) ? query.week : undefined;
  const group = useShownGroup({ query, onChange });
  const load = useLoad(
    useCallback(
      () => reads.report(hoursIn(query.hours), asked, group.id),
      [reads, query.hours, asked, group.id],
    ),
  );
  const loaded = valueOf(load.remote);
  const week = asked ?? loaded?.week;
  const isUnderWay = !!week && dayAfter(mondayOf(week), 7) > localDay(link.now());
  const step = (days: number) => week && onChange({ week: dayAfter(week, days) });
  const canMail = valueOf(useStream(link.state$))?.canMail;
  const byKey = useByKey(players);
  return (
    <>
      <Row className={classNames(styles.filters, styles.screenOnly)}>
        {group.picker}
        <IconButton icon={ChevronLeft} label="The week before" onClick={() => step(-7)} />
        <IconButton
          icon={ChevronRight}
          label="The week after"
          disabled={isUnderWay}
          onClick={() => step(7)}
        />
        <HoursButton
          hours={hoursIn(query.hours)}
          hasStoreHours={!loaded || !!loaded.hasStoreHours}
          onChange={(hours) => onChange({ hours: hoursParam(hours) })}
        />
        <Button icon={Printer} onClick={() => print()}>
          Print
        </Button>
        {canMail && (
          <Link to={pathTo('alerts')} className={styles.mailLink}>
            Get it by e-mail
          </Link>
        )}
      </Row>
      {group.notice}
      <Loaded {...load} remote={group.isUnsure ? LOADING : load.remote} what="The report">
        {(report) => (
          <Card aria-label="Weekly report" className={styles.report}>
            <header>
              <h2>{`${weekText(report.week)}${isUnderWay ? ', so far' : ''}`}</h2>
              <Muted>
                {dotted(
                  `${brand.name} weekly report`,
                  report.group?.name ?? '',
                  counted(report.playerCount, 'player'),
                  hoursText(report.hours, !!report.hasStoreHours),
                )}
              </Muted>
            </header>
            <div>
              <UptimeHeadline total={report.total} of="in the week" />
              <p>{trendText(report)}</p>
            </div>
            <TrendChart days={report.days} />
            <Row className={styles.count}>
              <h3>Rooms most offline</h3>
              {report.worst.length > 0 && (
                <ExportButton
                  className={styles.screenOnly}
                  name={`most-offline-${report.week}`}
                  of="the rooms most offline"
                  write={() => worstCsv(report, byKey)}
                />
              )}
            </Row>
            {report.worst.length ? (
              <RoomRows isPast rooms={report.worst} players={byKey} kept={query} />
            ) : (
              <p>No outage was recorded.</p>
            )}
            <h3>Planned changes</h3>
            <p>{stepsText(report.steps)}</p>
            <Row className={styles.count}>
              <h3>Off plan</h3>
              {report.offPlan.playerCount > 0 && (
                <ExportButton
                  className={styles.screenOnly}
                  name={`off-plan-${report.week}`}
                  of="the rooms off plan"
                  write={() => offPlanCsv(report, byKey)}
                />
              )}
            </Row>
            <OffPlanCounts offPlan={report.offPlan} players={byKey} />
          </Card>
        )}
      </Loaded>
    </>
  );
}
