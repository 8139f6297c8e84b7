import { useLayoutEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { destinationOf, type User } from '../../domain/account/user';
import { pathTo } from '../../domain/shared/paths';
import type { SectionId } from '../../domain/shared/sections';
import { Signups } from '../../services/locations/signups';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

interface Props {
  user: User;
  hidden: SectionId[];
  children: ReactNode;
}

/** Home, unless this user belongs somewhere else first. */
export function HomeRoute({ user, hidden, children }: Props) {
  const signups = useService(Signups);
  const signupId = useStream(signups.unfinished$, () => signups.redirect());
  const isOnBoard = destinationOf(user) === 'board';
  const target = !isOnBoard && !hidden.includes('locations') && signupId;
  useLayoutEffect(() => () => void (target && signups.endRedirect()), [signups, target]);

  if (isOnBoard) return <Navigate to={pathTo('board')} replace />;
  if (target) return <Navigate to={pathTo('location', target)} state="resume" replace />;
  return children;
}
