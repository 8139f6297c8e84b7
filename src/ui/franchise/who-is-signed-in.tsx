import { LogOut } from 'lucide-react';
import { useEffect, useState } from 'react';
import { pathTo } from '../../domain/shared/paths';
import { Session } from '../../services/account/session';
import { Visitors } from '../../services/franchise/visitors';
import { useSignOut } from '../account/sign-out-button';
import { Button } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { SignedInLine } from './signed-in-line';

/** The workspace's user and the store owner, who have a sign-in each. One button ends both. */
export function WhoIsSignedIn() {
  const visitors = useService(Visitors);
  const isSignedIn = useStream(useService(Session).state$).status === 'signed-in';
  const user = useStream(visitors.user$);
  const [owner, setOwner] = useState<{ email?: string } | null>(visitors.hasOwner() ? {} : null);
  useEffect(() => {
    const subscription = visitors.owner().subscribe(setOwner);
    return () => subscription.unsubscribe();
  }, [visitors]);
  const signOut = useSignOut(() => visitors.signOut(), pathTo(isSignedIn ? 'home' : 'splash'));

  const emails = new Set([user?.email, owner?.email].filter(Boolean));
  return (
    (isSignedIn || owner) && (
      <SignedInLine
        lead={isSignedIn ? 'Signed in as' : 'Logged in as'}
        email={[...emails].join(' and ')}
      >
        <Button variant="quiet" icon={LogOut} {...signOut}>
          Sign out
        </Button>
      </SignedInLine>
    )
  );
}
