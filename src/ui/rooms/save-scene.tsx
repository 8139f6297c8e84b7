import { useState } from 'react';
import { roomSettingsText, sceneOf } from '../../domain/board/scene';
import { isSamePlayer } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { Commands } from '../../services/playback/commands';
import { SaveDialog } from '../board/save-dialog';
import { Choice } from '../kit/controls/field';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Facts } from '../kit/list/page-parts';

interface Props {
  locationId: string;
  rooms: Room[];
  onClose: () => void;
}

export function SaveScene({ locationId, rooms, onClose }: Props) {
  const commands = useService(Commands);
  useStream(commands.pending$, ({ size }) => size);
  const [loops, setLoops] = useState(false);
  // What the user has just set counts, although its player has yet to confirm it.
  const players = rooms.map(({ player }) => commands.expected(player));
  const sceneNamed = (name: string) => sceneOf(name, locationId, loops, players);
  const saved = sceneNamed('').rooms;

  return (
    <SaveDialog title="Save scene" itemNamed={sceneNamed} onClose={onClose}>
      <Facts
        facts={rooms.map(({ name, player }) => {
          const room = saved.find((other) => isSamePlayer(other, player));
          return [name, room ? roomSettingsText(room) : 'Left out: its settings are not known'];
        })}
      />
      {saved.some(({ mix }) => mix && mix !== 'daily') && (
        <Choice
          type="checkbox"
          label="Repeat its mixes, instead of playing them once"
          checked={loops}
          onChange={({ target }) => setLoops(target.checked)}
        />
      )}
    </SaveDialog>
  );
}
