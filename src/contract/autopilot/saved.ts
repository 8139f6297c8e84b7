import * as v from 'valibot';
import { asSaved, type Saved } from '../../domain/board/saved';
import { about } from './fields';
import { route } from './route';

const items = v.array(
  v.pipe(
    v.unknown(),
    v.description('A group or a scene, as in the portal’s export'),
    v.transform(asSaved),
    v.custom<Saved>((item) => item !== null, 'must be a group or a scene'),
  ),
);

export const listSaved = route('GET', '/saved', {
  access: 'user',
  summary: 'The caller’s groups and scenes',
  reply: v.object({ items }),
});

export const putSaved = route('PUT', '/saved', {
  access: 'verified',
  summary:
    'Adds or replaces these, up to 1,000 in all. Each can have 5,000 players, and names of 255 characters',
  body: v.strictObject({ items }),
});

export const deleteSaved = route('DELETE', '/saved', {
  access: 'verified',
  summary: 'Deletes one',
  query: v.object({
    key: about(
      v.pipe(
        v.string(),
        v.check((given) => /^\P{Cc}+$/u.test(given)),
      ),
      'JSON, of its kind, its location or an empty text, and its name in lower case',
    ),
  }),
});
