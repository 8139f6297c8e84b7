import * as v from 'valibot';
import { PLAN_LIMITS } from '../../domain/schedules/plan';
import { about, count, ignored, players, revision, text } from './fields';
import { route } from './route';

const groupBody = v.strictObject({
  name: text,
  players: about(players, 'Each stands for its store, with whatever rooms that has'),
  revision: v.optional(about(revision, 'As it was read. Required to replace a group')),
  id: ignored,
  hasOthers: ignored,
});

const sharedGroup = v.object({
  id: v.string(),
  name: v.string(),
  revision,
  players: about(v.array(v.string()), 'The caller’s, in its stores'),
  hasOthers: about(v.boolean(), 'It has players that are not the caller’s, who cannot change it'),
});

/** A set of stores, as one user sees it. */
export type SharedGroup = v.InferOutput<typeof sharedGroup>;
export type GroupBody = v.InferOutput<typeof groupBody>;

export const listGroups = route('GET', '/groups', {
  access: 'user',
  summary: 'The shared groups that have any of the caller’s stores, by name',
  reply: v.object({ groups: v.array(sharedGroup) }),
});

export const addGroup = route('POST', '/groups', {
  access: 'steer',
  summary: `A new one, up to ${PLAN_LIMITS.groups} for a user, under a name that the caller sees on no other`,
  status: 201,
  body: groupBody,
  reply: sharedGroup,
});

export const replaceGroup = route('PUT', '/groups/:id', {
  access: 'steer',
  summary: 'Replaces its name and its stores. Its plans and hours follow',
  body: groupBody,
  reply: sharedGroup,
});

export const deleteGroup = route('DELETE', '/groups/:id', {
  access: 'steer',
  summary: 'Deletes it and its hours. 409 while a plan uses it',
  query: v.object({ revision: v.optional(about(count, '409 if it has another')) }),
});
