/** Drops the second click of a double click if it would submit a form again, or has landed on another element than the first. */
export function dropSecondClicks() {
  let first: EventTarget | null = null;
  function screen(event: MouseEvent) {
    if (event.detail <= 1) first = event.target;
    else if (event.target !== first || (event.target as Element).closest('[type=submit]')) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  addEventListener('click', screen, { capture: true });
}
