import { createContext, useContext, type ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { inSharedGroup } from '../../domain/board/board-view';

/** The shared group that the overview is narrowed to. */
export const ShownGroup = createContext<string | undefined>(undefined);

/** Leads to the board, narrowed as the overview is, so that it lists the very players that were counted. */
export const BoardLink = ({ to, ...rest }: ComponentProps<typeof Link> & { to: string }) => (
  <Link {...rest} to={inSharedGroup(to, useContext(ShownGroup))} />
);
