import type { ClientProfile, Plugin } from '../../clients/profile.js';
import type { Env } from '../../model/io.js';
import type { Document } from '../../support/document.js';
import type { JsonObject, JsonPath } from '../../support/json.js';
import type { Place } from '../../support/text.js';
/** One config file, and the rules by which it is read. */
export interface Layer {
    document: Document;
    /** The client whose dialect it is in. */
    reader: ClientProfile;
    /** It stands at that client's own path, so that client refuses what it cannot read. */
    own: boolean;
    maps: JsonPath[];
    /** Where another client keeps its servers in the same file. */
    othersMaps?: JsonPath[];
    /** The encoding that the file's byte order mark announces, if it has one. */
    bom?: string;
    /** It need not have any servers. */
    general: boolean;
    /** Its words are taken as they are, with no expansion. */
    literal?: boolean;
    /** See `Server.source`. */
    source?: string;
    /** The folder of the project or plugin that it is in. */
    folder: string;
    /** The variables that are set. A registry's entry leaves out the optional inputs that are not. */
    env: Env;
    /** The plugin that it belongs to. */
    plugin?: Plugin;
}
/** One server's entry in one layer, as it is written. */
export interface Entry {
    name: string;
    raw: JsonObject;
    layer: Layer;
    placeOf: (...keys: JsonPath) => Place;
}
/** Reads a file by its name in reports: from the root, or from `~/`. */
export type ReadFile = (file: string) => string | undefined;
