import type { Plan, Sound } from './plan';

/** The first range whose minimum is above its maximum: its field, and a sentence that lacks its full stop. */
export function backwardRangeIn(plan: Plan): { field: string; text: string } | null {
  const sounds: [string, Sound | undefined][] = [['', plan]];
  if (plan.kind === 'schedule') {
    sounds.push(['whenClosed.', plan.whenClosed]);
    plan.blocks.forEach((block, index) => sounds.push([`blocks.${index}.`, block]));
  }
  for (const [path, { volumeRange, rooms = {} } = {}] of sounds) {
    if (volumeRange && volumeRange.min > volumeRange.max)
      return {
        field: `${path}volumeRange`,
        text: `The range’s minimum, ${volumeRange.min}%, is above its maximum, ${volumeRange.max}%`,
      };
    for (const [room, sound] of Object.entries(rooms))
      sounds.push([`${path}rooms.${room}.`, sound]);
  }
  return null;
}
