/** Drops the second click of a double click if it would submit again, or has landed on what took the first one's place. */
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
