import { playerKey, playerState } from '../../domain/player';
import { Fleet } from '../../services/fleet';
import { Card } from '../kit/layout';
import { useService } from '../kit/services';
import { Loading, LoadFailure } from '../kit/states';
import { useStream } from '../kit/use-stream';
import { StateBadge } from './state-badge';

export function PlayersPage() {
  const fleet = useService(Fleet);
  const { players, failure } = useStream(fleet.state$);
  if (!players) {
    return failure ? (
      <LoadFailure
        title="Your players could not be loaded"
        failure={failure}
        onRetry={() => fleet.reload()}
      />
    ) : (
      <Loading />
    );
  }
  return (
    <Card>
      <table aria-label="Players">
        <tbody>
          {players.map((player) => (
            <tr key={playerKey(player)}>
              <th scope="row">{player.title}</th>
              <td>
                <StateBadge state={playerState(player)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
