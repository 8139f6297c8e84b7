import { Fragment } from 'react';
import { checkInOf } from '../../domain/board/board-view';
import { typeExplanation } from '../../domain/players/hardware';
import type { Player } from '../../domain/players/player';
import { buttonClass } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useNow } from '../kit/hooks/use-now';
import { StoreLink } from '../players/store-link';
import styles from './player-details.module.css';
import { OutageBadge } from './outage-badge';
import { UptimeDetailsSlot } from './slots';
import { StateAdvice, SupportAbout } from './state-advice';

/** What a row opens when it cannot open now playing. */
export function PlayerDetails({ player, onClose }: { player: Player; onClose: () => void }) {
  const Uptime = useService(UptimeDetailsSlot).View;
  const facts = Object.entries({
    Store: player.locationName,
    Room: player.zoneName,
    'Store number': player.storeNumber,
    Type: typeExplanation(player),
    Model: player.model,
    Version: player.version,
    'Last check-in': checkInOf(player, useNow(30_000)),
  }).filter(([, value]) => value);

  return (
    <Dialog title={player.title} onClose={onClose}>
      <Row>
        <OutageBadge player={player} />
      </Row>
      <StateAdvice player={player} />
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              {name === 'Store' ? (
                <StoreLink locationId={player.locationId}>{value}</StoreLink>
              ) : (
                <bdi>{value}</bdi>
              )}
            </dd>
          </Fragment>
        ))}
      </dl>
      {Uptime && <Uptime player={player} />}
      <SupportAbout player={player} className={buttonClass('primary')} />
    </Dialog>
  );
}
