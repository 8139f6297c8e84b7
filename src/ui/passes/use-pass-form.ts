import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { PassBody } from '../../contract/autopilot/passes';
import { explainMaking } from '../../domain/passes/making';
import type { PassAction } from '../../domain/passes/pass';
import { newPassFields, passRules, type PassFields } from '../../domain/passes/pass-form';
import { namesOf, type FormRules } from '../../domain/shared/form';
import { pathTo } from '../../domain/shared/paths';
import { Passes } from '../../services/passes/passes';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { useForm } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

interface Options {
  name: string;
  open: PassAction[];
  /** Ticked at first. */
  players: string[];
  roomRules: (values: PassFields) => FormRules<PassFields>;
  passesIn: (values: PassFields) => PassBody[];
}

/** The form for one pass or for many, which leads to their cards. */
export function usePassForm({ name, open, players, roomRules, passesIn }: Options) {
  const [passes, link, navigate] = [useService(Passes), useService(AutopilotLink), useNavigate()];
  const [initial] = useState(() => newPassFields(players, open, link.now()));
  return useForm({
    name,
    initial,
    rules: (values) => ({ ...passRules(values, open, link.now()), ...roomRules(values) }),
    kept: namesOf(initial),
    send: (values) => passes.make(name, passesIn(values)),
    explain: explainMaking,
    onSent: () => void navigate(pathTo('passCards'), { replace: true }),
  });
}
