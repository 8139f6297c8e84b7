import type { MadePass } from '../../src/contract/autopilot/passes';
import type { Output, Route } from '../../src/contract/autopilot/route';
import type * as routes from '../../src/contract/autopilot/routes';
import type { LinkedAccess, LinkedRequest, RequestContext } from '../access/authorize';
import * as alerts from '../app/alert-settings';
import { deleteGroup, listGroups, saveGroup } from '../app/groups';
import { checkHealth } from '../app/health';
import * as history from '../app/history';
import * as links from '../app/links';
import { logPortalChanges } from '../app/log-changes';
import * as logs from '../app/logs';
import { listOffPlan } from '../app/off-plan';
import * as passes from '../app/passes';
import { pausePlan, previewTakeover, takeOver } from '../app/plan-ownership';
import { deletePlan, listPlans, savePlan } from '../app/plans';
import { readHours, readTimeZones } from '../app/read-hours';
import { readTimeline } from '../app/read-timeline';
import * as saved from '../app/saved-items';
import { setHours, setStoreHours } from '../app/set-hours';
import { listRanges, readStatuses, resume } from '../app/statuses';
import type { Context } from '../context';
import { listRooms } from '../passes/list-rooms';
import type { PassRequest } from '../passes/pass-gate';
import { setVolume, skipTrack } from '../passes/room-commands';
import { endMix, mute, playMix, unmute } from '../passes/room-events';
import { askToStopPage, stopPage, type Page } from './stop-page';

type ContextFor<Access> = Access extends 'public'
  ? Context
  : Access extends 'pass'
    ? PassRequest
    : Access extends LinkedAccess
      ? LinkedRequest
      : RequestContext;

type Handler<R extends Route> = (
  context: ContextFor<R['access']>,
  input: { id: string; query: Output<R, 'query'>; body: Output<R, 'body'>; hostname: string },
) => Promise<R extends { reply: 'page' } ? Page : Output<R, 'reply'>>;

/** A route of the contract that lacks its line here does not compile. */
export const HANDLERS: { [Name in keyof typeof routes]: Handler<(typeof routes)[Name]> } = {
  health: checkHealth,
  readLink: links.readLink,
  turnOn: (request, { body }) => links.turnOn(request, body),
  provePassword: (request, { body }) => links.provePassword(request, body.password),
  turnOff: (request, { query }) => links.turnOff(request, query.now === 'true'),

  listSchedules: async (request) => ({ schedules: await listPlans(request, 'schedule') }),
  addSchedule: (request, { body }) => savePlan(request, 'schedule', body),
  replaceSchedule: (request, { body, id }) => savePlan(request, 'schedule', body, id),
  deleteSchedule: (request, { id, query }) => deletePlan(request, 'schedule', id, query.revision),
  listEvents: async (request) => ({ events: await listPlans(request, 'event') }),
  addEvent: (request, { body }) => savePlan(request, 'event', body),
  replaceEvent: (request, { body, id }) => savePlan(request, 'event', body, id),
  deleteEvent: (request, { id, query }) => deletePlan(request, 'event', id, query.revision),
  pausePlan: (request, { id, body }) => pausePlan(request, id, body),
  previewTakeover: (request, { id }) => previewTakeover(request, id),
  takeOver: (request, { id, body }) => takeOver(request, id, body),

  listGroups,
  addGroup: (request, { body }) => saveGroup(request, body),
  replaceGroup: (request, { body, id }) => saveGroup(request, body, id),
  deleteGroup: (request, { id, query }) => deleteGroup(request, id, query.revision),

  listPasses: passes.listPasses,
  addPass: async (request, { body }) => (await passes.addPasses(request, [body]))[0] as MadePass,
  addPasses: async (request, { body }) => ({
    passes: await passes.addPasses(request, body.passes, (at) => `passes.${at}.`),
  }),
  replacePass: (request, { id, body }) => passes.replacePass(request, id, body.expiresAt),
  confirmPasses: (request, { body }) => passes.confirmPasses(request, body.ids),
  revokePass: (request, { id }) => passes.revokePass(request, id),
  listPassChanges: (request, { id, query }) => passes.listPassChanges(request, id, query.page),

  listRooms,
  setRoomVolume: (request, { id, body }) => setVolume(request, id, body.volume),
  skipInRoom: (request, { id, body }) => skipTrack(request, id, body.trackId),
  muteRoom: (request, { id, body }) =>
    body.muted ? mute(request, id, body.minutes) : unmute(request, id),
  playMixInRoom: (request, { id, body }) => playMix(request, id, body.mix, body.minutes),
  endMixInRoom: (request, { id }) => endMix(request, id),

  readStatuses: (request, { query }) => readStatuses(request, query.players),
  listRanges,
  listOffPlan,
  resume: (request, { body }) => resume(request, body.players),
  listSteps: (request, { query }) => logs.listSteps(request, query),

  readHours,
  setHours: (request, { body }) => setHours(request, body),
  importHours: (request, { body }) => setStoreHours(request, body.stores, (at) => `stores.${at}.`),
  readTimeZones,
  setTimeZone: async (request, { body }) => void (await setStoreHours(request, [body])),

  listSaved: saved.listSaved,
  putSaved: (request, { body }) => saved.putSaved(request, body.items),
  deleteSaved: (request, { query }) => saved.deleteSaved(request, query.key),

  listOutages: (request, { query }) => logs.listOutages(request, query),
  readUptime: (request, { query }) => history.uptimeTable(request, query),
  listPlays: (request, { query }) => history.listPlays(request, query),
  listRepeats: (request, { query }) => history.listRepeats(request, query),
  readReport: (request, { query }) => history.weeklyReport(request, query),
  readTimeline: (request, { query }) => readTimeline(request, query),
  listChanges: (request, { query }) => logs.listChanges(request, query),
  logChanges: (request, { body }) => logPortalChanges(request, body.changes),

  readAlerts: alerts.readAlerts,
  saveAlerts: (request, { body }) => alerts.saveAlerts(request, body),
  replaceSigningKey: alerts.replaceSigningKey,
  testAlert: (request, { body }) => alerts.testAlert(request, body.to),
  listDeliveries: (request, { query }) => logs.listDeliveries(request, query.page),
  askToStopMail: askToStopPage,
  stopMail: stopPage,
};
