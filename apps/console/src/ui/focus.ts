export const focusMain = () => document.querySelector('main')?.focus({ preventScroll: true });

/** When the focused control is removed or disabled, moves focus to the nearest part of the page that is left. */
export function keepFocus() {
  let trail: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [last, ...around] = trail;
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    // A page in a frame must not take focus from its host.
    if (!document.hasFocus() || ![document.body, last].includes(document.activeElement as HTMLElement)) return;
    const part = around.find((node) => node.isConnected && node.matches('.card, .dialog, search, main'));
    if (!part) return focusMain();
    part.tabIndex = -1;
    part.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}

/** Opens every folded section that holds an error, and focuses the first field that has one. */
export function focusErrors(form: HTMLElement) {
  for (const fold of form.querySelectorAll<HTMLDetailsElement>('details:has([aria-invalid=true], .error)')) {
    fold.open = true;
  }
  const field = form.querySelector<HTMLElement>(':is(input, select, textarea)[aria-invalid=true]');
  if (field) field.focus();
  else form.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
}
