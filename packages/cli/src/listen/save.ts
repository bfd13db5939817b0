import { access, constants, mkdir, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type ExactRequest, formatSaved, type Remarks } from '../input/saved.js';
import { UsageError } from '../terminal/command.js';

// Saving is limited, because anyone can send requests to a listener behind a tunnel.
const MAX_FILES = 10_000;
const MAX_BYTES = 2 ** 30;

/** Resolves to the new file's path. */
export type Save = (request: ExactRequest, remarks: Remarks) => Promise<string>;

/**
 * Prepares the folder. Files are named for their time and a counter, so they sort in order and their names hold no text
 * from a sender.
 */
export async function createSaver(folder: string): Promise<Save> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(
      `Cannot write to the --save folder (${(error as NodeJS.ErrnoException).code}). Choose another.`,
    );
  }
  let count = 0;
  let savedBytes = 0;

  return async (request, remarks) => {
    const bytes = formatSaved(request, remarks);
    const time = new Date(remarks.receivedMs).toISOString().replace(/[:.]/g, '-');
    while (count < MAX_FILES && savedBytes + bytes.length <= MAX_BYTES) {
      const path = join(folder, `${time}-${String(++count).padStart(5, '0')}.http`);
      savedBytes += bytes.length;
      try {
        await writeNew(path, bytes);
        return path;
      } catch (error) {
        savedBytes -= bytes.length;
        const { code } = error as NodeJS.ErrnoException;
        // If the name is taken, as by another listener that shares the folder, the next one is tried.
        if (code !== 'EEXIST')
          throw new Error(`The request was not saved (${code}). Check the --save folder and its disk.`);
      }
    }
    throw new Error(
      `The request was not saved: one run saves at most ${MAX_FILES} files and 1 GiB. Start listen again.`,
    );
  };
}

async function writeNew(path: string, bytes: Buffer): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  try {
    await file.writeFile(bytes);
  } catch (error) {
    // A partly written file is removed, because it would look like a request that was tampered with.
    await rm(path, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}
