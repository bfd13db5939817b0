export {
  bitzorcas,
  fullstackhero,
  type HmacSchemeOptions,
  hmacScheme,
  nene2,
  type Scheme,
  standard,
} from '@hookseal/protocol';
