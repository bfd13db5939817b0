export const ROLES = {
  admin: 'Operator',
  service: 'Service key',
  key: 'API key',
  portal: 'Portal link',
  session: 'User',
};
