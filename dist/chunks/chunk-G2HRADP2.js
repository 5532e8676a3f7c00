import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{j as r,k as i,x as n}from"./chunk-5JAWQGOY.js";function f(t){return t.toSorted((o,e)=>i(o,e)||r(n(o),n(e))).filter((o,e,s)=>s[e-1]?.name!==o.name)}function m(t,o){return{name:t,clients:[],status:o.failure?"failed":"listed",tools:[],losses:[],findings:[],
servers:[],...o}}function u(t){for(let o in t)if(o!=="name")return!0;return!1}export{f as a,m as b,u as c};
