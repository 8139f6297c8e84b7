import { RefreshCw } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { Observable } from 'rxjs';
import type { LogPage } from '../../domain/schedules/autopilot';
import { Button } from '../kit/controls/button';
import { Card, classNames, Muted, Row } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { useLoad } from '../kit/hooks/use-load';
import { Loaded } from '../kit/states/loaded';
import own from './log-card.module.css';
import { useLogExport, type LogFile } from './log-export';
import styles from './schedules.module.css';

interface Props<Entry> {
  label: string;
  /** From `useCallback`: a new one starts at the first page. */
  read: (page: number) => Observable<LogPage<Entry>>;
  /** A heading, or a filter. */
  head: ReactNode;
  empty: string;
  /** For Export CSV, which reads every page. */
  csv?: LogFile<Entry>;
  children: (entry: Entry) => ReactNode;
}

/** A log of Autopilot's, newest first, a page at a time. */
export function LogCard<Entry>({ label, read, head, empty, csv, children }: Props<Entry>) {
  const [turned, setTurned] = useState({ read, page: 1 });
  const page = turned.read === read ? turned.page : 1;
  const load = useLoad(useCallback(() => read(page), [read, page]));
  const [exportButton, exportNotice] = useLogExport(read, 1, csv);
  return (
    <Card aria-label={label}>
      <Row className={styles.heading}>
        {ownText(head)}
        <Row className={own.buttons}>
          <Button icon={RefreshCw} onClick={load.onRetry}>
            Refresh
          </Button>
          {exportButton}
        </Row>
      </Row>
      {exportNotice}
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
