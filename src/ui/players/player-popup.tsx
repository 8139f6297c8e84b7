import type { ComponentProps } from 'react';
import { causeOf } from '../../domain/shared/failure';
import { Fleet } from '../../services/players/fleet';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { ListingNotice } from '../kit/list/listing-notice';
import PlayerOptions from './player-options';
import styles from './player-picker.module.css';

/** What the picker opens: its options, or why there are none. */
export default function PlayerPopup(props: ComponentProps<typeof PlayerOptions>) {
  const { players, unreadable, isCut, failure } = useStream(useService(Fleet).state$);
  return (
    // A press in the list must not take the focus from the input, which would close it.
    <div className={styles.popup} onMouseDown={(event) => event.preventDefault()}>
      {players && <ListingNotice of={{ rows: players, unreadable, isCut }} noun="player" />}
      {props.options.length ? (
        <PlayerOptions {...props} />
      ) : (
        <p role="status">
          {players
            ? 'No online player matches.'
            : failure
              ? `The other players could not be loaded. ${causeOf(failure)}`
              : 'Loading players…'}
        </p>
      )}
    </div>
  );
}
