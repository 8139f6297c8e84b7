import * as v from 'valibot';
import { faultSchema } from '../http/faults';
import { DONE, route } from './route';
import { found, refusedWith } from '../http/refusal';

const timeSchema = v.strictObject({
  advanceSeconds: v.pipe(v.number(), v.minValue(0), v.maxValue(10 * 365 * 86_400)),
});

export const scenarioRoutes = [
  route('POST /__mock/reset', ({ reset, request }) => {
    reset(v.parse(v.looseObject({}), request.body));
    return DONE;
  }),

  route('POST /__mock/time', ({ world: { clock }, request }) => {
    clock.advance(v.parse(timeSchema, request.body).advanceSeconds);
    return { now: clock.now() };
  }),

  route('POST /__mock/time/next-change', ({ world, request, response, next }) => {
    const { clock, nextChangeAt } = world;
    const { email } = v.parse(v.strictObject({ email: v.optional(v.string()) }), request.body);
    Promise.resolve(nextChangeAt?.(email ? found(world.accountByEmail(email)).id : undefined))
      .then((at) => {
        if (!at) throw refusedWith(409, 'No schedule has a change coming.');
        clock.advance(at - clock.now());
        response.json({ now: clock.now() });
      })
      .catch(next);
  }),

  route('GET /__mock/db', ({ world }) => world.tables),

  route('GET /__mock/requests', ({ world }) => world.requests),

  route('DELETE /__mock/requests', ({ world }) => {
    world.requests = [];
    return DONE;
  }),

  route('GET /__mock/faults', ({ world }) => world.faults),

  route('POST /__mock/faults', ({ world, request }) => {
    world.faults.push({ ...v.parse(faultSchema, request.body), matched: 0, fired: 0 });
    return DONE;
  }),

  route('DELETE /__mock/faults', ({ world }) => {
    world.faults = [];
    return DONE;
  }),

  route('POST /__mock/sessions/expire', ({ world: { tables } }) => {
    tables.sessions = [];
    tables.csrfTokens = [];
    return DONE;
  }),

  route('GET /__mock/inbox/:id', ({ world, request, response }) => {
    response
      .type('html')
      .send(found(world.letters.find(({ id }) => id === request.params.id)).html);
  }),

  route('GET /__mock/inbox', ({ world: { tables, letters } }) => ({
    letters: letters.map(({ id, to, subject, text, sentAt }) => ({
      id,
      to,
      subject,
      text,
      sentAt,
    })),
    emails: tables.resetEmails.map(({ id, to, link, sentAt, used }) => ({
      to,
      subject: 'Reset your password',
      link,
      token: id,
      used,
      sentAt: new Date(sentAt * 1000).toISOString(),
    })),
    payments: tables.payments,
    activations: tables.activations,
    supportRequests: tables.supportRequests,
  })),
];
