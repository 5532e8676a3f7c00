import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as f}from"./chunk-FVRVD2LN.js";import{spawnSync as u}from"node:child_process";import{existsSync as s,realpathSync as c}from"node:fs";import i from"node:path";function o(n,...t){let{status:r,stdout:e}=u("git",t,{cwd:n,encoding:"utf8"});return r===0?e.trim():void 0}function g(n){let t=process.env.GITHUB_WORKSPACE||".",r=s(t)?c(t):n;if(s(i.join(r,".git")))return r;
for(let e=n;e.startsWith(r+i.sep);e=i.dirname(e))if(s(i.join(e,".git")))return e;return r}function h(n){let t=g(n);return r=>f(t,i.resolve(n,r))}function y(n,t){return t!==void 0&&o(n,"rev-parse","HEA\
D")===t&&o(n,"diff","--cached","--quiet")!==void 0}function v(n,t){let r=o(n,"cat-file","-p","HEAD")?.split(`

`)[0]??"",e=Array.from(r.matchAll(/^parent (\w+)$/gm),([,d])=>d);return e.length===2&&e[1]===t?e[0]:void 0}export{g as a,h as b,y as c,v as d};
