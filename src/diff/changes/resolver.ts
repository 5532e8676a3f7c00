import { refPath } from '../../support/json-ref.ts';
import { dig, isArray, isObject, isString, sameJson, type JsonObject } from '../../support/json.ts';

/** Stands for the schemas `false` and `{"not":{}}`, which nothing fits. */
const NOTHING: JsonObject = { enum: [] };

let documents = 0;

/** Follows the references within one schema document. It never fetches. */
export class Resolver {
  readonly id = documents++;
  readonly #root: unknown;
  readonly #ids = new Map<JsonObject, number>();
  #objects: JsonObject[] | undefined;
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
      this.objects().map((part) => [isString(part.$anchor) ? `#${part.$anchor}` : part.$id, part]),
    );
    return this.#anchors.get(reference);
  }

  /** Every object in the document. */
  objects(): JsonObject[] {
    if (this.#objects) return this.#objects;
    const values = [this.#root];
    for (const value of values) {
      if (isObject(value) || isArray(value))
        for (const inner of Object.values(value)) values.push(inner);
    }
    return (this.#objects = values.filter(isObject));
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
