import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { rewrite } from '../../src/edit/rewrite.ts';
import { withLineFeeds } from '../../src/project/references/project-files.ts';
import { scanReferences } from '../../src/project/references/scan.ts';
import { staleReferences } from '../../src/references/stale.ts';
import { parseJsonc } from '../../src/support/jsonc.ts';
import { parseToml } from '../../src/support/toml.ts';
import { project, server } from './project.js';

const full = (name) => `mcp__docs__${name}`;
const frontMatter = (text) => parse(text.split('---')[1]);

/** Each file: its text for these names, with a comment that must stay, and its parser. */
const FILES = {
  '.claude/settings.json': [
    (names, { gap, comment }) =>
      `{"permissions": {"deny": [${names.map((name) => `"${full(name)}"`).join(`,${gap}`)}]}, /* ${comment} */ "hooks": {"PreToolUse": [{"matcher": "^mcp__docs__(${names.join('|')})$"}]}}`,
    parseJsonc,
  ],
  'opencode.json': [
    (names, { gap, comment }) =>
      `{"tools": {${names.map((name) => `"docs_${name}": false`).join(`,${gap}`)}}} // ${comment}`,
    parseJsonc,
  ],
  '.gemini/policies/a.toml': [
    (names, { gap, comment }) =>
      `[[rule]]\nmcpName = "docs"\ntoolName = [${names.map((name) => `'${name}'`).join(`,${gap}`)}] # ${comment}\n`,
    parseToml,
  ],
  '.github/prompts/a.prompt.md': [
    (names, { gap, comment, quote }) =>
      `---\ntools: [${names.map((name) => `${quote}docs/${name}${quote}`).join(`,${gap} `)}] # ${comment}\n---\n${names.map((name) => `#tool:docs/${name}`).join(` ${gap}`)}\n`,
    frontMatter,
  ],
  '.github/workflows/a.yml': [
    (names, { comment, quote }) =>
      `jobs:\n  a:\n    steps:\n      - run: claude --allowedTools ${quote}${names.map(full).join()}${quote} # ${comment}\n`,
    parse,
  ],
};

test('a fixed file parses, differs only in the names, and has nothing more to fix', () => {
  const root = project(Object.fromEntries(Object.keys(FILES).map((file) => [file, '{}'])));
  const { readers } = scanReferences(root);
  // Few letters, so that names hold one another and the server's name.
  const name = fc.stringMatching(/^(a|b|docs|ab)([_-](a|b|docs)){0,2}$/);
  const layout = fc.record({
    file: fc.constantFrom(...Object.keys(FILES)),
    gap: fc.constantFrom('', ' ', '\n'),
    quote: fc.constantFrom('', '"', "'"),
    eol: fc.constantFrom('\n', '\r\n'),
  });
  const names = fc.uniqueArray(name, { minLength: 5, maxLength: 5 });
  const property = fc.property(names, layout, ([a, b, kept, newA, newB], style) => {
    const { file, eol } = style;
    const [template, parser] = FILES[file];
    const textFor = (own) =>
      template(own, { ...style, comment: `${a} ${full(b)}` }).replaceAll('\n', eol);
    const docs = server('docs', [kept, newA, newB], { [a]: { to: newA }, [b]: { to: newB } });
    const read = (text) => readers.get(file)({ root, file, text: withLineFeeds(text) });
    const staleIn = (text) => staleReferences(read(text), [], [docs]);

    const before = textFor([a, kept, b]);
    const rewrites = staleIn(before).map(({ line, data }) => ({
      use: { line, role: data.role, text: data.text, server: data.isBare ? 'docs' : undefined },
      edits: data.fix.edits,
    }));
    const { text, failed } = rewrite(before, rewrites, read);
    expect({ text, failed }).toEqual({ text: textFor([newA, kept, newB]), failed: [] });
    expect(parser(text)).toBeTypeOf('object');
    expect(staleIn(text)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
