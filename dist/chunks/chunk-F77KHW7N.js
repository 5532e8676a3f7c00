import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o,g as m}from"./chunk-2MSSGWZG.js";import{g as l}from"./chunk-5JAWQGOY.js";function a(t){let r;return s=>{r??=Array.from(t.matchAll(/\r\n?|\n/g),e=>e.index);let[n,i]=[0,r.length];for(;n<i;){let e=n+i>>1;(r[e]??0)<s?n=e+1:i=e}return n+1}}function p(t,r,s,n){let i=/^(<{7}|>{7})( |$)/m.
exec(t);if(i){let e=l({file:r.file,line:a(t)(i.index)});return new o(`${e} has a merge conflict marker. Resolve the conflict.`)}return new o(`${l(r)} is not valid ${s}: ${n}. Fix that line.`)}function u(t){
return new o(`${l({file:t})} nests deeper than the limit of ${m.depth} levels.`)}export{a,p as b,u as c};
