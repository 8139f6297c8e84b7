import type { Person } from './scenario';

/** A plan lets go of a room that this many lists in a row have lacked. */
const LISTS_TO_LEAVE = 3;

/** Which rooms the API has shown Autopilot for each person. No plan can cover a room before that. */
export class Lists {
  /** By room, how many lists in a row have lacked it. */
  private absences: Record<Person, Map<number, number>> = { ann: new Map(), bob: new Map() };
  private backup = this.absences;
  private readonly atLastVisit: Record<Person, number[]> = { ann: [], bob: [] };

  shown(to: Person, rooms: number[], isVisit: boolean): void {
    const absences = this.absences[to];
    // An empty list may be the API's fault.
    if (rooms.length) for (const [room, count] of absences) absences.set(room, count + 1);
    for (const room of rooms) absences.set(room, 0);
    if (isVisit) this.atLastVisit[to] = rooms;
  }

  hasHad(person: Person, room: number): boolean {
    return this.absences[person].has(room);
  }

  has(person: Person, room: number): boolean {
    return this.absences[person].get(room) === 0;
  }

  hasLost(person: Person, room: number): boolean {
    return (this.absences[person].get(room) ?? 0) >= LISTS_TO_LEAVE;
  }

  /** What a person's own requests go by, which may be a minute old. */
  seenBy(person: Person): number[] {
    return this.atLastVisit[person];
  }

  makeBackup(): void {
    this.backup = structuredClone(this.absences);
  }

  restore(): void {
    this.absences = this.backup;
  }
}
