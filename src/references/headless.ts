import { PROFILES } from '../clients/index.ts';
import { filesAt, projectText } from './project-files.ts';

/** For each client that the project shows anything about: whether it waits for slow servers. */
export type Waits = ReadonlyMap<string, boolean>;

/** Without comments, and with a command's continued lines joined. */
function textOf(root: string, file: string): string {
  return projectText(root, file)
    .replace(/(^|[ \t])#.*/gm, '')
    .replace(/\\\n|\n(?=[ \t]*--?[a-z])/g, ' ');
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
