import { ApiError, refusalOf } from '../api/error';
import { refusalText, fieldOf } from '../api/refusal-text';
import { Task } from '../app/async-state.svelte';
import { t } from '../i18n/index.svelte';

const EMPTY = 'empty';

/** A form's submission, with each refusal shown beside the field that it is about. */
export class Form<Field extends string> extends Task {
  readonly #fields: readonly string[];

  constructor(fields: readonly Field[]) {
    super();
    this.#fields = fields;
  }

  /** Sends the form, unless one of the `required` values is missing. */
  submit(event: Event, required: { [Name in Field]?: string }, send: () => Promise<void>): void {
    event.preventDefault();
    void this.run(async () => {
      const field = Object.keys(required).find((name) => !required[name as Field]);
      if (field) throw new ApiError({ code: EMPTY, field });
      await send();
    });
  }

  problemWith(field: Field): string | undefined {
    const refusal = refusalOf(this.error);
    if (fieldOf(refusal) !== field) return undefined;
    return refusal.code === EMPTY ? t.account.required : refusalText(t, refusal);
  }

  /** A failure that no field is to blame for. */
  get generalError(): unknown {
    return this.#fields.includes(fieldOf(refusalOf(this.error)) ?? '') ? null : this.error;
  }
}
