#!/usr/bin/env node
import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as J,b as K}from"./chunks/chunk-BS2E2VGB.js";import{a as O,f as D,g as U,h as G}from"./chunks/chunk-Q5Y4UETB.js";import{b as A,c as L}from"./chunks/chunk-TSBQP54P.js";import{c as C,d as R}from"./chunks/chunk-WEPC64ZL.js";
import"./chunks/chunk-FVRVD2LN.js";import{a as g,b as j}from"./chunks/chunk-5GYVNWOS.js";import{b as S}from"./chunks/chunk-2MSSGWZG.js";import{a as M,b as P,d as p,m as I}from"./chunks/chunk-5JAWQGOY.js";
import"./chunks/chunk-7DB5MSTQ.js";import{parseArgs as W}from"node:util";var q={check:"Start the servers, list their tools, and compare with the inventory",update:"Create or refresh the inventory, and say what changed",list:"Print what the servers offer now",servers:"Print\
 what is configured, where, and for which client; start nothing",compare:"Compare two files, EXPECTED and ACTUAL; start nothing",watch:"Keep the servers connected, and report each change"},V=["text","\
json","markdown","lines","sarif"],u=(e,t)=>({type:"string",value:e,help:t}),y=(e,t)=>({...u(e,t),multiple:!0}),N=e=>({type:"boolean",value:"",help:e}),v={cwd:u("DIR","The project's root; relative path\
s start here"),config:y("FILE","A config file or inline JSON; repeat it for layers, the later winning"),url:u("URL","One remote server, with no config file"),name:u("NAME","The name of the server of -\
-url or -- COMMAND (default: server)"),inventory:u("FILE","The inventory (default: mcp-inventory.json)"),server:y("NAME","Only these servers"),client:y("ID","Judge the servers as these clients would, \
too"),user:N("Also read the user's own config layers"),actual:y("FILE","Take the tools from a saved listing or agent run (- is stdin)"),timeout:u("SECONDS","For one server, from start to last page (de\
fault: 60)"),settle:u("MS","How long a changing list must be quiet (default: 2000)"),"pass-env":y("NAME","More variables for stdio servers; globs are allowed"),"fail-on":y("KIND,...","Finding kinds th\
at fail the run, or gaps (default), any, none"),format:u("FORMAT",`${V.join(", ")} (default: text; for compare, lines)`),help:{...N("Print this help"),short:"h"},version:N("Print the version")},ee={compare:[
"cwd","server","fail-on","format"],watch:Object.keys(v).filter(e=>e!=="actual"),servers:Object.keys(v).filter(e=>e!=="actual")};function X(){let e=(t,o)=>`  ${t.padEnd(21)}${o}`;return[`Usage: ${g} <c\
ommand> [flags] [-- COMMAND ARG...]`,"","Lists every tool of a project's MCP servers, and fails when one is missing or renamed.","","Commands:",...Object.entries(q).map(([t,o])=>e(t,o)),"","Flags:",e(
"-- COMMAND ARG...","One stdio server, with no config file"),...Object.entries(v).map(([t,{value:o,help:r}])=>e(`--${t} ${o}`,r)),"","With no config, command or URL, every client's project file is rea\
d.","Exit codes: 0 no gap, 1 gaps, 2 bad usage or input.",""].join(`
`)}function w(e){return new S(`${e} See ${p(`${g} --help`)}.`)}function te(e){for(let t of W({args:e,options:v,strict:!1,tokens:!0}).tokens){if(t.kind!=="option")continue;let{name:o,rawName:r,value:c,
inlineValue:s}=t;if(!Object.hasOwn(v,o))throw w(`Unknown flag ${p(r)}.`);let i=v[o].value;if(!i&&c!==void 0)throw w(`${p(r)} takes no value.`);if(i&&(!c||!s&&/^-./.test(c)))throw w(`${p(r)} needs a va\
lue: ${i}.`)}}function _(e){let t=e.includes("--")?e.indexOf("--"):e.length,o=e.slice(0,t);te(o);let{values:r,positionals:c}=W({args:o,options:v,allowPositionals:!0}),{help:s,version:i,format:a,"pass-\
env":f,"fail-on":d,...m}=r,[l,...h]=c;if(s||l==="help"||i)return{command:i&&!s?"version":"help",format:"text",options:{},files:h};if(l===void 0)throw w(`Give a command, such as ${p("check")} or ${p("u\
pdate")}.`);A("command",[l],Object.keys(q));let n=l,$=a??(n==="compare"?"lines":"text"),Q=n!=="list"&&n!=="servers";A("format",[$],V.filter(E=>Q||E!=="lines"));let F=Object.keys(r).find(E=>ee[n]?.includes(
E)===!1);if(F)throw w(`${p(n)} does not take ${p(`--${F}`)}.`);if(n==="compare"&&(h.length!==2||t<e.length))throw w(`${p("compare")} takes two files: EXPECTED and ACTUAL.`);if(n!=="compare"&&h[0]!==void 0)
throw w(`Unexpected argument ${p(h[0])}. A server's command goes after ${p("--")}.`);let Z={...m,passEnv:f,failOn:d,command:t<e.length?e.slice(t+1):void 0};return{command:n,format:$,options:Z,files:h}}function Y({servers:e,findings:t}){let o=[],[r,c]=[0,0],s=C(t.filter(({severity:i,kind:a})=>i==="error"&&(a==="unusable"||a==="missing"||a==="missing-server")),({server:i})=>i);for(let[i,a]of C(e.filter(
({expected:f})=>f),f=>f.name)){let f=s.get(i)??[],d=a.find(({status:n})=>n==="failed")??(f.some(({kind:n})=>n==="missing-server")?a[0]:void 0);if(d){c++,o.push(`MISSING-SERVER ${i} (${d.expected?.tools}\
 expected tools)`);continue}let m=f.flatMap(({tool:n,lost:$})=>$??n??[]),l=R([...a.flatMap(({expected:n,status:$})=>$==="listed"&&n?.absent||[]),...m]).sort(),h=R(a.flatMap(({expected:n})=>n?.extra??[])).
sort();r+=l.length;for(let n of l)o.push(`MISSING ${i} ${n}`);for(let n of h)o.push(`EXTRA ${i} ${n}`)}return o.push(`${r} expected tools missing, ${c} servers missing`),`${o.map(M).join(`
`)}
`}var B="\u280B\u2819\u2839\u2838\u283C\u2834\u2826\u2827\u2807\u280F",oe=100;function T(e){let{NO_COLOR:t,FORCE_COLOR:o,TERM:r}=process.env;return t?!1:o?o!=="0":e.isTTY===!0&&r!=="dumb"}function H(e){
if(!e.isTTY||process.env.TERM==="dumb")return;let t=[],o=Date.now(),[r,c]=[0,0],s,i=()=>{let[a,f]=[(e.columns||80)-1,Math.max(2,(e.rows||24)-2)],d=Math.floor((Date.now()-o)/1e3),m=t.slice(0,f-1).map(l=>`${B[c%
B.length]} Listing ${P(M(l),Math.max(8,a/2-10))} (${d} s)`);t.length>m.length&&m.push(`  and ${t.length-m.length} more`),e.write(`${r>0?`\x1B[${r}A\x1B[J`:""}${m.map(l=>`${l}
`).join("")}`),r=m.length};return{started(a){t.push(a),s??=setInterval(()=>{c++,i()},oe).unref()},finished(a){t.splice(t.indexOf(a),1),t.length===0&&clearInterval(s),i()}}}function z(e,t){return e.listenerCount("error")===0&&e.on("error",()=>{}),new Promise(o=>e.write(t,()=>o()))}function x(e){return z(process.stdout,e)}function b(e){return z(process.stderr,`${g}: ${J(e,
T(process.stderr))}
`)}function k(e,t,o){return x({text:()=>K(e,o,T(process.stdout)),json:()=>O(e),markdown:()=>D(e,o),lines:()=>Y(e),sarif:()=>G(e,o.inventory)}[t]())}async function re(e,t,o){let r={progress:H(process.stderr)};switch(e){case"check":return(await(await import("./chunks/check-B7NZNOTC.js")).check(t,r)).report;case"update":return(await(await import("./chunks/update-PHJ4VNM6.js")).
update(t,r)).report;case"list":return(await(await import("./chunks/list-3VTKCH2Y.js")).list(t,r)).report;case"servers":return(await import("./chunks/servers-JJ5WDOFX.js")).servers(t);case"compare":return(await import("./chunks/compare-files-DPRY356S.js")).
compareFiles(o,t)}}function ne(e,{inventory:t,actual:o},r){let c=`run ${p(`${g} update`)}${r&&o.length===0?" with the same flags":""}`;return{command:e,inventory:t,howToUpdate:e==="check"?c:void 0}}async function se(e,t,o){
let r=new AbortController;for(let s of["SIGINT","SIGTERM"])process.once(s,()=>r.abort());process.stdout.on("error",()=>r.abort());let c=s=>{if(t==="json")return void x(O(s,0));k(s,t,o),x(`
`)};await(await import("./chunks/watch-EMJ222Z2.js")).watch(e,{report:c,problem:s=>{b(s)}},r.signal)}async function ie(e){let{command:t,format:o,options:r,files:c}=_(e);if(t==="help"||t==="version")return await x(
t==="help"?X():`${j}
`),0;let s=L(r),i=Object.values(r).some(m=>m!==void 0),a=ne(t==="watch"?"check":t,s,i);if(t==="watch")return se(s,o,a).then(()=>0);let f=await re(t,s,c);await k(f,o,a);let d=o==="lines"?f.findings.filter(
({kind:m})=>m==="unchecked"):[];for(let m of d)await b(U(m));return f.status==="gaps"?1:0}process.exit(await ie(process.argv.slice(2)).catch(async e=>(await b(e instanceof S?e.message:`Unexpected faul\
t: ${p(I(e),1e3)}. Please report it.`),2)));
