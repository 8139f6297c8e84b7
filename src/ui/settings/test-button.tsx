import { Send } from 'lucide-react';
import { useState } from 'react';
import { tap } from 'rxjs';
import type { Delivery } from '../../contract/autopilot/alerts';
import { Alerting } from '../../services/history/alerting';
import { Button } from '../kit/controls/button';
import { onFirstClick } from '../kit/controls/first-click';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { FailureNotice, Notice, type Tone } from '../kit/states/notice';

const NOT_DELIVERED = { tone: 'error' as Tone, title: 'The test was not delivered' };
const OUTCOMES: Partial<Record<Delivery['status'], typeof NOT_DELIVERED>> = {
  delivered: { tone: 'success', title: 'The test was delivered' },
  unconfirmed: { tone: 'warning', title: 'The test has not been confirmed' },
};

interface Props {
  to: string;
  label: string;
  disabled: boolean;
}

/** Sends a real message, and shows what the other server said. */
export function TestButton({ to, label, disabled }: Props) {
  const alerting = useService(Alerting);
  const { run, isBusy, failure } = useAction('The test of your alert has no result');
  const [tried, setTried] = useState<Pick<Delivery, 'status' | 'result'> | null>(null);

  function send() {
    setTried(null);
    run(() => alerting.test(to).pipe(tap(setTried)));
  }

  return (
    <>
      <Button icon={Send} isBusy={isBusy} disabled={disabled} onClick={onFirstClick(send)}>
        {label}
      </Button>
      {tried && (
        <Notice {...(OUTCOMES[tried.status] ?? NOT_DELIVERED)}>
          <p>{tried.result}</p>
        </Notice>
      )}
      <FailureNotice title="The test has no result" failure={failure} />
    </>
  );
}
