import type { Words } from '../i18n/en';
import { lookUp } from '../i18n/look-up';
import type { Refusal } from './types';

/** A refusal in plain words: the most exact ones we have, down to a general apology. */
export function refusalText({ errors }: Words, { code, field, reason }: Refusal): string {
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
