// Finds the client in a command, behind the wrappers whose whole effect can be read.
import path from 'node:path';
import { split } from 'shlex';
import { clientNamed } from '../../clients/ask/index.ts';
import { unsafe } from '../../clients/ask/recipe.ts';
import {
  commandsOf,
  isShell,
  isShellScript,
  parseLaunch,
  programName,
} from '../../launch/launcher.ts';
import { textOrEmpty } from '../../support/files.ts';
import { dig, isString } from '../../support/json.ts';
import { tryJson } from '../../support/jsonc.ts';
import { LIMITS } from '../../support/limits.ts';
import { code } from '../../support/text.ts';

/** What a command comes down to. */
export interface Command {
  words: string[];
  folder: string;
  /** The variables that it sets. */
  env: Record<string, string>;
  /** A package's script finds programs in this folder first. */
  binFolder?: string;
}

export interface ClientCommand extends Command {
  client: string;
  /** What follows the client's name. `words` end with that name. */
  args: string[];
}

const MAX_DEPTH = 20;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** These change nothing about the command that follows them. */
const PREFIX =
  /^(exec|command|nohup|time|nice( -n \S+)?|timeout \d\S*|env( --)?|cross-env)(?= [^-])/;
const PACKAGE_SCRIPT =
  /^(?:p?npm|yarn|bun)(?: -s| --silent)?(?: run(?:-script)?)?(?: -s| --silent)? (\S+)/;
/** After one of these words, a shell or a wrapper expects a program. */
const BEFORE_PROGRAM =
  /^(--|-c|then|do|else|if|!|exec|run|sudo|xargs|command|time|env|npx|\d+[smh]?|\w+=.*)$/s;

/** The text of the shell script that these words run, and its arguments. */
function scriptOf({ words, folder }: Command): { text: string; args: string[] } | undefined {
  const [program = '', ...rest] = words;
  const read = (file = ''): string =>
    textOrEmpty(path.resolve(folder, file), LIMITS.referenceBytes);
  if (isShell(program)) {
    const index = rest.findIndex((word) => !word.startsWith('-'));
    const isInline = /^-[a-z]*c$/.test(rest[index - 1] ?? '');
    return isInline
      ? { text: rest[index] ?? '', args: rest.slice(index + 2) }
      : { text: read(rest[index]), args: rest.slice(index + 1) };
  }
  const text = /[\\/]/.test(program) ? read(program) : '';
  if (isShellScript(text)) return { text, args: rest };
  const [head = '', name = ''] = PACKAGE_SCRIPT.exec(words.join(' ')) ?? [];
  const script = name && dig(tryJson(read('package.json')), ['scripts', name]);
  if (!script || !isString(script)) return;
  const args = words.slice(head.split(' ').length).filter((word) => word !== '--');
  return { text: `${script} "$@"`, args };
}

