import { AudioLines, Keyboard, Menu, X } from 'lucide-react';
import { useDeferredValue, useRef, useState } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { mayOpen, menuFor } from '../../domain/account/access';
import { isItOnly, type User } from '../../domain/account/user';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { SECTIONS, type SectionId } from '../../domain/shared/sections';
import { Locations } from '../../services/locations/locations';
import { Fleet } from '../../services/players/fleet';
import { GuardedSignOut } from '../account/guarded-sign-out';
import { FooterLinks, Logo } from '../kit/controls/brand';
import { Button, IconButton } from '../kit/controls/button';
import { classNames } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { SECTION_ICONS } from './section-icons';
import { Shortcuts } from './shortcuts';
import styles from './sidebar.module.css';

const ABOVE_THE_MENU: SectionId[] = [
  'rooms',
  'passes',
  'overview',
  'schedules',
  'history',
  'alerts',
];

/** Always there on a wide screen; on a phone, behind a button. */
export function Sidebar({ user, hidden }: { user: User | null; hidden: SectionId[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const [listsShortcuts, setListsShortcuts] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const playersLoaded = useStream(useService(Fleet).state$, ({ players }) => players !== null);
  const hasZones = useStream(useService(Locations).all$, (all) =>
    (valueOf(all)?.rows ?? []).some(({ zones }) => zones.length > 0),
  );
  // The page is drawn first; on a phone the menu is not even in view.
  const isSettled = useDeferredValue(true, false);
  const close = () => setIsOpen(false);

  function linkTo(id: SectionId) {
    const [Icon, { path, menu, title }] = [SECTION_ICONS[id], SECTIONS[id]];
    return (
      <NavLink key={id} to={path ?? pathTo('home')} className={styles.item} onClick={close}>
        {Icon && <Icon />}
        <span>{menu ?? title}</span>
      </NavLink>
    );
  }

  return (
    <div
      className={styles.sidebar}
      data-open={isOpen}
      onBlur={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget) && close()
      }
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !isOpen) return;
        close();
        toggle.current?.focus();
      }}
    >
      <IconButton
        ref={toggle}
        icon={isOpen ? X : Menu}
        label="Menu"
        aria-expanded={isOpen}
        className={styles.toggle}
        onClick={() => setIsOpen(!isOpen)}
      />
      <div className={styles.scrim} onClick={close} />
      {isSettled && (
        <div className={styles.panel}>
          <Link to={pathTo('home')} className={styles.logo} onClick={close}>
            <Logo />
          </Link>
          {user && !isItOnly(user) && (
            <>
              <NavLink to={pathTo('home')} end className={styles.item} onClick={close}>
                <AudioLines />
                Now playing
              </NavLink>
              {ABOVE_THE_MENU.filter((id) => mayOpen(id, user, hidden)).map(linkTo)}
            </>
          )}
          <nav aria-label="Main">
            <ul className={styles.menu}>
              {user &&
                menuFor(user, hidden, { playersLoaded, hasZones }).map((id) => (
                  <li key={id}>{linkTo(id)}</li>
                ))}
            </ul>
          </nav>
          <div className={styles.foot}>
            <FooterLinks />
            {user && <ClippedText text={user.email} className={styles.email} />}
          </div>
          <Button
            variant="quiet"
            icon={Keyboard}
            data-shortcut="?"
            className={classNames(styles.item, styles.keyboard)}
            onClick={() => setListsShortcuts(true)}
          >
            Keyboard shortcuts
          </Button>
          <GuardedSignOut className={styles.item} />
        </div>
      )}
      <Shortcuts isListed={listsShortcuts} onClose={() => setListsShortcuts(false)} />
    </div>
  );
}
