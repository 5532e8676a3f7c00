// The report for code scanning, with every property that GitHub requires:
// https://docs.github.com/en/code-security/code-scanning/integrating-with-code-scanning/sarif-support-for-code-scanning
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Finding } from '../rules/finding.ts';
import { RULES } from '../rules/index.ts';
import { itemOf } from '../rules/rule.ts';
import { hashOf } from '../support/hash.ts';
import { NAME, VERSION } from '../support/package.ts';
import { code } from '../support/text.ts';
import { renderJson } from './json.ts';
import { withSubject } from './messages.ts';
import type { Report } from './report.ts';

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };

/** In SARIF, brackets make a link and braces a placeholder. */
const escaped = (text: string): string => text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

/** Each result's message has its own cause and fix, so a rule's help only leads to the manual. */
function descriptorOf({ kind, title, severity }: (typeof RULES)[number]): object {
  const help = `${title}. The alert's message gives the details. For more, see ${code(kind)} in ${code('docs/findings.md')} of ${NAME}.`;
  return {
    id: kind,
    shortDescription: { text: title },
    fullDescription: { text: `${title}.` },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function uriOf(file: string): string {
  // A file on another drive has no relative path.
  if (path.isAbsolute(file)) return pathToFileURL(file).href;
  const parts = file.split('/').map((part) => encodeURIComponent(Buffer.from(part).toString()));
  return parts.join('/');
}

/** A finding knows only its line, so the region is that line without the space around it. */
function regionOf(line: number, text: string): object {
  const startColumn = Math.max(text.search(/\S/), 0) + 1;
  return { startLine: line, startColumn, endLine: line, endColumn: text.trimEnd().length + 1 };
}

/**
 * Code scanning tells alerts apart by `primaryLocationLineHash` alone. A hash of the line would
 * confuse the findings on one line, so this is a hash of the subject, and a count where that recurs.
 */
function fingerprinter(): (finding: Finding, file: string) => string {
  const counts = new Map<string, number>();
  return (finding, file) => {
    const subject = [finding.rule, finding.server, itemOf(finding)?.name, file, finding.clients];
    const hash = hashOf('sha256', JSON.stringify(subject)).slice(0, 16);
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    return `${hash}:${count}`;
  };
}

/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
export function renderSarif(
  { findings }: Report,
  inventory: string,
  lineOf: (file: string, line: number) => string,
  pathOf: (file: string) => string = String,
): string {
  const fingerprintOf = fingerprinter();
  const results = findings
    .filter(({ recorded }) => !recorded)
    .map((finding) => {
      const { kind, severity, gap, file = inventory, line = 1 } = finding;
      const physicalLocation = {
        artifactLocation: { uri: uriOf(pathOf(file)) },
        region: regionOf(line, lineOf(file, line)),
      };
      return {
        ruleId: kind,
        level: gap ? 'error' : LEVELS[severity],
        message: { text: escaped(withSubject(finding)) },
        locations: [{ physicalLocation }],
        partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding, file) },
      };
    });
  const driver = { name: NAME, version: VERSION, rules: RULES.map(descriptorOf) };
  return renderJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  });
}
