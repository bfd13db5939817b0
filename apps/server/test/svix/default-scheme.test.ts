import { expect, test } from 'vitest';
import { mountSvix } from './mounted.js';

test("Svix's API is not mounted on a sender that would give the portal's endpoints another format unasked", async () => {
  await expect(mountSvix({ defaultScheme: undefined })).rejects.toThrow('give createSender() a defaultScheme');
  expect((await mountSvix({ defaultScheme: 'standard' })).serverUrl).toMatch(/^http:/);
});
