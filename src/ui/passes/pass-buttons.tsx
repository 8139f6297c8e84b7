import { Ban, Check, RefreshCw } from 'lucide-react';
import type { SeenPass } from '../../contract/autopilot/passes';
import { mayConfirm, mayGive } from '../../domain/passes/pass-rights';
import { Button } from '../kit/controls/button';
import type { Question } from './pass-question';
import { useOpenActions } from './use-open-actions';

interface Props {
  pass: SeenPass;
  onAsk: (question: Question) => void;
}

export function PassButtons({ pass, onAsk }: Props) {
  const open = useOpenActions();
  const asking = (verb: Question['verb']) =>
    ({ 'aria-haspopup': 'dialog', onClick: () => onAsk({ verb, passes: [pass] }) }) as const;
  return (
    <>
      {mayConfirm(pass, open) && (
        <Button variant="primary" icon={Check} {...asking('confirm')}>
          Confirm
        </Button>
      )}
      {mayGive(pass, open) && (
        <Button variant="quiet" icon={RefreshCw} {...asking('replace')}>
          Replace
        </Button>
      )}
      <Button variant="quiet" icon={Ban} {...asking('revoke')}>
        Revoke
      </Button>
    </>
  );
}
