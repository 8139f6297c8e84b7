import type { SkipPhase } from '../../services/playback/skipping';
import { Spinner } from '../kit/controls/button';

/** Always in the page, so that what is put in it is announced. */
export const SkipStatus = ({
  phase,
  className,
}: {
  phase: SkipPhase | undefined;
  className?: string;
}) => (
  <div role="status" className={phase && className}>
    {phase && <Spinner />}
    {phase === 'sending' && <span>Skipping…</span>}
    {phase === 'accepted' && <span>Track skipped; Please wait while we load the next track.</span>}
  </div>
);
