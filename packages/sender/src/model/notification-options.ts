export type { NotificationSettings } from './options.js';
