import { useId, useState, type ReactNode } from 'react';
import {
  commonValue,
  HANDS_DOWN,
  INHERITED,
  isSet,
  MIXED,
  storeNames,
  valueText,
} from '../../domain/schedules/hours-form';
import type { StoreRow } from '../../domain/schedules/hours-table';
import {
  holdouts,
  type EditedHours,
  type InheritedPart,
} from '../../domain/schedules/hours-target';
import { counted } from '../../domain/shared/text';
import { Choice } from '../kit/controls/field';
import { Muted } from '../kit/controls/layout';
import { ownText } from '../kit/controls/own-text';
import { Notice } from '../kit/states/notice';
import styles from './hours-editor.module.css';
import type { HoursForm } from './use-hours-form';
import { useHoursWording } from './use-hours-wording';

const NOUNS = { timeZone: 'time zone', week: 'week' };

/** A titled part of the form, with why it was refused. */
export const HoursSection = (props: { title: string; error?: string; children: ReactNode }) => (
  <fieldset className={styles.section}>
    <legend>{props.title}</legend>
    {ownText(props.children)}
    {props.error && (
      <Notice tone="error" data-faulty tabIndex={-1}>
        <p dir="auto">{props.error}</p>
      </Notice>
    )}
  </fieldset>
);

interface Props {
  form: HoursForm;
  edited: EditedHours;
  part: InheritedPart;
}

/** The zone or the week: left as it is, inherited, or set here. It is then `first` until it is changed. */
export function HoursPart(
  props: Props & { first: string; children: (value: string) => ReactNode },
) {
  const { form, edited, part, first, children } = props;
  const { zoneText } = useHoursWording();
  const name = useId();
  const value = form.values[part];
  // What was typed comes back after a look at another choice.
  const [typed, setTyped] = useState<string>();
  const above = commonValue(edited.above, part);

  const option = (label: string, next: string, isChosen = value === next) => (
    <Choice
      type="radio"
      name={name}
      label={label}
      checked={isChosen}
      onChange={() => {
        if (isSet(value)) setTyped(value);
        form.change({ [part]: next });
      }}
    />
  );

  function inheritedText() {
    if (above === MIXED) return 'Each store follows its group or the default.';
    if (above === INHERITED) return `No default ${NOUNS[part]} has been set yet.`;
    return part === 'week' ? valueText(above, part) : zoneText(above);
  }

  const isDefault = edited.level === 'everyone';
  return (
    <HoursSection title={form.field(part).label} error={form.problems[part]}>
      <div className={styles.options}>
        {form.saved[part] === MIXED && option('Leave each as it is', MIXED)}
        {option(
          isDefault
            ? 'Not set'
            : edited.level === 'group'
              ? 'Follow the default'
              : 'Follow the group or default',
          INHERITED,
        )}
        {option(`Set a ${NOUNS[part]}`, typed ?? first, isSet(value))}
      </div>
      {value === INHERITED && !isDefault && <Muted>{inheritedText()}</Muted>}
      {isSet(value) && ownText(children(value))}
      {isSet(value) && <Holdouts form={form} edited={edited} part={part} />}
    </HoursSection>
  );
}

/** The stores that will not follow a default or a group, and the offer to make them. */
function Holdouts({ form, edited, part }: Props) {
  const { withOwn, byGroup } = holdouts(edited, part);
  if (!withOwn.length && !byGroup.length) return null;
  const [noun, tick] = [NOUNS[part], HANDS_DOWN[part]];
  const have = ({ length }: StoreRow[]) =>
    `${counted(length, 'store')} ${length === 1 ? 'has' : 'have'}`;
  const isOne = withOwn.length === 1;
  const moved = (form.values[tick] ? withOwn : []).filter(
    ({ hours }) => commonValue([hours.own], part) !== form.values[part],
  );
  return (
    <Notice role="note">
      {withOwn.length > 0 && (
        <>
          <p dir="auto">{`${have(withOwn)} ${isOne ? 'its' : 'their'} own ${noun}, and will not follow this one: ${storeNames(withOwn)}.`}</p>
          <Choice
            type="checkbox"
            label={`Make ${isOne ? 'it' : 'them'} follow this ${noun}`}
            checked={form.values[tick]}
            onChange={({ target }) => form.change({ [tick]: target.checked })}
          />
          {moved.length > 0 && (
            <p dir="auto">{`That changes the ${noun} of ${counted(moved.length, 'store')}: ${storeNames(moved)}.`}</p>
          )}
        </>
      )}
      {byGroup.length > 0 && (
        <p dir="auto">{`${have(byGroup)} ${edited.group ? 'another' : 'a'} group whose ${noun} comes first: ${storeNames(byGroup)}.`}</p>
      )}
    </Notice>
  );
}
