import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as F,b as h,c as M,d as w}from"./chunk-HMPXVUS6.js";import{a as b,d as $,e as k}from"./chunk-HZHZDFRB.js";import{l as D}from"./chunk-NIKOGLIK.js";import{g as S}from"./chunk-755ZSCK3.js";
import{b as q}from"./chunk-TSBQP54P.js";import{d as I,e as f}from"./chunk-WEPC64ZL.js";import{f as R}from"./chunk-FS676FU6.js";import{b as y}from"./chunk-2MSSGWZG.js";import{g as d,
p as g,q as O,t as x}from"./chunk-5JAWQGOY.js";function j(n){let{file:s,value:o}=n,i=x(o).some(([,t])=>g(t)||O(t)&&t.some(g));if(F(o)||!i)return{inventory:S(n),hasInstructions:!0};let{observations:e}=h(n,[]),a=e.find(({failure:t})=>t?.cause==="pag\
ing");if(a)throw new y(`${d({file:s})} cannot serve as the inventory. ${a.failure?.message}`);let p=e.filter(({status:t})=>t==="listed").map(({name:t,clients:m,tools:u,instructions:v,losses:r})=>{let P=c=>r.
filter(l=>l.client===c).flatMap(({lost:l})=>l);return{name:t,clients:m,tools:u,instructions:v,dropped:new Map(r.map(({client:c})=>[c,P(c)]))}});return{inventory:{file:s,shape:"full",ignore:[],entries:p},
hasInstructions:!e.some(({partial:t})=>t)}}function A(n,s,{servers:o,failOn:i}){let{inventory:e,hasInstructions:a}=j(n);if(e.entries.length===0)throw new y(`${d({file:n.file})} is empty: it expects no\
 server.`);let p=h(s,e.entries);q("server",o,I([...f(e.entries),...f(p.observations)]).sort());let t=p.observations.map(r=>({...r,partial:r.partial||!a})),m=D(e,t,{servers:o,client:p.client,saved:!0}),
u=new Set(f(e.entries)),v=b(i);return k({servers:$(m,[]),findings:m.findings},r=>v(r.kind==="missing-server"&&u.has(r.server)?{...r,severity:"error"}:r))}async function C([n="",s=""],o){let{root:i}=o,
[e,a]=await w(i,n);return A(R(e,a),M(...await w(i,s)),o)}export{A as a,C as b};
