import type { Log } from '../autopilot/context';

export const log: Log = (level, event, fields) =>
  console.log(JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
