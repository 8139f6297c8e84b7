import { LogOut } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { tap } from 'rxjs';
import { pathTo } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useAction } from '../kit/hooks/use-action';

export function SignOutButton({ className }: { className?: string }) {
  const session = useService(Session);
  const navigate = useNavigate();
  const { run, isBusy } = useAction();
  // Signing out removes this button, so going home cannot wait for `run` to call back.
  const signOut = () => session.signOut().pipe(tap(() => void navigate(pathTo('home'))));
  return (
    <Button
      variant="quiet"
      icon={LogOut}
      isBusy={isBusy}
      className={className}
      onClick={() => run(signOut)}
    >
      Sign out
    </Button>
  );
}
