import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { apiCalls } from './calls';
import { controlRoutes } from './control/router';
import { useMock } from './testing/harness';

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  oneOf?: Schema[];
  allOf?: Schema[];
}
type Content = { content?: Record<string, { schema: Schema } | undefined> };
interface Operation {
  tags: string[];
  security?: object[];
  requestBody?: Content;
  responses: { 200: Content };
}

const document = parse(readFileSync(new URL('../docs/openapi.yaml', import.meta.url), 'utf8')) as {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
};

const operations = Object.entries(document.paths).flatMap(([path, item]) =>
  Object.entries(item)
    .filter(([key]) => key !== 'servers')
    .map(([method, operation]) => ({
      endpoint: `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
      ...operation,
    })),
);

const EXAMPLES: Record<string, string> = {
  ':playerTypeId': '1',
  ':foreignId': '101',
  ':zoneId': '7001',
  ':locationId': '301',
  ':code': 'weekend-soul',
  ':id': '1',
};
const QUERIES: Record<string, string> = {
  'GET /location': '?include_associated=1',
  'GET /v3/votes/zone/:zoneId': '?trackCode[]=TRK50001',
};
const exampleOf = (endpoint: string) =>
  endpoint.replace(/:\w+/g, (name) => EXAMPLES[name] ?? name) + (QUERIES[endpoint] ?? '');

/** Follows references, and folds `allOf` into one object schema. */
function resolve(schema: Schema): Schema {
  if (schema.$ref) return resolve(document.components.schemas[schema.$ref.split('/')[3] ?? '']);
  if (!schema.allOf) return schema;
  const parts = schema.allOf.map(resolve);
  return {
    type: 'object',
    required: parts.flatMap((part) => part.required ?? []),
    properties: Object.fromEntries(parts.flatMap((part) => Object.entries(part.properties ?? {}))),
  };
}

function typesOf(value: unknown): string[] {
  if (value === null) return ['null'];
  if (Array.isArray(value)) return ['array'];
  return Number.isInteger(value) ? ['integer', 'number'] : [typeof value];
}

function differences(value: unknown, described: Schema, at: string): string[] {
  const { oneOf, type, enum: choices, items, properties, required = [] } = resolve(described);
  if (oneOf) {
    const attempts = oneOf.map((option) => differences(value, option, at));
    return attempts.some((attempt) => attempt.length === 0) ? [] : attempts.flat();
  }
  if (choices) return choices.includes(value) ? [] : [`${at} is not a listed value`];
  if (!typesOf(value).some((name) => [type].flat().includes(name))) return [`${at} is no ${type}`];
  if (Array.isArray(value) && items) return value.flatMap((row) => differences(row, items, at));
  if (!properties) return [];

  const fields = value as Record<string, unknown>;
  return [
    ...required.filter((key) => !(key in fields)).map((key) => `${at}.${key} is missing`),
    ...Object.entries(fields).flatMap(([key, field]) =>
      properties[key] ? differences(field, properties[key], `${at}.${key}`) : `${at}.${key} is new`,
    ),
  ];
}

const mock = useMock();
const isApiCall = ({ endpoint }: { endpoint: string }) =>
  apiCalls.some((call) => call.endpoint === endpoint);

it('describes exactly the calls that the mock answers, each with its one tag', () => {
  const implemented = [
    ...apiCalls.map(({ endpoint, tag }) => `${endpoint} ${tag}`),
    ...controlRoutes.map(
      ({ endpoint }) => `${endpoint} ${endpoint === 'GET /version.txt' ? 'spec' : 'mock-only'}`,
    ),
  ];
  const described = operations.map(({ endpoint, tags }) => `${endpoint} ${tags.join()}`);
  expect(described.sort()).toEqual(implemented.sort());
});

it('asks for a bearer token on exactly the calls that refuse a visitor', async () => {
  const visitor = await mock.visitor();
  for (const { endpoint, security = [{ bearer: [] }] } of operations.filter(isApiCall)) {
    const refused = (await visitor.status(exampleOf(endpoint))) === 401;
    expect(refused, endpoint).toBe(security.some((scheme) => 'bearer' in scheme));
  }
});

it('describes every field of every JSON read', async () => {
  const manager = await mock.signIn();
  const reads = operations.filter(isApiCall).filter(({ endpoint }) => endpoint.startsWith('GET'));
  expect(reads.length).toBeGreaterThan(15);
  for (const { endpoint, responses } of reads) {
    const schema = responses[200].content?.['application/json']?.schema;
    const { status, body } = await manager.send(exampleOf(endpoint));
    expect(status, endpoint).toBe(200);
    if (schema) expect(differences(body, schema, endpoint)).toEqual([]);
  }
});

it('requires the form fields that the mock requires', async () => {
  const manager = await mock.signIn();
  // What these require depends on their other fields; the routes' own tests cover that.
  const conditional = /location_zone_player|jimmyjohns/;
  for (const { endpoint, requestBody } of operations.filter(isApiCall)) {
    const schema = requestBody?.content?.['application/x-www-form-urlencoded']?.schema;
    if (!schema || conditional.test(endpoint)) continue;
    const { body } = await manager.send<{ errors?: object }>(exampleOf(endpoint), {});
    expect(Object.keys(body.errors ?? {}).sort(), endpoint).toEqual(
      (schema.required ?? []).toSorted(),
    );
  }
});
