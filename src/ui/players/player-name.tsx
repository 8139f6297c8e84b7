import { splitTitle } from '../../domain/players/player';
import { classNames } from '../kit/controls/layout';
import styles from './player-name.module.css';

/** A title on one line. Where it is too long, the location gives way and the room stays. */
export function PlayerName({
  title,
  zoneName,
  className,
}: {
  title: string;
  zoneName?: string;
  className?: string;
}) {
  const [place, room] = splitTitle(title, zoneName);
  return (
    <span dir="auto" title={title} className={classNames(styles.name, className)}>
      {place && <span>{place}</span>}
      <span>{room}</span>
    </span>
  );
}
