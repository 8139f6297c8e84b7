import { Releases, type UpdateState } from '../../services/releases/releases';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import styles from '../kit/states/toast-region.module.css';

const TEXTS: Record<Exclude<UpdateState, 'current'>, string> = {
  reloading: 'A new version is ready. This page will reload in 10 seconds.',
  waiting: 'A new version is ready. This page will reload when you have finished.',
  manual: 'A new version is ready.',
};

export function UpdateNotice() {
  const releases = useService(Releases);
  const update = useStream(releases.update$);
  return (
    <div aria-live="polite">
      {update !== 'current' && (
        <aside className={styles.update} aria-label="Update" data-stage data-update={update}>
          <span>{TEXTS[update]}</span>
          {update !== 'waiting' && <Button onClick={() => releases.reload()}>Reload now</Button>}
        </aside>
      )}
    </div>
  );
}