/** A script of `cd`, `export` and `set` and then one command, with nothing for a shell to work out. */
function flatten(text: string, args: string[], from: Command): Command | undefined {
  const script = text.replace(/\\\r?\n/g, ' ').replace(/^\s*#.*/gm, '');
  const statements = script.match(/(?:'[^']*'|"[^"]*"|[^;&\n'"]|(?<!&)&(?!&))+/g) ?? [];
  let command: Command = { ...from, words: [] };
  for (const statement of statements.filter((line) => line.trim())) {
    const unquoted = statement.replace(/'[^']*'|"\$@"|"[^"$`]*"/g, '');
    if (command.words.length > 0 || /[$`|&<>(){}~\\"]/.test(unquoted)) return;
    const [first = '', ...rest] = split(statement).flatMap((word) => (word === '$@' ? args : word));
    if (first === 'cd') command = { ...command, folder: path.resolve(command.folder, ...rest) };
    else if (first === 'export') command = unwrap({ ...command, words: rest });
    else if (first !== 'set') command = { ...command, words: [first, ...rest] };
  }
  return command;
}

function unwrap(command: Command, depth = 0): Command {
  const { words, folder, env } = command;
  const [first = '', option, value = ''] = words;
  const onward = (next: Partial<Command>): Command =>
    depth < MAX_DEPTH ? unwrap({ ...command, ...next }, depth + 1) : command;
  const [, name, assigned = ''] = ASSIGNMENT.exec(first) ?? [];
  if (name) return onward({ words: words.slice(1), env: { ...env, [name]: assigned } });
  if (first === 'env' && option === '-C')
    return onward({ words: ['env', ...words.slice(3)], folder: path.resolve(folder, value) });
  const [prefix] = PREFIX.exec([programName(first), ...words.slice(1)].join(' ')) ?? [];
  if (prefix) return onward({ words: words.slice(prefix.split(' ').length) });
  const script = clientNamed(first) ? undefined : scriptOf(command);
  const inner = script && flatten(script.text, script.args, command);
  if (!inner) return command;
  const isPackageScript = PACKAGE_SCRIPT.test(words.join(' '));
  return onward({
    ...inner,
    ...(isPackageScript && { binFolder: path.join(folder, 'node_modules/.bin') }),
  });
}

/** Where the client's name stands: first, or after `node` or a launcher such as `npx`. */
function indexOfClient({ words, folder }: Command): number {
  const [program = '', ...args] = words;
  const { packages } = parseLaunch({
    transport: 'stdio',
    command: program,
    args,
    env: {},
    cwd: folder,
  });
  const isLauncher = /^(p?npx|bunx|uvx|pipx|p?npm|yarn|bun|node)$/.test(programName(program));
  return words.findIndex((word, index) => {
    if (!clientNamed(word)) return false;
    if (index === 0) return true;
    const before = words.slice(1, index).filter((other) => !/^(-|(exec|dlx|x|run)$)/.test(other));
    // In `npx -p PACKAGE PROGRAM`, the arguments follow the program.
    const isOption = /^(-p|--package)$/.test(words[index - 1] ?? '');
    return (
      isLauncher &&
      !isOption &&
      before.every((other) => packages.includes(other) && clientNamed(other))
    );
  });
}

/** A client that the command may run in a way that we cannot follow. */
function hiddenClient(command: Command): string | undefined {
  const text = scriptOf(command)
    ?.text.replace(/^\s*#.*/gm, '')
    .replace(/\$\(|`/g, ';');
  const lines = text ? commandsOf({ command: 'sh', args: ['-c', text] }) : [];
  return [command.words, ...lines].flatMap((words) =>
    words.filter(
      (word, index) =>
        clientNamed(word) &&
        (index === 0 ||
          /^@|node_modules/.test(word) ||
          words[0] === 'env' ||
          BEFORE_PROGRAM.test(words[index - 1] ?? '')),
    ),
  )[0];
}

/** Throws for a client behind a wrapper that cannot be read. */
export function readCommand(words: string[], root: string): Command | ClientCommand {
  const command = unwrap({ words, folder: root, env: {} });
  // A package's script may be named after the client that it runs.
  const isScript = !clientNamed(command.words[0] ?? '') && scriptOf(command);
  const index = isScript ? -1 : indexOfClient(command);
  const client = clientNamed(command.words[index] ?? '');
  if (client) {
    const own = command.words.slice(0, index + 1);
    const args = command.words.slice(index + 1);
    if (index > 0 && args[0] === '--') args.shift();
    // Without this, npm takes the client's flags for its own.
    if (programName(own[0] ?? '') === 'npm' && !own.includes('--')) own.push('--');
    return { ...command, client, words: own, args };
  }
  const hidden = hiddenClient(command);
  if (hidden)
    throw unsafe(
      `the command runs ${code(hidden)} through a wrapper that we cannot read, so its traffic cannot be sent to the stand-in. Give ${code('ask')} the client's own command.`,
    );
  return command;
}
