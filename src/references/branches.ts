const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:[:=!]|<[=!]|<\w+>))?|./gs;
const MAX_STEPS = 2000;

/** One way through a regular expression, and how many choices lead to it inside groups. */
export interface RegexBranch {
  source: string;
  choices: number;
}

/** Splits a pattern at each `|` outside groups, and finds its first group that can be opened. */
function splitOf(source: string): { parts: string[]; group?: [number, number, number] } {
  const parts: string[] = [];
  let group: [open: number, inside: number, close: number] | undefined;
  let depth = 0;
  let partStart = 0;
  let open = 0;
  let opener = '';
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (token.startsWith('(') && depth++ === 0) [open, opener] = [index, token];
    else if (token === ')' && --depth === 0) {
      const isPlain = /^\((\?:)?$/.test(opener) && !/[?*+{]/.test(source[index + 1] ?? '');
      if (isPlain) group ??= [open, open + opener.length, index];
    } else if (token === '|' && depth === 0) {
      parts.push(source.slice(partStart, index));
      partStart = index + 1;
    }
  }
  return { parts: [...parts, source.slice(partStart)], group };
}

/** `a(b|c)|d` as `ab`, `ac` and `d`. */
export function branchesOf(source: string): RegexBranch[] {
  const outermost = splitOf(source).parts.map((part) => ({ source: part, choices: 0 }));
  const branches: RegexBranch[] = [];
  const queue = [...outermost];
  for (const branch of queue) {
    if (queue.length > MAX_STEPS) return outermost;
    const { group } = splitOf(branch.source);
    if (!group) {
      branches.push(branch);
      continue;
    }
    const before = branch.source.slice(0, group[0]);
    const after = branch.source.slice(group[2] + 1);
    const { parts } = splitOf(branch.source.slice(group[1], group[2]));
    // A group around the whole pattern only lists names, as a bare `|` does.
    const combines = parts.length > 1 && /\w/.test(before + after);
    const choices = branch.choices + Number(combines);
    for (const part of parts) queue.push({ source: before + part + after, choices });
  }
  return branches;
}
