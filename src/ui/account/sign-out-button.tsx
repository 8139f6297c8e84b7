import { LogOut } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { tap, type Observable } from 'rxjs';
import { pathTo } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';

/** Signing out removes its button, so going home cannot wait for a later render. */
export function useSignOut(signOut: () => Observable<unknown>, to: string) {
  const navigate = useNavigate();
  const { run, isBusy } = useAction();
  return { isBusy, onClick: () => run(() => signOut().pipe(tap(() => void navigate(to)))) };
}

export function SignOutButton() {
  const session = useService(Session);
  return (
    <Button variant="quiet" icon={LogOut} {...useSignOut(() => session.signOut(), pathTo('home'))}>
      Sign out
    </Button>
  );
}
