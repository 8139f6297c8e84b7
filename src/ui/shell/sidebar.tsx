import {
  AudioLines,
  CreditCard,
  FileText,
  Keyboard,
  LifeBuoy,
  ListMusic,
  MapPin,
  Menu,
  Newspaper,
  Palette,
  Wifi,
  X,
  type LucideIcon,
} from 'lucide-react';
import { useDeferredValue, useRef, useState } from 'react';
import { Link, NavLink } from '../kit/link';
import { menuFor } from '../../domain/access';
import { valueOf } from '../../domain/remote';
import { SECTIONS, type SectionId } from '../../domain/sections';
import { isItOnly, type User } from '../../domain/user';
import { Fleet } from '../../services/fleet';
import { Locations } from '../../services/locations';
import { FooterLinks, Logo } from '../kit/brand';
import { Button, IconButton } from '../kit/button';
import { ClippedText } from '../kit/clipped-text';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';
import { classNames } from '../kit/class-names';
import { Shortcuts } from './shortcuts';
import styles from './sidebar.module.css';
import { SignOutButton } from './sign-out-button';

const ICONS: Partial<Record<SectionId, LucideIcon>> = {
  'whats-on': Newspaper,
  samples: ListMusic,
  players: Wifi,
  locations: MapPin,
  documents: FileText,
  creative: Palette,
  payments: CreditCard,
  support: LifeBuoy,
};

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
          <Link to="/" className={styles.logo} onClick={close}>
            <Logo />
          </Link>
          {user && !isItOnly(user) && (
            <NavLink to="/" end className={styles.item} onClick={close}>
              <AudioLines />
              Now playing
            </NavLink>
          )}
          <nav aria-label="Main">
            <ul className={styles.menu}>
              {user &&
                menuFor(user, hidden, { playersLoaded, hasZones }).map((id) => {
                  const Icon = ICONS[id];
                  return (
                    <li key={id}>
                      <NavLink
                        to={SECTIONS[id].path ?? '/'}
                        className={styles.item}
                        onClick={close}
                      >
                        {Icon && <Icon />}
                        {SECTIONS[id].menu}
                      </NavLink>
                    </li>
                  );
                })}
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
          <SignOutButton className={styles.item} />
        </div>
      )}
      <Shortcuts isListed={listsShortcuts} onClose={() => setListsShortcuts(false)} />
    </div>
  );
}
