import { Copy, Eye, EyeOff, KeyRound, RefreshCw } from 'lucide-react';
import { useState } from 'react';
import { Alerting } from '../../services/history/alerting';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';
import { useCopy } from '../kit/hooks/use-copy';
import { FailureNotice } from '../kit/states/notice';
import { SettingCard } from './setting-card';
import styles from './settings.module.css';

/** The key stays hidden until it is asked for, since a screen may be shared. */
export function SigningKeyCard({
  signingKey,
  isLocked,
}: {
  signingKey: string;
  isLocked: boolean;
}) {
  const [alerting, copy] = [useService(Alerting), useCopy()];
  const [isShown, setIsShown] = useState(false);
  const { run, isBusy, failure } = useAction('Your signing key may not have been replaced');

  return (
    <SettingCard
      icon={KeyRound}
      title="Signing key"
      about="For your developer. It lets a webhook of your own check that an alert came from Autopilot, as in Standard Webhooks. Keep it secret."
    >
      {isShown && <code className={styles.key}>{signingKey}</code>}
      <FailureNotice title="Your signing key may not have been replaced" failure={failure} />
      <Row className={styles.actions}>
        <Button icon={isShown ? EyeOff : Eye} onClick={() => setIsShown(!isShown)}>
          {isShown ? 'Hide key' : 'Show key'}
        </Button>
        <Button
          icon={Copy}
          onClick={() =>
            void copy(signingKey, 'key').then((isCopied) => isCopied || setIsShown(true))
          }
        >
          Copy key
        </Button>
        <ConfirmButton
          icon={RefreshCw}
          disabled={isLocked}
          isBusy={isBusy}
          question="Replace your signing key?"
          consequence="Alerts are signed with the new key at once. A webhook that checks the key refuses them until you give it the new one."
          yes="Replace it"
          onConfirm={() => run(() => alerting.replaceSigningKey())}
        >
          Replace key
        </ConfirmButton>
      </Row>
    </SettingCard>
  );
}
