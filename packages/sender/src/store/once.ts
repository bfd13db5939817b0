export { untilSuccess } from '@hookseal/protocol';
