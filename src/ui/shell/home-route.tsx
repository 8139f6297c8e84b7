import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { SECTIONS, type SectionId } from '../../domain/sections';
import { isItOnly, type User } from '../../domain/user';

interface Props {
  user: User;
  hidden: SectionId[];
  children: ReactNode;
}

/** Home, unless this user belongs somewhere else first. */
export function HomeRoute({ user, children }: Props) {
  if (isItOnly(user)) return <Navigate to={SECTIONS.players.path} replace />;
  return children;
}
