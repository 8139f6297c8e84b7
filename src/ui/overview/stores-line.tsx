import { Fragment } from 'react';
import type { Player } from '../../domain/players/player';
import { storeNameOf } from '../../domain/players/room-name';
import { counted } from '../../domain/shared/text';
import { Muted } from '../kit/controls/layout';
import { StoreLink } from '../players/store-link';
import styles from './overview.module.css';

const MOST_NAMED = 3;

/** Where these players are. */
export function StoresLine({ players }: { players: Player[] }) {
  const stores = [...new Map(players.map((one) => [one.locationId ?? one.title, one]))];
  const more = stores.length - MOST_NAMED;
  return (
    stores.length > 0 && (
      <Muted className={styles.stores}>
        {stores.slice(0, MOST_NAMED).map(([key, player], index) => (
          <Fragment key={key}>
            <span>{index ? ', ' : 'At '}</span>
            <StoreLink locationId={player.locationId}>{storeNameOf(player)}</StoreLink>
          </Fragment>
        ))}
        {more > 0 && <span>{` and ${counted(more, 'other store')}`}</span>}
      </Muted>
    )
  );
}
