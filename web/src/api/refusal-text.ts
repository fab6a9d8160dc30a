import { durationText } from '../i18n/duration';
import type { Words } from '../i18n/en';
import { lookUp } from '../i18n/look-up';
import type { Refusal } from './types';

/** A refusal in plain words, with the length of the wait if a limit has been reached. */
export function refusalText(words: Words, refusal: Refusal): string {
  const { common } = words;
  const cause = causeText(words, refusal);
  if (refusal.code !== 'rate_limited' || !refusal.retry_after) return cause;
  return common.sentences(cause, common.tryAgainIn(durationText(words, refusal.retry_after)));
}

/** The most exact words that we have, down to a general apology. */
function causeText({ errors }: Words, { code, field, reason }: Refusal): string {
  const aboutField = lookUp<Record<string, string>>(errors.fields, field) ?? {};
  return (
    lookUp(aboutField, reason) ??
    aboutField.other ??
    lookUp(errors.reasons, reason) ??
    lookUp(errors.codes, code) ??
    errors.codes.internal
  );
}

const FIELD_OF_CODE = { nickname_taken: 'nickname', email_taken: 'email' };

/** The form field that a refusal is about, if any. */
export function fieldOf({ code, field }: Refusal): string | undefined {
  return field ?? lookUp(FIELD_OF_CODE, code);
}
