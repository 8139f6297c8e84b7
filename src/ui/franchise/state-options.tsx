import { statesOf } from '../../domain/places/states';

export const StateOptions = ({ countryCode }: { countryCode: string }) =>
  statesOf(countryCode).map(({ abbreviation, name }) => (
    <option key={abbreviation} value={abbreviation}>
      {name}
    </option>
  ));
