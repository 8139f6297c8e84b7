import { of } from 'rxjs';
import type { VolumeLimits } from '../../ports/volume-limits';

export const NO_LIMITS: VolumeLimits = { watch: () => of(null), read: () => of(new Map()) };
