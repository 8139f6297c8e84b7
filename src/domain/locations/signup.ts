import { LONG_TEXT_LIMIT, type FormRules } from '../assumed/form-rules';

export interface SoundSystem {
  soundSystem: string;
  notes: string;
}

export interface DemoRequest {
  startDate: string;
  notes: string;
}

export interface DemoRefusal {
  notes: string;
}

const notes = { label: 'Notes', limit: LONG_TEXT_LIMIT };

export const SOUND_SYSTEM_RULES: FormRules<SoundSystem> = {
  soundSystem: {
    label: 'Sound system',
    isRequired: true,
    choices: [
      ['existing', 'Existing: we have speakers and an amplifier'],
      ['new', 'New: we need a sound system'],
    ],
  },
  notes,
};

export const demoRules = (today: string): FormRules<DemoRequest> => ({
  startDate: {
    label: 'Start date',
    isRequired: true,
    check(day) {
      if (!/^\d{4}-\d\d-\d\d$/.test(day)) return 'Enter a date with a four-digit year';
      return day < today ? 'Choose today or a later day' : null;
    },
  },
  notes,
});

export const REFUSAL_RULES: FormRules<DemoRefusal> = { notes };
