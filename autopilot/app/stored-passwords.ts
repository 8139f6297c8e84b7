import type { Context } from '../context';
import { breakLink, closeLink } from './stop-steering';

/** Brings the passwords of old secrets under the present one, all or none. Gives their count. */
export const resealPasswords = ({ storage, vault }: Context): Promise<number> =>
  storage.edit(async ({ links }) => {
    let count = 0;
    for (const link of await links.all()) {
      const sealedPassword = vault.reseal(link);
      if (sealedPassword === null) continue;
      await links.reseal(link.userId, sealedPassword);
      count++;
    }
    return count;
  });

/** The links that have a password, those of them that only an old secret opens, and those that none does. */
export async function storedPasswords({ storage, vault }: Context) {
  const all = (await storage.links.all()).filter(({ sealedPassword }) => sealedPassword);
  return {
    all,
    old: all.filter((link) => vault.reseal(link) !== null),
    lost: all.filter((link) => vault.open(link) === null),
  };
}

/** Stops each link whose password no secret opens, and tells its user. Gives their count. */
export async function forgetLostPasswords(context: Context): Promise<number> {
  const { lost } = await storedPasswords(context);
  for (const link of lost) {
    await (link.status === 'closing'
      ? closeLink(context, link)
      : breakLink(context, link, 'secret-lost'));
    context.log('warn', 'password-forgotten', { user: link.userId });
  }
  return lost.length;
}
