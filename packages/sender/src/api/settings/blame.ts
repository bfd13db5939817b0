import { hasCode, SenderError } from '../../model/errors.js';

/**
 * Runs a check of some fields, and gives its refusal the `issues` that a schema's would have. The field at fault is the one
 * that the message begins with, or that the egress rule is about, or else the first of `names` that was given.
 */
export function checking<Result>(names: string[], given: Record<string, unknown>, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(hasCode(error, 'invalid_input') || hasCode(error, 'url_refused')) || error.issues) throw error;
    const { code, message, rule, cause } = error;
    const [lead = '', named = ''] = /^(?:The |An? )?(\w[\w.]*\w):? ?/.exec(message) ?? [];
    const isNamed = names.includes(named.split('.')[0] as string);
    const ruled = names.find((name) => rule?.startsWith(name));
    const path = isNamed
      ? named.split('.')
      : ruled
        ? [ruled]
        : names.filter((name) => given[name] !== undefined).slice(0, 1);
    const issues = [{ path, message: isNamed && lead.endsWith(': ') ? message.slice(lead.length) : message }];
    throw new SenderError(code, message, { rule, issues, ...(cause !== undefined && { cause }) });
  }
}
