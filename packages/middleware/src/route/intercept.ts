/** Puts `around` in place of one object's method. `proceed` calls the method as it was. */
export function intercept<Target extends object>(
  target: Target,
  method: keyof Target,
  around: (args: unknown[], proceed: () => unknown) => unknown,
): void {
  const original = target[method] as (...args: unknown[]) => unknown;
  // The function is put in a variable first. V8 treats one that is assigned straight to a property as long-lived, which
  // would keep the whole request in memory.
  const replacement = (...args: unknown[]) => around(args, () => Reflect.apply(original, target, args));
  target[method] = replacement as never;
}
