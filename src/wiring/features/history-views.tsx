import type { Player } from '../../domain/players/player';
import { ChangesTab } from '../../ui/history/history-page';
import { useQuery } from '../../ui/kit/hooks/use-query';
import { withFeature } from '../boot/feature-page';
import history from './history';

function OwnTimeline({ players }: { players: Player[] }) {
  const [query, setQuery] = useQuery();
  return (
    <ChangesTab
      players={players}
      query={query}
      onChange={(changes) => setQuery({ ...query, ...changes })}
    />
  );
}

export const Timeline = withFeature(history, OwnTimeline);
