import { causeWithServersWords, isUsersInput, type Failure } from '../shared/failure';

/** No call checks a link beforehand, and only the refusal's words tell it from a bad password. */
export const isLinkRefused = (failure: Failure): boolean =>
  isUsersInput(failure) &&
  (failure.details.status === 410 ||
    Boolean(failure.details.fieldErrors?.token) ||
    /\b(token|link)\b/i.test(causeWithServersWords(failure)));
