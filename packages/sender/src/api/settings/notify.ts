import { SenderError } from '../../model/errors.js';
import { NOTICE_TYPES } from '../../model/notice.js';
import { isNoticeFilter, NOTICE_FILTERS } from '../../policy/notices.js';
import { setting } from './setting.js';

/**
 * An endpoint asks for notices by naming them in its `events`. The names are checked, since a misspelt one would show
 * only as silence during an outage.
 */
export const notifySetting = setting({
  fields: {},
  columns(_, { context, current, next }) {
    if (!context.settings.notifications) return {};
    const had: string[] = JSON.parse(current.events ?? '[]');
    const wanted: string[] = JSON.parse(next.events ?? '[]');
    const unknown = wanted.find((each) => isNoticeFilter(each) && !NOTICE_FILTERS.has(each) && !had.includes(each));
    if (!unknown) return {};
    const types = Object.values(NOTICE_TYPES).join(', ');
    throw new SenderError('invalid_input', `events: ${unknown} matches no notice. Their types are ${types}.`);
  },
});
