import { map, of } from 'rxjs';
import { limitOf, roomKey } from '../../domain/pass-page/pass-room';
import type { VolumeLimits } from '../../ports/volume-limits';
import type { OpenPass } from './open-pass';

/** The range that both the pass and the plans allow, as it came with each room. */
export class PassLimits implements VolumeLimits {
  constructor(private readonly pass: OpenPass) {}

  watch(player: string) {
    return this.pass.state$.pipe(
      map(({ reading }) => reading?.rooms.find((room) => roomKey(room) === player)),
      map((room) => limitOf(room?.range ?? null)),
    );
  }

  /** Only a bulk change asks, and a pass makes none. */
  read() {
    return of(new Map());
  }
}
