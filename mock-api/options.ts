import * as v from 'valibot';
import { KINDS } from './data/businesses.ts';

export const ACCOUNT_LIMIT = 5000;
/** The manager has seven more players than locations, and has to stay within the limit too. */
export const LOCATION_LIMIT = ACCOUNT_LIMIT - 7;
export const COMPANY_LENGTH_LIMIT = 80;
export const DEFAULT_COMPANY = 'Juniper & Rye';

/** `problem` is what a name that is empty or too long is refused with. */
export const companySchema = (problem?: string) =>
  v.pipe(
    v.string(problem),
    v.trim(),
    v.nonEmpty(problem),
    v.maxLength(COMPANY_LENGTH_LIMIT, problem),
  );

export const COLOR = /^#[\da-f]{6}$/i;

export const DIALECTS = ['standard', 'terse', 'throttled'] as const;

const countUpTo = (limit: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(limit));

export const optionsSchema = v.strictObject({
  seed: v.optional(v.pipe(v.number(), v.integer()), 1),
  company: v.optional(companySchema(), DEFAULT_COMPANY),
  locations: v.optional(countUpTo(LOCATION_LIMIT), 6),
  kind: v.optional(v.picklist(KINDS), 'restaurant'),
  /** With one, the portal wears the company's name, initials and color. */
  color: v.nullish(v.pipe(v.string(), v.regex(COLOR)), null),
  /** Leaves out what only tests need. */
  selling: v.optional(v.boolean(), false),
  /** One visitor's, in public: it logs no request, takes only test numbers, and keeps its options through a reset. */
  sandbox: v.optional(v.boolean(), false),
  fleetSize: v.optional(countUpTo(ACCOUNT_LIMIT), 2000),
  dialect: v.optional(v.picklist(DIALECTS), 'standard'),
  /** For the Autopilot that runs beside this mock: none, one with no plans, or one with the demo's. */
  autopilot: v.optional(v.picklist(['off', 'empty', 'demo']), 'off'),
  /** Whether its calls meet the faults, and show in the request log. */
  seesAutopilot: v.optional(v.boolean(), false),
});

export type MockOptions = v.InferInput<typeof optionsSchema>;
export type Settings = v.InferOutput<typeof optionsSchema>;
