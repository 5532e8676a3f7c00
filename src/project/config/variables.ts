import path from 'node:path';
import { PROFILES } from '../../clients/index.ts';
import type { VariableSyntax } from '../../clients/profile.ts';
import type { Workspace } from '../../model/io.ts';
import type { EmptyVariable } from '../../model/server.ts';
import { isSecretName } from '../../sanitize/names.ts';
import { dig, isArray, isString } from '../../support/json.ts';
import type { Entry, ReadFile } from './entry.ts';
import { isShell } from '../../launch/launcher.ts';
import type { ConfigProblem } from './problems.ts';
import { belongsToRunner, usableVariable } from '../../launch/runner-variables.ts';
import { manifestFolder } from './sources.ts';

/** What one client or another calls the folder of a plugin or extension. */
const PLUGIN_FOLDER = /^((\w+_)?PLUGIN_(ROOT|DIR|PATH)|pluginRoot|extensionPath)$/;

const PLACEHOLDER = /\$\{((?:[^{}]|\{[^{}]*\})*)\}|\$([A-Za-z_]\w*)|\{(env|file):([^{}]+)\}/g;

/** A variable as it stands in a text. */
interface Placeholder {
  syntax: VariableSyntax;
  /** Undefined where the variable is unset. */
  resolve: () => string | undefined;
}

/** The environment variable that stands in for a value that a client would prompt for. */
function inputVariable(id: string): string {
  return `MCP_INPUT_${id.replace(/\W/g, '_').toUpperCase()}`;
}

/** The value of one variable or header of an entry, and the empty variables that it has in it. */
export interface NamedValue {
  name: string;
  text: string;
  empty: EmptyVariable[];
}

/** Expands the variables of one entry as its client would, and records which it used. */
export class Expander {
  readonly used = new Map<string, string>();
  readonly secrets = new Set<string>();
  readonly empty: EmptyVariable[] = [];
  readonly problems: ConfigProblem[] = [];
  readonly #entry: Entry;
  readonly #workspace: Workspace;
  readonly #read: ReadFile;
  readonly #fromSettings: (name: string) => string | undefined;
  /** The value that is being expanded goes into a field that is named like a secret. */
  #fillsSecret = false;

  /** `fromSettings` gives the value for a variable that is unset or empty. */
  constructor(
    entry: Entry,
    workspace: Workspace,
    read: ReadFile,
    fromSettings: (name: string) => string | undefined,
  ) {
    this.#entry = entry;
    this.#workspace = workspace;
    this.#read = read;
    this.#fromSettings = fromSettings;
  }

  /** Its empty variables are not recorded yet, since the settings may supply another value. */
  named(name: string, expand: () => string): NamedValue {
    const before = this.empty.length;
    this.#fillsSecret = isSecretName(name);
    const text = expand();
    this.#fillsSecret = false;
    return { name, text, empty: this.empty.splice(before) };
  }

