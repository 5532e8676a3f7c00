import { expect, test } from 'vitest';
import { estimateTokens, estimateToolTokens } from '../../src/model/tokens.ts';

const tool = (description) => ({
  name: 'search_issues',
  description,
  inputSchema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
});

// The counts are those of `o200k_base`. One short tool strays further than a whole list.
test.each([
  [
    'Searches the issues of a repository. Returns at most 100 results, newest first. Use `get_issue` to read one in full.',
    61,
  ],
  [
    '在代码仓库中搜索问题。最多返回一百条结果，按创建时间从新到旧排列。如需查看完整内容，请使用读取工具。',
    66,
  ],
  [
    'リポジトリの課題を検索します。結果は新しい順に最大百件まで返されます。全文を読むには取得ツールを使ってください。',
    71,
  ],
])('%s is near %i tokens', (description, count) => {
  expect(Math.abs(estimateTokens({ tools: [tool(description)] }) / count - 1)).toBeLessThan(0.15);
});

test('a server costs its tools and its instructions, and nothing that a model is not sent', () => {
  const one = tool('Searches the issues.');
  const tools = Array.from({ length: 50 }, () => ({ ...one, _meta: { note: 'Not sent.' } }));
  expect(estimateTokens({ tools }) / 50 / estimateToolTokens(one)).toBeCloseTo(1, 1);
  expect(estimateTokens({ tools, instructions: 'Search first' }) - estimateTokens({ tools })).toBe(
    2,
  );
  expect(estimateTokens({ tools: [{ name: 'bare' }] })).toBeUndefined();
});
