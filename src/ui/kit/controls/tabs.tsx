import { Link, type To } from 'react-router-dom';
import { namesOf } from '../../../domain/shared/form';
import { searchOf, type Query } from '../hooks/use-query';
import { buttonClass } from './button';
import styles from './tabs.module.css';

interface Props<Tab extends string> {
  label: string;
  /** Each tab's name. */
  tabs: Record<Tab, string>;
  current: Tab;
  addressOf: (tab: Tab) => To;
}

/** For tabs that are told apart by `tab` in the address, which keeps `kept` from one to the next. */
export const inQuery =
  (kept?: Query) =>
  (tab: string): To => ({ search: searchOf({ tab, ...kept }) });

export const Tabs = <Tab extends string>({ label, tabs, current, addressOf }: Props<Tab>) => (
  <nav aria-label={label} className={styles.tabs}>
    {namesOf(tabs).map((tab) => (
      <Link
        key={tab}
        to={addressOf(tab)}
        aria-current={tab === current && 'page'}
        className={buttonClass('quiet')}
      >
        {tabs[tab]}
      </Link>
    ))}
  </nav>
);
