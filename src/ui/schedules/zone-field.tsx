import { useMemo, useState } from 'react';
import { zoneChoices, zoneLabel, zonesMatching } from '../../domain/schedules/zone-choices';
import { zonesNamed } from '../../domain/schedules/zone-names';
import { groupBy } from '../../domain/shared/group-by';
import { AutopilotLink } from '../../services/schedules/autopilot-link';
import { SelectField, TextField } from '../kit/controls/field';
import type { Fields } from '../kit/form/use-form';
import { useService } from '../kit/hooks/services';

/** The zones by country. A search narrows them, and chooses its first match. */
export function ZoneField({ form }: { form: Fields<{ timeZone: string }> }) {
  const link = useService(AutopilotLink);
  const all = useMemo(() => zoneChoices(link.now()), [link]);
  const [query, setQuery] = useState('');
  const shown = useMemo(() => zonesMatching(all, query), [all, query]);
  const chosen = form.values.timeZone;

  const named = zonesNamed(query);
  const advice = !shown.length
    ? 'No time zone matches. Try a large city nearby.'
    : named.length > 1
      ? `That can mean ${named.length} time zones. Check the one that is chosen.`
      : '';

  function search(text: string) {
    setQuery(text);
    const [first] = text.trim() ? zonesMatching(all, text) : [];
    if (first) form.change({ timeZone: first.zone });
  }

  return (
    <>
      <TextField
        label="Find a city, country or region"
        value={query}
        autoComplete="off"
        placeholder="Dallas, Pacific Time, UK"
        hint={<span role="status">{advice}</span>}
        onChange={({ target }) => search(target.value)}
        // A half-typed search must not set a zone.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <SelectField {...form.field('timeZone')}>
        {!shown.some(({ zone }) => zone === chosen) && (
          <option value={chosen}>{zoneLabel(chosen, link.now())}</option>
        )}
        {[...groupBy(shown, ({ country }) => country)].map(([country, zones]) => (
          <optgroup key={country} label={country}>
            {zones.map(({ zone, label }) => (
              <option key={zone} value={zone}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
    </>
  );
}
