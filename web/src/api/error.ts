import type { Refusal } from './types';

/** A refusal by the server, or `network` when no answer came. */
export class ApiError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof ApiError ? error.refusal : { code: 'internal' };
}

/** Whether a failed request may have been carried out all the same. */
export function isUnanswered(error: unknown): boolean {
  return ['network', 'unavailable'].includes(refusalOf(error).code);
}

/** The body of a successful call; anything else is thrown as an `ApiError`. */
export async function bodyOf<T>(
  call: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const { data, error, response } = await call;
  if (response.ok) return data as T;
  // A proxy in front of a stopped server answers with a page of its own.
  const isProblem = typeof error === 'object' && error !== null && 'code' in error;
  throw new ApiError(isProblem ? (error as Refusal) : { code: 'unavailable' });
}
