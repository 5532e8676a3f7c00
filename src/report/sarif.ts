import { FINDING_KINDS, type Finding, type FindingKind, type Report } from '../model.ts';
import { NAME, VERSION } from '../support/package.ts';
import { code } from '../support/text.ts';
import { renderJson } from './json.ts';

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' };

// Code scanning titles an alert with these.
const TITLES: Record<FindingKind, string> = {
  'missing-server': 'An MCP server gave no complete list of tools',
  missing: 'An expected MCP tool is gone',
  renamed: 'An MCP tool or server has a new name',
  merged: 'An MCP tool was merged into another',
  unusable: 'A client would drop an MCP tool',
  'stale-reference': 'A file names an MCP tool that is not there',
  unchecked: 'An MCP server could not be checked',
  breaking: "Old calls may not fit an MCP tool's new schema",
  changed: "An MCP tool's description or a server's instructions changed",
  displaced: 'A config layer hides an MCP server',
  config: 'A client would refuse or misread a config entry',
  protocol: 'An MCP server bends the specification',
  collision: 'Two MCP tools share a name',
  'added-server': 'An MCP server is not in the inventory',
  added: 'An MCP tool is not in the inventory',
  compatible: "An MCP tool's schema changed, and old calls still fit",
};

/** A finding's message with its subject, for places that show it with no table around it. */
export function standalone({ server, tool, message }: Finding): string {
  const subject = [server, tool].flatMap((name) => (name === undefined ? [] : code(name)));
  return subject.length > 0 ? `${subject.join(' ')}: ${message}` : message;
}

/** `pathOf` gives a file's path as the reader of the SARIF knows it. */
export function renderSarif(
  { findings }: Report,
  inventory: string,
  pathOf: (file: string) => string = String,
): string {
  const results = findings.map((finding) => {
    const { kind, severity, gap, server, tool, file = inventory, line = 1 } = finding;
    const uri = pathOf(file)
      .split('/')
      .map((part) => encodeURIComponent(Buffer.from(part).toString()))
      .join('/');
    return {
      ruleId: kind,
      level: gap ? 'error' : LEVELS[severity],
      // In SARIF, brackets make a link and braces a placeholder.
      message: { text: standalone(finding).replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } }],
      partialFingerprints: { 'subject/v1': JSON.stringify([kind, server, tool, file]) },
    };
  });
  const rules = Object.entries(FINDING_KINDS).map(([id, severity]) => ({
    id,
    shortDescription: { text: TITLES[id as FindingKind] },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  return renderJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: NAME, version: VERSION, rules } }, results }],
  });
}
