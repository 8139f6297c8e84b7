import { expect, it } from 'vitest';
import { stringify } from 'yaml';
import { autopilotOpenApi } from './autopilot-openapi';

const HEAD =
  '# Generated from src/contract/autopilot by: npx vitest run scripts/autopilot-openapi --update\n';

it('keeps the API description as the contract has it', () =>
  expect(
    HEAD + stringify(autopilotOpenApi(), { aliasDuplicateObjects: false, lineWidth: 0 }),
  ).toMatchFileSnapshot('../docs/autopilot-api.yaml'));
