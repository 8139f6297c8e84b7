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
  /** By check-in, so that one long silence counts once, however many lists show it. */
  private agesS: [checkinS: number, ageS: number][] = [];
  private gapS = SHORTEST_GAP_S;

  learnFrom(players: Player[]): void {
    const online = players.filter(isOnline);
    const ageS = middleOf(online.map(ageOf));
    const checkinS = online.find((player) => ageOf(player) === ageS)?.lastCheckin;
    if (ageS === undefined || !checkinS) return;
    const isKnown = this.agesS.some(([other]) => other === checkinS);
    const others = this.agesS.filter(([other]) => other !== checkinS).slice(1 - LISTS_KEPT);
    this.agesS = [...others, [checkinS, ageS]];
    // A silence that still goes on may be an outage, and must not pass for what is usual.
    if (isKnown) return;
    const usualS = middleOf(this.agesS.map(([, one]) => one)) ?? 0;
    this.gapS = Math.max(SHORTEST_GAP_S, GAP_IN_MIDDLE_AGES * usualS);
  }

  isLate(player: Player): boolean {
    return ageOf(player) > this.gapS || !isOnline(player);
  }
}
