import { Download, RefreshCw } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { forkJoin, map, tap, type Observable } from 'rxjs';
import type { Player } from '../../domain/players/player';
import type { LogPage } from '../../domain/schedules/autopilot';
import { localDay } from '../../domain/shared/dates';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { everyRow } from '../../services/schedules/every-row';
import { Planning } from '../../services/schedules/planning';
import { Button } from '../kit/controls/button';
import { Card, classNames, Muted, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useLoad } from '../kit/hooks/use-load';
import { saveCsv } from '../kit/media/save-file';
import { Loaded } from '../kit/states/loaded';
import { FailureNotice } from '../kit/states/notice';
import { useByKey } from '../players/use-by-key';
import own from './log-card.module.css';
import styles from './schedules.module.css';
import { StoreSelect } from './store-select';

const NOT_EXPORTED = 'Nothing was exported';

interface Props<Entry> {
  label: string;
  /** From `useCallback`: a new one starts at the first page. */
  read: (page: number) => Observable<LogPage<Entry>>;
  /** A heading, or a filter. */
  head: ReactNode;
  empty: string;
  /** For Export CSV, which reads every page. The file's `name` gets today's date. */
  csv?: { name: string; write: (entries: Entry[]) => string };
  children: (entry: Entry) => ReactNode;
}

/** A log of Autopilot's, newest first, a page at a time. */
export function LogCard<Entry>({ label, read, head, empty, csv, children }: Props<Entry>) {
  const [turned, setTurned] = useState({ read, page: 1 });
  const page = turned.read === read ? turned.page : 1;
  const load = useLoad(useCallback(() => read(page), [read, page]));
  const [link, exporting] = [useService(AutopilotLink), useAction(NOT_EXPORTED)];
  const exportAll =
    csv &&
    (() =>
      everyRow(read, 1).pipe(
        tap((all) => saveCsv(csv.write(all), `${csv.name}-${localDay(link.now())}.csv`)),
      ));
  return (
    <Card aria-label={label}>
      <Row className={styles.heading}>
        {ownText(head)}
        <Row className={own.buttons}>
          <Button icon={RefreshCw} onClick={load.onRetry}>
            Refresh
          </Button>
          {exportAll && (
            <Button
              icon={Download}
              isBusy={exporting.isBusy}
              onClick={() => exporting.run(exportAll)}
            >
              Export CSV
            </Button>
          )}
        </Row>
      </Row>
      <FailureNotice title={NOT_EXPORTED} failure={exporting.failure} />
      <Loaded {...load} what="The log" isBare>
        {({ rows, nextPage }) => (
          <>
            {!rows.length && <Muted>{empty}</Muted>}
            <ul className={classNames(styles.rows, styles.log)}>
              {rows.map((row, index) => (
                <li key={index}>{children(row)}</li>
              ))}
            </ul>
            {(page > 1 || nextPage !== null) && (
              <Row>
                <Button disabled={page === 1} onClick={() => setTurned({ read, page: page - 1 })}>
                  Newer
                </Button>
                <Button disabled={!nextPage} onClick={() => setTurned({ read, page: page + 1 })}>
                  Older
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

interface PlayerLogProps<Entry> extends Pick<Props<Entry>, 'label' | 'empty'> {
  players: Player[];
  player: string;
  onPlayer: (player: string) => void;
  read: (page: number, player?: string) => Observable<LogPage<Entry>>;
  children: (entry: Entry & { timeZone: string }) => ReactNode;
}

/** One whose entries are each about a player, which it names and can be narrowed to. */
export function PlayerLog<Entry extends { player: string }>({
  players,
  player,
  onPlayer,
  read,
  children,
  ...rest
}: PlayerLogProps<Entry>) {
  const planning = useService(Planning);
  const byKey = useByKey(players);
  const zoned = useCallback(
    (page: number) =>
      forkJoin([read(page, player || undefined), planning.zoneOf()]).pipe(
        map(([log, zoneOf]) => ({
          ...log,
          rows: log.rows.map((entry) => ({ ...entry, timeZone: zoneOf(entry.player) })),
        })),
      ),
    [read, planning, player],
  );
  return (
    <LogCard
      {...rest}
      read={zoned}
      head={
        <StoreSelect
          label="Player"
          any="All players"
          players={players}
          value={player}
          onChange={onPlayer}
        />
      }
    >
      {(entry) => (
        <>
          <strong dir="auto">{byKey.get(entry.player)?.title ?? entry.player}</strong>
          {ownText(children(entry))}
        </>
      )}
    </LogCard>
  );
}
