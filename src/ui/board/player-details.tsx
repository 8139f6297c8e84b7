import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import { typeExplanation } from '../../domain/players/hardware';
import { playerKey, playerState, type Player, type PlayerState } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { buttonClass } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { Dialog } from '../kit/dialog/dialog';
import { useService } from '../kit/hooks/services';
import { useNow } from '../kit/hooks/use-now';
import { StateBadge } from '../players/state-badge';
import styles from './board.module.css';
import { checkInOf } from './player-row';

const EXPLANATIONS: Record<PlayerState, string> = {
  online: 'This player has checked in within the last 15 minutes.',
  offline:
    'This player has not checked in for over 15 minutes. Ask someone at the location to check:',
  pending: 'This player is still being set up. It can be steered whenever it is online.',
  'shut-down': 'This player has been shut down. Support can start it again.',
};

const CHECKS = [
  'That the player, or the computer or phone that it runs on, has power and is switched on.',
  'That its network cable is in, or its Wi-Fi is connected.',
  'That other devices there can reach the internet.',
  'That a restart does not bring it back within a few minutes.',
];

/** What a row opens when it cannot open now playing. */
export function PlayerDetails({ player, onClose }: { player: Player; onClose: () => void }) {
  const hasSupport = !useService(Config).hiddenSections.includes('support');
  const state = playerState(player);
  const facts = Object.entries({
    Location: player.locationName,
    Zone: player.zoneName,
    'Store number': player.storeNumber,
    Type: typeExplanation(player),
    Model: player.model,
    Version: player.version,
    'Last check-in': checkInOf(player, useNow(30_000)),
  }).filter(([, value]) => value);

  return (
    <Dialog title={player.title} onClose={onClose}>
      <Row>
        <StateBadge state={state} />
      </Row>
      <p>{EXPLANATIONS[state]}</p>
      {state === 'offline' && (
        <ol>
          {CHECKS.map((check) => (
            <li key={check}>{check}</li>
          ))}
        </ol>
      )}
      <dl className={styles.facts}>
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </Fragment>
        ))}
      </dl>
      {hasSupport && (
        <Link
          to={`${pathTo('contact')}?player=${encodeURIComponent(playerKey(player))}`}
          className={buttonClass('primary')}
        >
          Contact support about this player
        </Link>
      )}
    </Dialog>
  );
}
