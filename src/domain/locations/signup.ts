import { yearProblem } from '../shared/dates';
import type { AllRules } from '../shared/form';
import { LONG_TEXT_LIMIT } from '../shared/text';
import { SignupStatus } from './location';

/** Where a sign-up with this status goes on. */
export const signupRouteAt = (status: number | undefined): 'location' | 'soundSystem' | 'demo' =>
  status === SignupStatus.decision
    ? 'demo'
    : status === SignupStatus.soundSystem
      ? 'soundSystem'
      : 'location';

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

export const SOUND_SYSTEM_RULES: AllRules<SoundSystem> = {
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

export const demoRules = (today: string): AllRules<DemoRequest> => ({
  startDate: {
    label: 'Start date',
    isRequired: true,
    check: (day) => yearProblem(day) ?? (day < today ? 'Choose today or a later day' : null),
  },
  notes,
});

export const REFUSAL_RULES: AllRules<DemoRefusal> = { notes };
