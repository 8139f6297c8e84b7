import { useLayoutEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { SECTIONS, type SectionId } from '../../domain/sections';
import { isItOnly, type User } from '../../domain/user';
import { Signups } from '../../services/signups';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';

interface Props {
  user: User;
  hidden: SectionId[];
  children: ReactNode;
}

/** Home, unless this user belongs somewhere else first. */
export function HomeRoute({ user, hidden, children }: Props) {
  const signups = useService(Signups);
  const signupId = useStream(signups.unfinished$, () => signups.redirect());
  const target = !isItOnly(user) && !hidden.includes('locations') && signupId;
  useLayoutEffect(() => () => void (target && signups.endRedirect()), [signups, target]);

  if (isItOnly(user)) return <Navigate to={SECTIONS.players.path} replace />;
  if (target)
    return <Navigate to={`${SECTIONS.locations.path}/${encodeURIComponent(target)}`} replace />;
  return children;
}
