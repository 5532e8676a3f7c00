import type { Tool } from '../../model.ts';
import { sameJson } from '../../support/json.ts';
import { code } from '../../support/text.ts';

export interface Change {
  kind: 'breaking' | 'compatible' | 'changed';
  message: string;
}

export function toolChanges(before: Tool, after: Tool): Change[] {
  return sameJson(before, after) ? [] : [{ kind: 'changed', message: 'The definition changed.' }];
}

export function textChange(before: string, after: string): string | undefined {
  return before === after ? undefined : `${code(before)} became ${code(after)}`;
}
