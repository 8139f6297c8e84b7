import { Bell, History, Ticket } from 'lucide-react';
import { Link } from 'react-router-dom';
import { mayOpen } from '../../domain/account/access';
import { isItOnly } from '../../domain/account/user';
import { Config } from '../../domain/shared/config';
import { SECTIONS } from '../../domain/shared/sections';
import { Account } from '../../services/account/account';
import { buttonClass } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';

const LINKS = [
  ['history', History],
  ['alerts', Bell],
  ['passes', Ticket],
] as const;

/** An IT-only user's way to Autopilot's pages, since their menu is Connectivity and Support alone. */
export function HistoryLinks() {
  const [user, { hiddenSections }] = [useService(Account).current(), useService(Config)];
  if (!user || !isItOnly(user)) return null;
  return LINKS.filter(([id]) => mayOpen(id, user, hiddenSections)).map(([id, Icon]) => (
    <Link key={id} to={SECTIONS[id].path} className={buttonClass()}>
      <Icon />
      <span>{SECTIONS[id].title}</span>
    </Link>
  ));
}
