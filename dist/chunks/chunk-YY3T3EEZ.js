import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function i(e,t){return new Promise((r,o)=>{let n=()=>o(t.reason);t.aborted?n():t.addEventListener("abort",n,{once:!0}),e.then(r,o).finally(()=>t.removeEventListener("abort",n))})}function s(e,t){return new Promise(
r=>{let o=setTimeout(r,Math.max(0,t),!1),n=()=>{clearTimeout(o),r(!0)};e.then(n,n)})}function u(e){return e.catch(()=>{}),e}function m(e){if(!e)return;let t=/^[\d.\s]+$/.test(e)?Number(e)*1e3:Date.parse(
e)-Date.now();return Number.isNaN(t)?void 0:Math.max(0,t)}export{i as a,s as b,u as c,m as d};
