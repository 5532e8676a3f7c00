import { RULES } from '../rules/index.ts';
import { itemOf } from '../rules/rule.ts';
import { NAME, VERSION } from '../support/package.ts';
import { renderJson } from './json.ts';
import { withSubject } from './messages.ts';
import type { Report } from './report.ts';

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };

/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
export function renderSarif(
  { findings }: Report,
  inventory: string,
  pathOf: (file: string) => string = String,
): string {
  const results = findings.map((finding) => {
    const { kind, severity, gap, server, file = inventory, line = 1 } = finding;
    const uri = pathOf(file)
      .split('/')
      .map((part) => encodeURIComponent(Buffer.from(part).toString()))
      .join('/');
    return {
      ruleId: kind,
      level: gap ? 'error' : LEVELS[severity],
      // In SARIF, brackets make a link and braces a placeholder.
      message: { text: withSubject(finding).replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
      partialFingerprints: {
        'subject/v1': JSON.stringify([kind, server, itemOf(finding)?.name, file]),
      },
    };
  });
  const rules = RULES.map(({ kind: id, title, severity }) => ({
    id,
    shortDescription: { text: title },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  return renderJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: NAME, version: VERSION, rules } }, results }],
  });
}
