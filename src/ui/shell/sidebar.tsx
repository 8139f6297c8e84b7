import { Menu, X } from 'lucide-react';
import { useDeferredValue, useRef, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { menuFor, type MenuEntry } from '../../domain/account/menu';
import { isItOnly, type User } from '../../domain/account/user';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import { sectionAt, SECTIONS, type SectionId } from '../../domain/shared/sections';
import { Locations } from '../../services/locations/locations';
import { Fleet } from '../../services/players/fleet';
import { GuardedSignOut } from '../account/guarded-sign-out';
import { FooterLinks, Logo } from '../kit/controls/brand';
import { IconButton } from '../kit/controls/button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ClippedText } from '../kit/media/clipped-text';
import { SECTION_ICONS } from './section-icons';
import styles from './sidebar.module.css';

const HOME = { path: pathTo('home'), menu: 'Now playing' };

/** Always there on a wide screen; on a phone, behind a button. */
export function Sidebar({ user, hidden }: { user: User | null; hidden: SectionId[] }) {
  const [isOpen, setIsOpen] = useState(false);
  const { pathname } = useLocation();
  const here = sectionAt(pathname);
  const current = here ? SECTIONS[here].menu : pathname === HOME.path && HOME.menu;
  const toggle = useRef<HTMLButtonElement>(null);
  const playersLoaded = useStream(useService(Fleet).state$, ({ players }) => players !== null);
  const hasZones = useStream(useService(Locations).all$, (all) =>
    (valueOf(all)?.rows ?? []).some(({ zones }) => zones.length > 0),
  );
  // The page is drawn first; on a phone the menu is not even in view.
  const isSettled = useDeferredValue(true, false);
  const close = () => setIsOpen(false);

  function linkTo(id: MenuEntry) {
    const [Icon, { path, menu }] = [SECTION_ICONS[id], id === 'home' ? HOME : SECTIONS[id]];
    return (
      <Link
        to={path ?? HOME.path}
        aria-current={menu === current ? 'page' : undefined}
        className={styles.item}
        onClick={close}
      >
        {Icon && <Icon />}
        <span>{menu}</span>
      </Link>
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
          <div className={styles.entries}>
            <nav aria-label="Main">
              {user &&
                menuFor(user, hidden, { playersLoaded, hasZones }).map(([heading, ids]) => (
                  <div key={heading}>
                    <p aria-hidden className={styles.heading}>
                      {heading}
                    </p>
                    <ul aria-label={heading} className={styles.menu}>
                      {ids.map((id) => (
                        <li key={id}>{linkTo(id)}</li>
                      ))}
                    </ul>
                  </div>
                ))}
            </nav>
            <FooterLinks />
          </div>
          <div className={styles.foot}>
            {user && <ClippedText text={user.email} className={styles.email} />}
            {user && !isItOnly(user) && linkTo('settings')}
            <GuardedSignOut className={styles.item} />
          </div>
        </div>
      )}
    </div>
  );
}
