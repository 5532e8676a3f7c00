import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { compare } from '../../src/index.ts';
import { renderJson } from '../../src/report/json.ts';
import { renderLines } from '../../src/report/lines.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderText } from '../../src/report/text.ts';
import { tool } from '../fixtures/script.js';
import { project } from '../support/project.js';

const PIECES = [
  '`',
  '``',
  '```',
  '|',
  '\\',
  '\n',
  '\r',
  ' ',
  '::error::',
  '##[',
  '#',
  '[',
  '<img src=x>',
  '</details>',
  '![EVIL](http://e.test)',
  '@EVIL',
  'www.EVIL.test',
  '*',
  '\x1b[2J',
  '\x9b',
  '\u202e',
  '\u2028',
  '\0',
  'EVIL',
  '&lt;',
  '\ud800',
];
const nasty = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => pieces.join(''));
const CONTEXT = { command: 'check', inventory: 'mcp-inventory.json', howToUpdate: 'run `update`' };
const OWN_HTML =
  /^(<details( open)?><summary>(<code>[^<>\n]*<\/code>|[\w ,:+→-])+<\/summary>|<\/details>)\s*$/;

/** A report with these strings in every place that a server or a saved file can fill. */
function reportWith([server, name, description, stderr, message]) {
  const many = [1, 2, 3, 4].map((i) =>
    tool(`${name}_bulk${i}`, { description: `${i} `.repeat(i * 9) }),
  );
  const before = [
    { name: server, instructions: 'Old.', tools: [tool(name), tool(`${name} gone`), ...many] },
    { name: `${server}2`, tools: [tool('x')] },
  ];
  const renamed = many.map((one) => ({ ...one, name: one.name.replace(/_bulk(\d)$/, '-bulk$1') }));
  const schema = {
    type: 'object',
    properties: { [description]: { enum: [message] } },
    required: [description],
  };
  const after = [
    {
      name: server,
      clients: [stderr],
      status: 'listed',
      instructions: description,
      tools: [
        tool(name, { description, inputSchema: schema }),
        tool(`new ${name}`, { description }),
        ...renamed,
      ],
    },
    {
      name: `${server}2`,
      clients: [],
      status: 'failed',
      tools: [],
      failure: { cause: 'exited', message, stderr },
    },
  ];
  return compare({ version: 1, servers: before }, { version: 1, servers: after, findings: [] });
}

function expectInertLog(text) {
  expect(text).not.toMatch(/^\s*::|##\[/m);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
}

function expectInertMarkdown(markdown) {
  const blocks = new MarkdownIt({ html: true, linkify: true }).parse(markdown, {});
  for (const { type, content } of blocks)
    if (type === 'html_block') expect(content).toMatch(OWN_HTML);
  for (const { type, content } of blocks.flatMap(({ children }) => children ?? [])) {
    expect(['text', 'code_inline', 'strong_open', 'strong_close']).toContain(type);
    if (type === 'text') expect(content).not.toMatch(/[@`<#]|www\./);
  }
  const rows = markdown.split('\n').filter((line) => line.startsWith('| '));
  const inFences = blocks
    .filter(({ type }) => type === 'fence')
    .flatMap(({ content }) => content.split('\n').filter((line) => line.startsWith('| ')));
  expect(blocks.filter(({ type }) => type === 'tr_open')).toHaveLength(
    rows.length - inFences.length,
  );
}

test('no string escapes the Markdown or the log', () => {
  const property = fc.property(fc.array(nasty, { minLength: 5, maxLength: 5 }), (strings) => {
    const report = reportWith(strings);
    const markdown = renderMarkdown(report, CONTEXT);
    expectInertMarkdown(markdown);
    for (const text of [
      markdown,
      renderText(report, CONTEXT, {}),
      renderLines(report),
      renderJson(report),
    ])
      expectInertLog(text);
    expect(JSON.parse(renderJson(report))).toEqual(report);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});

test("a live server's text stays text in every command and format", async () => {
  const text = PIECES.slice(0, -1).join('');
  const p = project();
  p.configure({
    [text]: p.server({ tools: [tool(text, { description: text, title: [text] })] }),
    b: p.server({ exit: 1, stderr: `${text}\n  ::error::x` }),
    c: p.server({ pages: [{ error: { code: 1, message: text } }] }),
  });
  for (const command of ['list', 'update', 'servers']) {
    const runs = await Promise.all(
      ['markdown', 'text', 'json', 'sarif'].map((format) => p.cli([command, '--format', format])),
    );
    expect(runs[0].stdout).toContain('EVIL');
    expectInertMarkdown(runs[0].stdout);
    for (const { stdout, stderr } of runs) expectInertLog(stdout + stderr);
  }
});
