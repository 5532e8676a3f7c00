export type CommandName = 'check' | 'update' | 'list' | 'servers' | 'compare';

/** What a renderer needs beside the report. */
export interface Context {
  command: CommandName;
  inventory: string;
  /** How this user updates the inventory, as a clause such as "run `...`". */
  howToUpdate?: string;
  /** The command that the clause points to, where it is too long to stand in it. */
  updateCommand?: string;
  /** The commands that download this run's patch and accept it. */
  acceptCommands?: string[];
  /** The git ref of `--against`, where that is the base and there is no pull request. */
  against?: string;
  /** The inventory is a list of names, in which `update` only follows renames. */
  isHandPicked?: boolean;
  /** The servers that this project makes itself. */
  ownServers?: string[];
  /** Set where `update --fix` has references to rewrite: its flags, such as `--fix --against main`. */
  fixFlags?: string[];
  /** The input `only-affected` would apply to this run, and is off. */
  couldSkipUnaffected?: boolean;
  /** A schedule started the run, so no commit caused what it finds. */
  isScheduled?: boolean;
  /** The page of the workflow's run, for a text that is shown elsewhere. */
  runUrl?: string;
  /** The manual's page on a check that fails. */
  helpUrl?: string;
}
