// Compares the properties of two objects.
import { groupBy } from '../../support/collections.ts';
import { stringsOf } from '../../support/json.ts';
import { code } from '../../support/text.ts';
import { allKeys, soleMatches } from '../keys.ts';
import {
  additionalPropertiesOf,
  membersOf,
  propertyOf,
  requiredOf,
  type Schemas,
} from './facets.ts';
import type { Form } from './forms.ts';
import { objectsIn } from './resolver.ts';
import { below, type Position, type Walk } from './walk.ts';

/** Maps an old name to a new one, where those two alone share a schema. */
function renamesOf(
  walk: Walk,
  had: Map<string, Schemas>,
  has: Map<string, Schemas>,
): Map<string, string> {
  const gone = [...had].filter(([name]) => !has.has(name));
  const come = [...has].filter(([name]) => !had.has(name));
  if (gone.length === 0 || come.length === 0) return new Map();
  const matches = soleMatches(
    groupBy(gone, ([, schemas]) => walk.old.fingerprint(schemas)),
    groupBy(come, ([, schemas]) => walk.next.fingerprint(schemas)),
  );
  return new Map(matches.map(([[from], [to]]) => [from, to]));
}

/** The descriptions at any depth, since a model reads them all. */
function descriptionsIn(schemas: Schemas): string {
  return stringsOf(objectsIn(schemas).map(({ description }) => description)).join('\n');
}

export function propertyDescriptions(forms: Form[]): string {
  return descriptionsIn(forms.flatMap((form) => [...membersOf(form, 'properties').values()]));
}

/**
 * Whether the object only gained `"additionalProperties": false`. Frameworks add that in an upgrade,
 * and callers use only declared properties. A nested object that declares none is a map, though.
 */
function isOnlyClosed(old: Form, next: Form, { path }: Position): boolean {
  const wasSilent = additionalPropertiesOf(old).every((schema) => schema === undefined);
  const isMap = path !== '' && membersOf(old, 'properties').size === 0;
  return wasSilent && !isMap && additionalPropertiesOf(next).includes(false);
}

/**
 * Whether a newly declared property may have been used before. Nobody sends or reads one that was
 * not declared, unless the object is a map. A declaration that only forbids values shows that
 * somebody does.
 */
function wasInUse(walk: Walk, owner: Form, was: Schemas, is: Schemas, at: Position): boolean {
  const old = walk.old.shape(was);
  const isFreeForm = at.path !== at.name && !owner.parts.some(({ properties }) => properties);
  const isTyped = old.parts.some((part) => Object.keys(part).length > 0);
  const forbids = walk.next.shape(is).parts.some((part) => part.not && !part.type);
  return old.forms.length > 0 && (isFreeForm || isTyped || forbids);
}

/** `alternatives` are newly required names that were already reported as a choice. */
export function compareProperties(
  walk: Walk,
  old: Form,
  next: Form,
  position: Position,
  alternatives: string[],
): void {
  const { breaking, harmless, pending } = walk;
  const had = membersOf(old, 'properties');
  const has = membersOf(next, 'properties');
  const needed = requiredOf(old);
  const needs = requiredOf(next);
  const renames = renamesOf(walk, had, has);
  const formerly = new Map([...renames].map(([from, to]) => [to, from]));
  for (const name of allKeys(had, has, needed, needs)) {
    const at = { ...below(position, name || '""'), name };
    if (had.has(name) && !has.has(name)) {
      const successor = renames.get(name);
      if (successor !== undefined)
        walk.report(at, [breaking, 'property-renamed', `was renamed to ${code(successor)}`]);
      // Where the type was opened up to anything, the field is still welcome.
      else if (next.type === old.type || next.type !== 'any')
        walk.report(at, [breaking, 'property-removed', 'was removed']);
      continue;
    }
    const was = propertyOf(old, name, walk.watchdog);
    const is = propertyOf(next, name, walk.watchdog);
    const wasNeeded = needed.has(formerly.get(name) ?? name);
    const isNew = has.has(name) && !had.has(name) && !formerly.has(name);
    const description = isNew ? descriptionsIn(is) : undefined;
    if (needs.has(name) && !wasNeeded && !alternatives.includes(name)) {
      const what = isNew ? 'is new and required' : 'is now required';
      walk.report(at, ['narrows', 'required-added', what, description]);
    } else if (isNew) walk.report(at, [harmless, 'property-added', 'is new', description]);
    if (wasNeeded && !needs.has(name))
      walk.report(at, ['widens', 'required-removed', 'is no longer required']);

    if (had.has(name)) pending.push([was, is, at]);
    else if (at.only !== harmless && (needed.has(name) || wasInUse(walk, old, was, is, at)))
      pending.push([was, is, { ...at, only: breaking }]);
  }

  const oldExtras = additionalPropertiesOf(old);
  const newExtras = additionalPropertiesOf(next);
  const oldPatterns = membersOf(old, 'patternProperties');
  const newPatterns = membersOf(next, 'patternProperties');
  for (const pattern of allKeys(oldPatterns, newPatterns)) {
    const at = below(position, `/${pattern}/`);
    pending.push([
      oldPatterns.get(pattern) ?? oldExtras,
      newPatterns.get(pattern) ?? newExtras,
      at,
    ]);
  }
  if (!isOnlyClosed(old, next, position))
    pending.push([oldExtras, newExtras, below(position, '*')]);
}
