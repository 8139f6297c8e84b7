import type { SeenPass } from '../../contract/autopilot/passes';
import type { PassAction } from './pass';

/** `open` is what the user may give. Replacing a pass gives it anew. */
export const mayGive = ({ may }: SeenPass, open: PassAction[]): boolean =>
  may.every((action) => open.includes(action));

export const mayConfirm = (pass: SeenPass, open: PassAction[]): boolean =>
  pass.status === 'suspended' && (pass.madeBy.isCaller || mayGive(pass, open));
