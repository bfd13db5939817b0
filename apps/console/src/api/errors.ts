/** What is wrong with one field of a request's body. */
export interface Issue {
  path: (string | number)[];
  message: string;
}

export class ApiError extends Error {
  /** `status` is 0 when there was no answer. */
  constructor(
    readonly status: number,
    message: string,
    readonly code?: string,
    readonly issues: Issue[] = [],
  ) {
    super(message);
  }

  /** Whether the server may have made the change all the same. */
  get isUnsure() {
    return this.status === 0 || this.status >= 500;
  }
}

/** Makes the error for a check that a form does itself. The form shows it beside the named field. */
export const invalid = (field: string, message: string) =>
  new ApiError(422, message, 'invalid_input', [{ path: field.split('.'), message }]);
