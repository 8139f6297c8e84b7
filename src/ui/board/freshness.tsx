import { RefreshCw } from 'lucide-react';
import { ago } from '../../domain/board/board-view';
import { Fleet } from '../../services/players/fleet';
import { Button, Spinner } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useNow } from '../kit/hooks/use-now';
import { useStream } from '../kit/hooks/use-stream';
import styles from './freshness.module.css';

/** How old the list is, and the way to a new one. */
export function Freshness() {
  const fleet = useService(Fleet);
  const { loadedAtMs, isLoading } = useStream(fleet.state$);
  const now = useNow(15_000);
  return (
    <div className={styles.freshness}>
      <span>{isLoading ? 'Updating…' : `Updated ${ago((now - loadedAtMs) / 1000)}`}</span>
      <Button variant="quiet" aria-label="Refresh" title="Refresh" onClick={() => fleet.reload()}>
        {isLoading ? <Spinner /> : <RefreshCw />}
      </Button>
    </div>
  );
}
