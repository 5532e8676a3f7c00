import { refPath } from '../../support/json-ref.ts';
import { dig, isArray, isObject, isString, sameJson, type JsonObject } from '../../support/json.ts';

/** Stands for the schemas `false` and `{"not":{}}`, which nothing fits. */
const NOTHING: JsonObject = { enum: [] };

let documents = 0;

/** Every object within a value, the outer ones first. */
export function objectsIn(root: unknown): JsonObject[] {
  const values = [root];
  for (const value of values) {
    if (isObject(value) || isArray(value))
      for (const inner of Object.values(value)) values.push(inner);
  }
  return values.filter(isObject);
}

/** Follows the references within one schema document. It never fetches. */
export class Resolver {
  readonly id = documents++;
  readonly #root: unknown;
  readonly #ids = new Map<JsonObject, number>();
  #anchors: Map<unknown, JsonObject> | undefined;

  constructor(root: unknown) {
    this.#root = root;
  }

  /** What a reference points to, or nothing where it dangles. */
  target(reference: unknown): unknown {
    if (!isString(reference)) return;
    const path = refPath(reference);
    if (path) return dig(this.#root, path);
    this.#anchors ??= new Map(
      objectsIn(this.#root).map((part) => [
        isString(part.$anchor) ? `#${part.$anchor}` : part.$id,
        part,
      ]),
    );
    return this.#anchors.get(reference);
  }

  /** All that a value must fit to fit these schemas, through `$ref` and `allOf`. */
  parts(schemas: readonly unknown[]): JsonObject[] {
    const parts = new Set<JsonObject>();
    const pending = [...schemas];
    for (const schema of pending) {
      if (schema === undefined || schema === true) continue;
      const isNothing = schema === false || sameJson(schema, { not: {} });
      const part = isNothing ? NOTHING : isObject(schema) ? schema : { schema };
      if (parts.has(part)) continue;
      parts.add(part);
      pending.push(this.target(part.$ref));
      if (isArray(part.allOf)) for (const inner of part.allOf) pending.push(inner);
    }
    return [...parts];
  }

  /** The same for the same parts, whichever reference led to them. */
  keyOf(parts: readonly JsonObject[]): string {
    const ids: number[] = [];
    for (const part of parts) {
      if (!this.#ids.has(part)) this.#ids.set(part, this.#ids.size);
      const onlyPoints = Object.keys(part).length === 1 && this.target(part.$ref) !== undefined;
      if (!onlyPoints) ids.push(this.#ids.get(part) ?? 0);
    }
    return ids.sort((a, b) => a - b).join();
  }
}
