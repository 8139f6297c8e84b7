import { Download } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { tap, type Observable } from 'rxjs';
import type { LogPage } from '../../domain/schedules/autopilot';
import { localDay } from '../../domain/shared/dates';
import type { Failure } from '../../domain/shared/failure';
import { formatNumber } from '../../domain/shared/text';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { everyRow } from '../../services/schedules/every-row';
import { settled } from '../../services/shared/stream';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { saveCsv } from '../kit/media/save-file';
import { FailureNotice, Notice } from '../kit/states/notice';

export interface LogFile<Entry> {
  /** Today's date is added to it. */
  name: string;
  write: (entries: Entry[]) => string;
}

/** A log that ends sooner is saved before anybody could read of its progress. */
const QUIET_ROWS = 1000;

/**
 * Export CSV for every page of a log, and a notice of how that is going. A large fleet's can take
 * minutes, so it can be stopped, as it is by leaving the page.
 */
export function useLogExport<Entry, Page>(
  read: (page: Page) => Observable<LogPage<Entry, Page>>,
  first: Page,
  file: LogFile<Entry> | undefined,
): [button: ReactElement | undefined, notice: ReactElement] {
  const link = useService(AutopilotLink);
  const [job, setJob] = useState<Observable<unknown> | null>(null);
  const [count, setCount] = useState(0);
  const [failure, setFailure] = useState<Failure | null>(null);
  useEffect(() => {
    const running = job?.pipe(settled()).subscribe((result) => {
      setFailure(result.status === 'failed' ? result.failure : null);
      setJob(null);
    });
    return () => running?.unsubscribe();
  }, [job]);

  function start({ name, write }: LogFile<Entry>) {
    if (job) return;
    const counting = (page: Page) =>
      read(page).pipe(tap(({ rows }) => setCount((before) => before + rows.length)));
    setCount(0);
    setFailure(null);
    setJob(
      everyRow(counting, first).pipe(
        tap((all) => saveCsv(write(all), `${name}-${localDay(link.now())}.csv`)),
      ),
    );
  }

  return [
    file && (
      <Button icon={Download} isBusy={!!job} onClick={() => start(file)}>
        Export CSV
      </Button>
    ),
    job && count >= QUIET_ROWS ? (
      <Notice title={`Exporting: ${formatNumber(count)} rows so far`}>
        <p>Stay on this page until the file is saved.</p>
        <Button onClick={() => setJob(null)}>Stop exporting</Button>
      </Notice>
    ) : (
      <FailureNotice title="Nothing was exported" failure={failure} />
    ),
  ];
}
