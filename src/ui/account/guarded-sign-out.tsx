import { LogOut } from 'lucide-react';
import { pathTo } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { SignOutGuard } from '../../services/account/sign-out-guard';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';
import { useSignOut } from './sign-out-button';

// Dialogs are no part of the first screen.
const ConfirmButton = lazyView(
  async () => ({ default: (await import('../kit/dialog/confirm-button')).ConfirmButton }),
  null,
);

/** Asks first while something objects. */
export function GuardedSignOut({ className }: { className?: string }) {
  const objection = useStream(useService(SignOutGuard).objection$);
  const session = useService(Session);
  const { isBusy, onClick } = useSignOut(() => session.signOut(), pathTo('home'));
  const button = {
    variant: 'quiet',
    icon: LogOut,
    className,
    isBusy,
    children: 'Sign out',
  } as const;
  return objection ? (
    <ConfirmButton
      {...button}
      question="Sign out now?"
      consequence={objection}
      yes="Sign out anyway"
      onConfirm={onClick}
    />
  ) : (
    <Button {...button} onClick={onClick} />
  );
}
