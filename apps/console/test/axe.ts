import axe from 'axe-core';

/** What keeps people from using the page as it stands. The driver runs axe, so the page's CSP stays in force. */
export async function barriersOn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Preloading would fetch the style sheets again.
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
    const found = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push(`scrolls sideways by ${scrollWidth - clientWidth} px`);
    if (clientWidth > 820) return found;
    const controls = 'button, select, summary, .button, nav a, input:not([type=checkbox], [type=radio])';
    for (const control of document.querySelectorAll(controls)) {
      const { width, height } = control.getBoundingClientRect();
      const isSmall = control.checkVisibility() && Math.min(width, height) < 43.5;
      if (isSmall) found.push(`too small to touch: ${control.outerHTML.slice(0, 160)}`);
    }
    return found;
  });
}
