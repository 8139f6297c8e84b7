import { hashOf } from '../autopilot/access/callers';
import type { Context } from '../autopilot/context';
import { found, refusedWith } from '../mock-api/http/refusal';
import { personas } from '../mock-api/personas';
import type { World } from '../mock-api/world';
import { COUNTER_PASS, demoPass, firstCounterToken, newToken } from './seed/passes';

/** The pass that a presenter shows. Autopilot keeps no token, so the demo keeps this one. */
export class CounterPass {
  token: string;

  constructor(
    private readonly context: Context,
    private readonly world: World,
  ) {
    this.token = firstCounterToken(world);
  }

  /** Once the presenter has revoked or replaced it, this makes another. */
  workingToken(): Promise<string> {
    const { storage, clock } = this.context;
    const manager = found(this.world.accountByEmail(personas.manager.email));
    return storage.edit(async ({ links, passes }) => {
      if ((await links.of(String(manager.id)))?.status !== 'on')
        throw refusedWith(409, `Turn Autopilot on for the ${personas.manager.label} first.`);
      const hash = hashOf(this.token);
      const pass = await passes.byToken(hash);
      if (pass?.tokenHash !== hash || pass.status === 'revoked') {
        this.token = newToken();
        await passes.add([demoPass(COUNTER_PASS, manager, this.token, clock.now())]);
      }
      return this.token;
    });
  }
}
