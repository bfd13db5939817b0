// The child process in which tenants' templates run. It ends when its parent lets go of it, or dies.
import type { TransformEvent } from './model/options.js';
import { parseTemplate, renderTemplate } from './transform/template.js';
import { type Turn, takeTurn } from './transform/turn.js';

// A terminal or a supervisor signals the whole group, while the parent is still finishing its deliveries.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

// Loading the library and the time zone data is not to be charged to the first tenant.
renderTemplate(parseTemplate('["{{ "now" | date: "%b" }}"]'), {} as TransformEvent);

process.on('message', (turn: Turn) => process.send?.(takeTurn(turn)));
process.send?.([]);
