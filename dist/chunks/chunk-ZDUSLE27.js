import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{g as e,h as o}from"./chunk-2MSSGWZG.js";var i=class extends Error{cause;constructor(r,a){super(a),this.cause=r}};function s(t){return new i("limit",`It went past the limit of ${t}.`)}var n=class{#e=0;#r=0;count(r){return this.#e+=r,this.#r+=
r,this.#e>e.messageBytes?s(`${o(e.messageBytes)} for one message`):this.#r>e.listBytes?s(`${o(e.listBytes)} for one listing`):void 0}endMessage(){this.#e=0}startList(){this.#r=0}};export{i as a,s as b,n as c};
