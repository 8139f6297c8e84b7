import { Link } from 'react-router-dom';
import { playerKey, playerState, type Player, type PlayerState } from '../../domain/players/player';
import { Config } from '../../domain/shared/config';
import { pathTo } from '../../domain/shared/paths';
import { useService } from '../kit/hooks/services';

const EXPLANATIONS: Record<PlayerState, string> = {
  online: 'This player has checked in within the last 15 minutes.',
  offline: 'This player has not checked in for over 15 minutes. Ask someone in the store to check:',
  pending: 'This player is still being set up. You can change its music whenever it is online.',
  'shut-down': 'This player has been shut down. Support can start it again.',
};

const CHECKS = [
  'That the player, or the computer or phone that it runs on, has power and is switched on.',
  'That its network cable is in, or its Wi-Fi is connected.',
  'That other devices there can reach the internet.',
  'That a restart does not bring it back within a few minutes.',
];

/** What a player's state means, and what to try. */
export function StateAdvice({ player }: { player: Player }) {
  const state = playerState(player);
  return (
    <>
      <p>{EXPLANATIONS[state]}</p>
      {state === 'offline' && (
        <ol>
          {CHECKS.map((check) => (
            <li key={check}>{check}</li>
          ))}
        </ol>
      )}
    </>
  );
}

export const SupportAbout = ({ player, className }: { player: Player; className?: string }) =>
  !useService(Config).hiddenSections.includes('support') && (
    <Link
      to={`${pathTo('contact')}?player=${encodeURIComponent(playerKey(player))}`}
      className={className}
    >
      Contact support about this player
    </Link>
  );
