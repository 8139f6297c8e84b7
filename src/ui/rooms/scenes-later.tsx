import type { Scene } from '../../domain/board/scene';
import { DAILY } from '../../domain/playback/mix';
import { isSamePlayer } from '../../domain/players/player';
import type { Room } from '../../domain/rooms/rooms';
import { LaterSlot } from '../board/slots';
import { Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';

/** Each scene of a location, with the offer to apply it at another time, where there is one. */
export function ScenesLater({ scenes, rooms }: { scenes: Scene[]; rooms: Room[] }) {
  const Later = useService(LaterSlot).View;
  const changesOf = (scene: Scene) =>
    scene.rooms.flatMap((room) => {
      const { player } = rooms.find((other) => isSamePlayer(other.player, room)) ?? {};
      const mix = room.mix === 'daily' ? DAILY.name : room.mix?.name;
      return player
        ? { player, sound: { mix, volume: room.volume ? Math.round(room.volume) : undefined } }
        : [];
    });
  return (
    Later &&
    scenes.map((scene) => (
      <Stack key={scene.name} role="group" aria-label={scene.name}>
        <h3 dir="auto">{scene.name}</h3>
        <Later title={scene.name} changes={changesOf(scene)} />
      </Stack>
    ))
  );
}
