const FRONT_MATTER = /^\s*---[ \t]*\n(?:.*?\n)??---[ \t]*(?:\n|$)/s;
/** The keys under which an agent's front matter defines servers. */
export const SERVER_KEYS = ['mcpServers', 'mcp-servers', 'mcp_servers'];
const TOP_KEY = /^["']?([\w-]+)["']?[ \t]*:/;
// A list on one line, such as `Bash(git commit -m "fix: x"), Read`, is often not valid YAML.
const BARE_LIST = /^([^:]+:[ \t]+)([^\s"'[{|>&#].*?: .*|@.*)$/;

export function frontMatterIn(text: string): string {
  return FRONT_MATTER.exec(text)?.[0] ?? '';
}

/**
 * Splits a Markdown file into the front matter's entries under lower-case `keys`, and the rest. Each part has
 * blank lines in place of the other's, so lines keep their numbers. A description that is not
 * valid YAML, as many are, thus never reaches the parser.
 */
export function splitFrontMatter(
  text: string,
  keys: Set<string>,
): { settings: string; rest: string } {
  const matter = frontMatterIn(text);
  const settings: string[] = [];
  const rest: string[] = [];
  let wanted = false;
  for (const line of matter.split('\n')) {
    const key = TOP_KEY.exec(line)?.[1];
    if (key !== undefined || line.startsWith('---')) wanted = keys.has(key?.toLowerCase() ?? '');
    settings.push(wanted ? (key === undefined ? line : quoted(line)) : '');
    rest.push(wanted || line.startsWith('#') ? '' : line);
  }
  return { settings: settings.join('\n'), rest: rest.join('\n') + text.slice(matter.length) };
}

function quoted(line: string): string {
  const [, key, list] = BARE_LIST.exec(line.replace(/ #.*/, '')) ?? [];
  return list === undefined ? line : `${key}${JSON.stringify(list)}`;
}
