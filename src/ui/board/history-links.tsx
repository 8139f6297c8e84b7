import { History, Settings2, Ticket } from 'lucide-react';
import { Link } from 'react-router-dom';
import { isItOnly } from '../../domain/account/user';
import { SECTIONS } from '../../domain/shared/sections';
import { Account } from '../../services/account/account';
import { useMayOpen } from '../account/use-may-open';
import { buttonClass } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';

const LINKS = [
  ['history', History],
  ['passes', Ticket],
  ['settings', Settings2],
] as const;

/** An IT-only user's way to their other pages, since their menu is Connectivity and Support alone. */
export function HistoryLinks() {
  const [user, mayOpen] = [useService(Account).current(), useMayOpen()];
  if (!user || !isItOnly(user)) return null;
  return LINKS.filter(([id]) => mayOpen(id)).map(([id, Icon]) => (
    <Link key={id} to={SECTIONS[id].path} className={buttonClass()}>
      <Icon />
      <span>{SECTIONS[id].title}</span>
    </Link>
  ));
}