  /** `key` is the field that the text is from. */
  expand(text: string, key: string): string {
    if (this.#entry.layer.literal) return text;
    const { dialect } = this.#entry.layer.reader;
    return text.replace(
      PLACEHOLDER,
      (whole, braced?: string, bare?: string, kind?: string, name?: string) => {
        const placeholder = this.#classify(key, braced, bare, kind, name);
        if (!placeholder) return whole;
        const isForeign = !dialect.variables.includes(placeholder.syntax);
        const expand = (inner: string): string => this.expand(inner, key);
        const value =
          (isForeign ? undefined : placeholder.resolve()) ??
          dialect.unexpanded?.({ text: whole, field: key, isForeign, expand }) ??
          (isForeign ? whole : '');
        if (isForeign && this.#isMeantAsVariable(text, key, placeholder.syntax)) {
          // A default may be a secret.
          const shown = whole.replace(/:-.*/s, ':-…}');
          const garbled = value !== whole && { isGarbled: true };
          this.#note(key, { id: 'foreign-variable', value: shown, ...garbled });
        }
        return value;
      },
    );
  }

  /** Records that the entry's `field` uses a variable, which comes to `value`. */
  use(name: string, value: string, field: string, { optional = false } = {}): void {
    this.used.set(name, value);
    const isSecret = this.#fillsSecret || isSecretName(name);
    if (isSecret && !name.startsWith('{file:')) this.secrets.add(name);
    if (value === '')
      this.empty.push({ name, field, optional, isSecret, place: this.#entry.placeOf(field) });
  }

  variable(name: string, key: string, fallback?: string): string | undefined {
    if (belongsToRunner(name)) this.#note(key, { id: 'runner-variable', key: name });
    const given = usableVariable(name, this.#workspace.io.env);
    const value = given || this.#fromSettings(name) || given;
    const isSet = this.#entry.layer.reader.dialect.emptyIsSet
      ? value !== undefined
      : Boolean(value);
    const result = isSet || fallback === undefined ? value : this.expand(fallback, key);
    // A variable with a default is optional. An unset secret still counts, as it may hide tools.
    const isOptional = fallback !== undefined;
    const counts = value !== undefined || !isOptional || this.#fillsSecret || isSecretName(name);
    if (counts && (value || !result))
      this.use(name, value ?? '', key, { optional: isOptional || belongsToRunner(name) });
    return result;
  }

  #classify(
    key: string,
    braced?: string,
    bare?: string,
    kind?: string,
    name = '',
  ): Placeholder | undefined {
    if (bare) return { syntax: '$VAR', resolve: () => this.variable(bare, key) };
    if (kind === 'env') return { syntax: '{env:VAR}', resolve: () => this.variable(name, key) };
    if (kind) return { syntax: '{env:VAR}', resolve: () => this.#fileText(name, key) };
    const [, scope, rest = ''] = /^(env:|input:|user_config\.)?(.*)$/s.exec(braced ?? '') ?? [];
    if (scope === 'env:') return { syntax: '${env:VAR}', resolve: () => this.variable(rest, key) };
    if (scope === 'input:') return { syntax: '${input:id}', resolve: () => this.#input(rest, key) };
    if (scope) return { syntax: 'plugin', resolve: () => this.#input(rest, key) };
    const folder = this.#editorVariable(rest.replace(/^(workspaceFolder):(?!-).*/, '$1'));
    if (folder !== undefined) return { syntax: '${workspaceFolder}', resolve: () => folder };
    const [, variable, fallback] = /^([A-Za-z_][\w-]*)(?::-(.*))?$/s.exec(rest) ?? [];
    if (/^(config|command):(?!-)/.test(rest))
      this.#note(key, { id: 'editor-variable', value: `\${${rest}}` });
    if (variable === undefined) return;
    const pluginPath = this.#pluginVariable(variable, key);
    const { plugin, own, source, document } = this.#entry.layer;
    const isUnsetFolder =
      pluginPath === undefined &&
      fallback === undefined &&
      PLUGIN_FOLDER.test(variable) &&
      !usableVariable(variable, this.#workspace.io.env);
    if (isUnsetFolder && plugin) {
      const expected = [`\${${plugin.rootVariable}}`];
      this.#note(key, { id: 'plugin-folder', value: `\${${variable}}`, expected });
      return;
    }
    if (isUnsetFolder && !own && source !== undefined)
      return { syntax: '${VAR}', resolve: () => manifestFolder(this.#workspace, document.file) };
    if (pluginPath === undefined)
      return { syntax: '${VAR}', resolve: () => this.variable(variable, key, fallback) };
    return {
      syntax: fallback === undefined ? 'plugin' : '${VAR}',
      resolve: () => pluginPath,
    };
  }

  #editorVariable(name: string): string | undefined {
    if (['workspaceFolder', 'workspaceRoot', 'cwd'].includes(name)) return this.#entry.layer.folder;
    if (name === 'workspaceFolderBasename') return path.basename(this.#entry.layer.folder);
    if (name === 'pathSeparator' || name === '/') return path.sep;
    return name === 'userHome' ? this.#workspace.io.home : undefined;
  }

  #pluginVariable(name: string, key: string): string | undefined {
    const { own, plugin, folder, reader, source } = this.#entry.layer;
    const { root, io } = this.#workspace;
    const owner = own ? reader.id : undefined;
    const layer = { root, home: io.home, folder, plugin, owner, isNamed: source !== undefined };
    const answers = PROFILES.flatMap(({ plugins }) => plugins?.folderOf(name, layer) ?? []);
    if (answers.some(({ needsPlugin }) => needsPlugin))
      this.#note(key, { id: 'plugin-variable', key: name });
    return answers.find((answer) => answer.folder)?.folder;
  }

  #input(id: string, key: string): string | undefined {
    const { value } = this.#entry.layer.document;
    const inputs = dig(value, ['inputs']) ?? dig(value, ['mcp', 'inputs']);
    const declared = (isArray(inputs) ? inputs : []).find((input) => dig(input, ['id']) === id);
    if (!declared && this.#entry.layer.reader.dialect.variables.includes('${input:id}')) {
      this.#note(key, { id: 'undeclared-input', key: id });
    }
    const fallback = dig(declared, ['default']);
    return this.variable(inputVariable(id), key, isString(fallback) ? fallback : undefined);
  }

  #fileText(name: string, key: string): string | undefined {
    const folder = path.posix.dirname(this.#entry.layer.document.file);
    const text = this.#read(/^(~\/|\/)/.test(name) ? name : path.posix.join(folder, name))?.trim();
    this.use(`{file:${name}}`, text ?? '', key);
    return text;
  }

  /** A shell expands its own script, and a lone dollar sign is common in passwords. */
  #isMeantAsVariable(text: string, key: string, syntax: VariableSyntax): boolean {
    if (syntax !== '$VAR' && syntax !== '${VAR}') return true;
    const program = [this.#entry.raw.command].flat()[0];
    if (isString(program) && isShell(program) && key !== 'env') return false;
    return syntax === '${VAR}' || /^(\w+ |[\w-]+=)?\$[A-Z][A-Z\d_]*$/.test(text);
  }

  #note(field: string, problem: ConfigProblem): void {
    const { name: server, layer, placeOf } = this.#entry;
    this.problems.push({ ...problem, reader: layer.reader.id, server, place: placeOf(field) });
  }
}
