import { STATES } from '../../src/domain/places/states';

export const STATE_IDS_FLAGS = {
  config: { value: 'FILE', help: 'The config.json to write to. It is made if it is missing' },
};

export const STATE_IDS_NOTES = `  Exit status: 0 all ${STATES.length} are there, 1 some are still missing, 2 nothing was written.`;
