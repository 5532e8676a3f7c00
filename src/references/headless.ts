import { PROFILES } from '../clients/index.ts';
import { readProjectFile, resolveInside } from './project-files.ts';
import { filesAt } from './walk.ts';

/** For each client that the project shows anything about: whether it waits for slow servers. */
export type Waits = ReadonlyMap<string, boolean>;

function textOf(root: string, path: string): string {
  const file = resolveInside(root, path);
  try {
    const text = file === undefined ? '' : readProjectFile(root, file);
    // Comments go, and a command's continued lines are joined.
    return text.replace(/(^|[ \t])#.*/gm, '').replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, ' ');
  } catch {
    // The scan for tool names reports a file that cannot be read.
    return '';
  }
}

/** A client waits if its settings say so, or if every workflow that runs it does. */
export function waitsIn(root: string): Waits {
  const workflows = filesAt(root, '.github/workflows/*.{yml,yaml}').map((file) =>
    textOf(root, file),
  );
  return new Map(
    PROFILES.flatMap(({ id, headless }): [string, boolean][] => {
      if (!headless) return [];
      const { runs, setting, settingsFile } = headless;
      if (settingsFile && setting.test(textOf(root, settingsFile))) return [[id, true]];
      const own = workflows.filter((text) => runs.test(text));
      return own.length > 0 ? [[id, own.every((text) => setting.test(text))]] : [];
    }),
  );
}
