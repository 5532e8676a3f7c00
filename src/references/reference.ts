import type { Place } from '../model.ts';

/** One spot where a project's file may name an MCP tool. */
export interface Reference {
  client: string;
  text: string;
  place: Place;
}
