import { useEffect, useState, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { SECTIONS, type SectionId } from '../../domain/sections';
import { isItOnly, type User } from '../../domain/user';
import { Locations } from '../../services/locations';
import { useService } from '../kit/services';

interface Props {
  user: User;
  hidden: SectionId[];
  children: ReactNode;
}

/** Home, unless this user belongs somewhere else first. */
export function HomeRoute({ user, hidden, children }: Props) {
  const locations = useService(Locations);
  const [signupId] = useState(() => locations.signupRedirect(user));
  useEffect(() => locations.endSignupRedirect(), [locations]);

  if (isItOnly(user)) return <Navigate to={SECTIONS.players.path} replace />;
  if (signupId && !hidden.includes('locations')) {
    return <Navigate to={`${SECTIONS.locations.path}/${encodeURIComponent(signupId)}`} replace />;
  }
  return children;
}
