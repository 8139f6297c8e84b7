import * as v from 'valibot';
import { about, move, revision, warnings } from './fields';
import { route } from './route';

const takeover = v.object({
  adds: about(v.array(v.string()), 'The caller’s players that it does not cover yet'),
  drops: about(v.array(v.string()), 'The titles of its players that the caller’s list has lost'),
});

export type Takeover = v.InferOutput<typeof takeover>;

export const pausePlan = route('PUT', '/plans/:id/pause', {
  access: 'steer',
  summary: 'Pauses a schedule or an event, or lets it go on. Who runs it stays the same',
  body: v.strictObject({ isPaused: v.boolean(), revision, move }),
  reply: v.object({ warnings }),
});

export const previewTakeover = route('GET', '/plans/:id/takeover', {
  access: 'user',
  summary: 'What a schedule or an event would gain and lose if the caller ran it',
  reply: takeover,
});

export const takeOver = route('POST', '/plans/:id/takeover', {
  access: 'steer',
  summary: 'Makes the caller the one who runs it',
  body: v.strictObject({ revision, move }),
  reply: v.object({ warnings }),
});
