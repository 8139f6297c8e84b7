import {
  asGenreLines,
  BRIEF_RULES,
  GENRES,
  genresIn,
  NO_BRIEF,
  type Brief,
} from '../../domain/creative/brief';
import { Creative } from '../../services/creative/creative';
import { Button } from '../kit/controls/button';
import { Choice } from '../kit/controls/field';
import { useService } from '../kit/hooks/services';
import { Field, FieldCard, Options, Radios } from '../support/assumed-fields';
import { AssumedForm } from '../support/assumed-form';
import { useAssumedForm } from '../support/use-assumed-form';
import { zoneEmail, type PlacedZone } from './zones';

export const briefDraft = ({ id }: PlacedZone): string => `brief.${id}`;

interface Props {
  zone: PlacedZone;
  saved: Brief | null;
  /** Given the brief that the server now holds. */
  onClose?: (brief: Brief) => void;
}

export function BriefForm({ zone, saved, onClose }: Props) {
  const creative = useService(Creative);
  const form = useAssumedForm({
    name: briefDraft(zone),
    initial: saved ?? NO_BRIEF,
    isUnread: !saved,
    rules: () => BRIEF_RULES,
    failureTitle: 'The brief was not saved',
    about: () => zone.name,
    reread: () => creative.brief(zone.id),
    send: (brief) => creative.saveBrief(zone.id, brief),
    onSent: (_, brief) => onClose?.(brief),
  });
  const chosen = genresIn(form.values.genres);
  const offered = [...new Set([...GENRES, ...genresIn(form.saved.genres), ...chosen])];

  function toggle(genre: string) {
    const others = chosen.filter((other) => other !== genre);
    form.change({ genres: asGenreLines(chosen.includes(genre) ? others : [...others, genre]) });
  }

  function cancel() {
    form.discard();
    onClose?.(form.saved);
  }

  return (
    <AssumedForm
      form={form}
      submitLabel="Save brief"
      email={zoneEmail('Music brief', zone)}
      actions={
        onClose && (
          <Button variant="quiet" onClick={cancel}>
            {form.hasChanges ? 'Discard changes' : 'Cancel'}
          </Button>
        )
      }
    >
      <FieldCard title="The room">
        <Field form={form} name="atmosphere" hint="How should it feel to walk in?" isWide />
        <Field form={form} name="audience" hint="Who is there, and when?" isWide />
      </FieldCard>
      <FieldCard title="The music">
        <Options legend={BRIEF_RULES.genres.label} error={form.field('genres').error}>
          {offered.map((genre) => (
            <Choice
              key={genre}
              type="checkbox"
              label={genre}
              checked={chosen.includes(genre)}
              onChange={() => toggle(genre)}
            />
          ))}
        </Options>
        <Radios form={form} name="explicit" />
        <Field form={form} name="avoid" hint="Artists, songs or styles." isWide />
      </FieldCard>
      <FieldCard title="Energy through the day">
        <Radios form={form} name="morning" />
        <Radios form={form} name="afternoon" />
        <Radios form={form} name="evening" />
      </FieldCard>
    </AssumedForm>
  );
}
