import { splitTitle } from '../../domain/players/player';
import styles from '../players/player-name.module.css';
import { StoreLink } from '../players/store-link';

/** A player's title on one line, in which the store leads to its page. */
export function LinkedName({ title, locationId }: { title: string; locationId: string }) {
  const [store, room] = splitTitle(title);
  return (
    <span dir="auto" title={title} className={styles.name}>
      <span>
        <StoreLink locationId={locationId}>{store || room}</StoreLink>
      </span>
      {store && <span>{room}</span>}
    </span>
  );
}
