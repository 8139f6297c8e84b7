import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import type { GenericSchema } from 'valibot';
import { problem } from '../src/contract/autopilot/problem';
import { ACCESS, statusOf, type Route } from '../src/contract/autopilot/route';
import * as routes from '../src/contract/autopilot/routes';

function schemaOf(schema: GenericSchema): JsonSchema {
  // A check that is code has no JSON Schema, and its field's description stands for it.
  const options = { target: 'draft-2020-12', typeMode: 'input', errorMode: 'ignore' } as const;
  return { ...toJsonSchema(schema, options), $schema: undefined };
}

const json = (schema: GenericSchema) => ({ 'application/json': { schema: schemaOf(schema) } });

function parametersOf({ path, query }: Route) {
  const { properties = {}, required = [] } = query ? schemaOf(query) : {};
  const id = { name: 'id', in: 'path', required: true, schema: { type: 'string' } };
  return [
    ...(path.includes(':id') ? [id] : []),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operationOf(operationId: string, route: Route) {
  const { summary, access, passMay, body, reply } = route;
  const parameters = parametersOf(route);
  const content = reply === 'page' ? { 'text/html': {} } : reply && json(reply);
  return {
    operationId,
    summary,
    description: ACCESS[access] + (passMay ? ` A pass needs \`${passMay}\`.` : ''),
    ...(access === 'public' && { security: [] }),
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { required: true, content: json(body) } }),
    responses: {
      [statusOf(route)]: { description: 'Done', content },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

/** Autopilot's API description, from its contract. */
export function autopilotOpenApi() {
  const paths: Record<string, object> = {};
  const sorted = Object.entries(routes).sort(([, a], [, b]) =>
    `${a.path} ${a.method}` < `${b.path} ${b.method}` ? -1 : 1,
  );
  for (const [name, route] of sorted) {
    const path = route.path.replace(':id', '{id}');
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Roomtone Autopilot',
      version: '1',
      description:
        'The bearer token is the portal’s, or a pass where a route says so. A player is `<type>-<foreign id>`. A caller sees only their own players, and each one’s past from when it entered their list. A body can be 1 MB.',
    },
    servers: [{ url: '/autopilot' }],
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Problem: {
          description:
            '401 for a bad token; 403 for what the caller may not do; 404; 409 without a link, or for a changed revision; 413; 422 for a bad body; 429 for too many wrong passwords or passes, and for a pass that asks too often; 503 when the API cannot be asked.',
          content: json(problem),
        },
      },
    },
  };
}
