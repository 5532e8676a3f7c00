import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as R}from"./chunk-7JC2372D.js";import{a as b,b as g,e as S}from"./chunk-HZHZDFRB.js";import"./chunk-G2HRADP2.js";import{d as c,e as u}from"./chunk-3QESGP2R.js";import{
b as v,d as y,h}from"./chunk-755ZSCK3.js";import{b as O}from"./chunk-TSBQP54P.js";import{c as m,d as l,e as d}from"./chunk-WEPC64ZL.js";import"./chunk-FVRVD2LN.js";import"./chunk-XMOGA5GB.js";
import"./chunk-WLAMJNIJ.js";import"./chunk-FS676FU6.js";import"./chunk-OVT6TY2K.js";import"./chunk-F77KHW7N.js";import{d as s}from"./chunk-2MSSGWZG.js";import{d as f,f as p}from"./chunk-5JAWQGOY.js";
import"./chunk-7DB5MSTQ.js";function q(r,o){if(!s(r.launch))return r.launch.message;if(o)return`It is in the inventory's ${f("ignore")}.`;let i=u([r]);return i.length>0?`Unset or empty: ${p(i)}.`:void 0}async function j(r){let o=await c(
r),i=y(h(r.root,r.inventory)??v(r.inventory));O("server",r.servers,l(d(o.servers)).sort());let a=e=>e===void 0||r.servers.length===0||r.servers.includes(e),w=o.servers.filter(({name:e,transport:n,launch:t})=>a(
e)&&(n||!s(t)&&t.cause!=="not-configured")),I=R(w).flatMap(e=>[...m(e.entries,({name:n})=>n).values()]).map(e=>{let[n]=e;return g({name:n.name,clients:e.map(({client:t})=>t).sort(),status:"skipped",...n.
place,transport:n.transport,disabled:!s(n.launch)&&n.launch.cause==="disabled",alsoIn:e.length>1?e.slice(1).flatMap(({place:t})=>t??[]):void 0,note:q(n,i(n.name)),tools:[]})}),k=o.findings.filter(({server:e})=>a(
e)&&!(e!==void 0&&i(e)));return S({servers:I,findings:k,notes:o.notes},b(r.failOn))}export{j as servers};
