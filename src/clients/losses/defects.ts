import type { Listing } from '../../model/listing.ts';
import { pathText } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { BREAKS_SPEC, type DefectKind, type Note } from './defect-kinds.ts';
import { checkFields } from './field-defects.ts';
import { checkInput } from './input-defects.ts';
import { checkOutput } from './output-defects.ts';

export interface ToolDefect {
  kind: DefectKind;
  tool?: string;
  /** Its place in the listing's `tools`, or in `nameless` if it has no `tool`. */
  index: number;
  reason: string;
  breaksSpec: boolean;
}

/** Every defect of every tool, whether or not a client minds. */
export function toolDefects(
  listing: Pick<Listing, 'tools' | 'nameless' | 'modern' | 'transport'>,
): ToolDefect[] {
  const { modern } = listing;
  const defects: ToolDefect[] = listing.nameless.map((path, index) => ({
    kind: 'no-name',
    index,
    reason: `${code(`${path}.name`)} must be a string`,
    breaksSpec: true,
  }));
  for (const [index, tool] of listing.tools.entries()) {
    const note: Note = (kind, path, problem) => {
      const reason = `${code(pathText(path))} ${problem}`;
      defects.push({ kind, tool: tool.name, index, reason, breaksSpec: BREAKS_SPEC[kind] });
    };
    checkFields(tool, modern, note);
    checkInput(tool.inputSchema, modern, listing.transport === 'http', note);
    checkOutput(tool.outputSchema, modern, note);
  }
  return defects;
}
