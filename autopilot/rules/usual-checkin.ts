import { isOnline, type Player } from '../../src/domain/players/player';

const LISTS_KEPT = 24;
const SHORTEST_GAP_S = 150;
/** Check-ins that come evenly are at most twice as old as the middle one. */
const GAP_IN_MIDDLE_AGES = 4;

const middleOf = (values: number[]) =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) / 2)];
const ageOf = ({ reportedAtS, lastCheckin }: Player) => reportedAtS - (lastCheckin ?? 0);

/** Learns how often a link's players check in, which the specification does not say. */
export class UsualCheckin {
  private agesS: number[] = [];
  private gapS = SHORTEST_GAP_S;

  learnFrom(players: Player[]): void {
    const ageS = middleOf(players.filter(isOnline).map(ageOf));
    if (ageS === undefined) return;
    this.agesS = [...this.agesS, ageS].slice(-LISTS_KEPT);
    this.gapS = Math.max(SHORTEST_GAP_S, GAP_IN_MIDDLE_AGES * (middleOf(this.agesS) ?? 0));
  }

  isLate(player: Player): boolean {
    return ageOf(player) > this.gapS;
  }
}
