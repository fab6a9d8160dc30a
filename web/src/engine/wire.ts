/** Calls and answers as the text that the module takes and gives. */

import { ApiError } from '../api/error';
import type { Refusal } from '../api/types';
import type { Answer, Arguments, CallName } from './calls';

export function writeCall<Name extends CallName>(name: Name, given: Arguments<Name>): string {
  return JSON.stringify({ [name]: given });
}

/** Throws a refusal as the server's are thrown. */
export function readAnswer<Name extends CallName>(text: string): Answer<Name> {
  const answer = JSON.parse(text) as { ok: Answer<Name> } | { refused: Refusal };
  if ('refused' in answer) throw new ApiError(answer.refused);
  return answer.ok;
}
