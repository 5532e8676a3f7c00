import { existsSync } from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';
import { unique } from './collections.ts';

function ancestorsOf(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}

/**
 * Calls back when one of the files is written, replaced, created or removed. It watches folders,
 * since an editor that saves by rename replaces the file itself.
 */
export async function watchFiles(
  files: string[],
  onChange: () => void,
): Promise<{ close(): Promise<void> }> {
  const wanted = new Set(files.flatMap((file) => [file, ...ancestorsOf(file)]));
  const folders = unique(files.flatMap((file) => ancestorsOf(file).find(existsSync) ?? []));
  const watcher = watch(folders, {
    ignoreInitial: true,
    ignored: (file) => !wanted.has(path.resolve(file)),
  });
  // A write that follows another closely is seen only as a raw event.
  watcher
    .on('all', onChange)
    .on('error', onChange)
    .on('raw', (_event, file) => {
      if (files.some((watched) => path.basename(watched) === path.basename(file ?? ''))) onChange();
    });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return watcher;
}
