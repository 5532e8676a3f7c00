import type { Listing } from '../model/listing.ts';
import { pathText } from '../support/json.ts';
import { code } from '../support/text.ts';
import { BREAKS_SPEC, type Note, type ToolFaultKind } from './fault-kinds.ts';
import { checkFields } from './field-faults.ts';
import { checkInput } from './input-faults.ts';
import { checkOutput } from './output-faults.ts';

export interface ToolFault {
  kind: ToolFaultKind;
  tool?: string;
  /** Its place in the listing's `tools`, or in `nameless` if it has no `tool`. */
  index: number;
  reason: string;
  breaksSpec: boolean;
}

/** Every fault of every tool, whether or not a client minds. */
export function toolFaults(
  listing: Pick<Listing, 'tools' | 'nameless' | 'modern' | 'transport'>,
): ToolFault[] {
  const { modern } = listing;
  const faults: ToolFault[] = listing.nameless.map((path, index) => ({
    kind: 'no-name',
    index,
    reason: `${code(`${path}.name`)} must be a string`,
    breaksSpec: true,
  }));
  for (const [index, tool] of listing.tools.entries()) {
    const note: Note = (kind, path, problem) => {
      const reason = `${code(pathText(path))} ${problem}`;
      faults.push({ kind, tool: tool.name, index, reason, breaksSpec: BREAKS_SPEC[kind] });
    };
    checkFields(tool, modern, note);
    checkInput(tool.inputSchema, modern, listing.transport === 'http', note);
    checkOutput(tool.outputSchema, modern, note);
  }
  return faults;
}
