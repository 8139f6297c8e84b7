import { LogOut } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { tap } from 'rxjs';
import { Session } from '../../services/session';
import { Button } from '../kit/button';
import { useService } from '../kit/services';
import { useAction } from '../kit/use-action';

export function SignOutButton({ className }: { className?: string }) {
  const session = useService(Session);
  const navigate = useNavigate();
  const { run, isBusy } = useAction();
  // Signing out removes this button, so going home cannot wait for `run` to call back.
  const signOut = () => session.signOut().pipe(tap(() => void navigate('/')));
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
