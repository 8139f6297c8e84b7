// For `node --import`, to run `roomtone serve` from its sources. On Node 20, tsx alone skips a worker thread.
import { register } from 'tsx/esm/api';

register();
