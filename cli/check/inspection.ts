import { redirectIn } from '../../autopilot/upstream/redirect';
import { openEnvelope } from '../../src/adapters/http/envelope';
import type { Answer } from '../../src/adapters/http/exchange';
import type { FormFields } from '../../src/adapters/http/form';
import { pagingIn } from '../../src/adapters/http/paging';
import { inspectReply, type Schema } from '../../src/adapters/http/schema';
import { asFailure } from '../../src/domain/shared/failure';
import type { Caller, Outcome } from './caller';
import { fieldProblems, type ReplyFields } from './fields';
import { printable } from './printable';

export interface Finding {
  call: string;
  tag: 'spec' | 'assumed';
  verdict: 'matches' | 'differs' | 'absent' | 'failed' | 'not tried';
  details: string[];
  /** Null when a browser is let in; undefined when no reply came to judge by. */
  corsBlock?: string | null;
  /** The field that tells of further pages, where the list has any. */
  pagedBy?: string;
}

type Judgement<T> = Pick<Finding, 'verdict' | 'details' | 'pagedBy'> & { value?: T };

export interface Probe<T> {
  /** As the API description names it. Braces in it are filled from `ids`. */
  call: string;
  tag?: Finding['tag'];
  /** Null for a file. */
  schema: Schema<T> | null;
  fields?: ReplyFields;
  /** A name that the payload may come under, or do without. */
  under?: string;
  /** False when this user may not make the call. */
  isOpen?: boolean;
  ids?: (string | number | null | undefined)[];
  query?: FormFields;
  /** What the call was waiting for, if it is not open or an id is lacking. */
  needs?: string;
}

function judgeRefusal(error: unknown, { response }: Answer): Judgement<never> {
  const { kind, details } = asFailure(error);
  const { status } = response;
  if (status >= 300 && status < 400)
    return { verdict: 'failed', details: [`HTTP ${status}, a redirect`] };
  if (kind === 'bad-reply') return { verdict: 'differs', details: ['the reply: expected JSON'] };
  const said = [`HTTP ${details.status ?? status}`, details.serverMessage].filter(Boolean);
  return { verdict: kind === 'absent' ? 'absent' : 'failed', details: [said.join(': ')] };
}

function judge<T>({ schema, fields = {}, under }: Probe<T>, answer: Answer): Judgement<T> {
  const { ok, headers } = answer.response;
  if (!schema && ok && answer.text && !/json|html/.test(headers.get('Content-Type') ?? '')) {
    return { verdict: 'matches', details: [] };
  }
  let body: unknown;
  try {
    body = openEnvelope(answer);
  } catch (error) {
    return judgeRefusal(error, answer);
  }
  if (!schema) return { verdict: 'differs', details: ['the reply: expected a file'] };

  const { result } = inspectReply(schema, body);
  const { problems } = inspectReply(schema, body, { isStrict: true });
  // The same fault in 2,000 rows is one finding.
  const unread = problems.map((line) =>
    line.replace(/^\d+\./, 'a row, at ').replace(/^\d+:/, 'a row:'),
  );
  const details = [...new Set([...unread, ...fieldProblems(body, fields, under)])];
  const value = result.success ? result.output : undefined;
  const paging = pagingIn(body, 1);
  const pagedBy = paging?.next ? paging.mark : undefined;
  return { verdict: details.length ? 'differs' : 'matches', details, value, pagedBy };
}

function whyNoAnswer(error: unknown, limitS: number): string {
  const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  if (name === 'TimeoutError') return `no answer within ${limitS} s`;
  return `no answer (${cause?.code ?? cause?.message ?? message})`;
}

/** Makes calls, and keeps a finding for each. A call resolves to its reply, if the app can read it. */
export class Inspection {
  readonly findings: Finding[] = [];
  /** The latest reply from the API, for what its headers say. */
  lastReply: Response | null = null;
  /** The rate-limit headers seen, each with its latest value. */
  readonly rateLimit: Record<string, string> = {};

  constructor(
    readonly caller: Caller,
    private readonly onFinding: (finding: Finding) => void,
  ) {}

  async read<T>(probe: Probe<T>): Promise<T | undefined> {
    const ids = [...(probe.ids ?? [])];
    if (probe.isOpen === false || ids.some((id) => id == null || id === ''))
      return this.skip(probe);
    const path = probe.call
      .replace('GET ', '')
      .replace(/\{\w+\}/g, () => encodeURIComponent(String(ids.shift())));
    return this.try(probe, async () => {
      const outcome = await this.caller.get(this.caller.url(path, probe.query));
      this.lastReply = outcome.answer.response;
      return outcome;
    });
  }

  async try<T>(probe: Probe<T>, send: () => Promise<Outcome>): Promise<T | undefined> {
    const outcome = await send().catch((error) =>
      whyNoAnswer(error, this.caller.target.requestTimeoutSeconds),
    );
    if (typeof outcome === 'string')
      return this.note(probe, { verdict: 'failed', details: [outcome] });
    outcome.answer.response.headers.forEach((text, name) => {
      if (/rate-?limit|^retry-after$/.test(name)) this.rateLimit[name] = printable(text);
    });
    const { response } = outcome.answer;
    const redirect = redirectIn(this.caller.target.api.href, response.url, response);
    if (redirect) return this.note(probe, { verdict: 'failed', details: [redirect] });
    const { value, ...judgement } = judge(probe, outcome.answer);
    this.note(probe, { ...judgement, corsBlock: outcome.corsBlock });
    return value;
  }

  skip(probe: Probe<unknown>): undefined {
    return this.note(probe, { verdict: 'not tried', details: [`needs ${probe.needs}`] });
  }

  private note(
    { call, tag = 'spec' }: Probe<unknown>,
    result: Omit<Finding, 'call' | 'tag'>,
  ): undefined {
    const finding = { call, tag, ...result, details: result.details.map(printable) };
    this.findings.push(finding);
    this.onFinding(finding);
  }
}
