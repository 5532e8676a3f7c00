import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var y=/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;function i(n){return n===`
`?"\\n":`\\u{${n.codePointAt(0)?.toString(16)}}`}function p(n){return n.replace(y,i).replaceAll("##[",`##${i("[")}`).replace(/^(\s*:):/,`$1${i(":")}`)}function a(n,r){return n.length<=r?n:`${n.slice(0,
r-1).replace(new RegExp("\\p{Cs}$","u"),"")}\u2026`}function $(n,r){let t=r;for(let[e]of n.matchAll(/`+/g))t=Math.max(t,e.length+1);return"`".repeat(t)}function c(n,r=200){let t=p(a(n,r)).replaceAll("\
\\|",`${i("\\")}|`)||'""',e=$(t,1);return e.length>1?`${e} ${t} ${e}`:`${e}${t}${e}`}function m(n,r,t=", "){let e=n.slice(0,r).join(t);return n.length>r?`${e} and ${b(n.length-r,"more","more")}`:e}function O(n,r=5){
return m(n.map((t,e)=>e<r?c(t):t),r)}function j({file:n,line:r}){return c(r===void 0?n:`${n}:${r}`,500)}function b(n,r,t=`${r}s`){return`${w(n)} ${n===1?r:t}`}function w(n){return String(n).replace(/\B(?=(\d{3})+$)/g,
",")}function f(n,r){return n<r?-1:n>r?1:0}function A(n,r){return f(n.name,r.name)}function J(n){return n.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function P(n){return n instanceof Error?n.message:String(
n)}function k(n,r,t){return n.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s).map((e,o,x)=>o%3===0?t(e):o%3===1?"":r(x[o-1]==="`"?e:e.replace(/^ (.*) $/s,"$1"))).join("")}function S(n){let r=e=>!/[`@#<[\]\\*_~&$|]|:\/\/|www\.|GH-\d|[\da-f]{7}/i.
test(e),t=e=>c(e,5e3);return k(a(n,5e3),t,e=>r(e)?p(e):` ${t(e)} `)}function s(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function u(n){return Array.isArray(n)}function h(n){return typeof n=="string"}function I(n,r){let t=n;for(let e of r){if(typeof t!=
"object"||t===null||!Object.hasOwn(t,e))return;t=t[e]}return t}function T(n){return s(n)?Object.entries(n):[]}function _(n){return u(n)?n.filter(h):[]}function l(n,r){if(n===r)return!0;if(u(n))return u(
r)&&n.length===r.length&&n.every((e,o)=>l(e,r[o]));if(!s(n)||!s(r))return!1;let t=Object.keys(n);if(t.length!==Object.keys(r).length)return!1;for(let e of t)if(!Object.hasOwn(r,e)||!l(n[e],r[e]))return!1;
return!0}function g(n){if(u(n))return n.map(g);if(!s(n))return n;let r=Object.keys(n).sort(f);return Object.fromEntries(r.map(t=>[t,g(n[t])]))}function N(n){return JSON.stringify(g(n))??""}function d(n,r){
if(typeof n!="object"||n===null)return!1;if(r===0)return!0;for(let t in n)if(d(n[t],r-1))return!0;return!1}function B(n){return n.map((r,t)=>typeof r=="number"?`[${r}]`:`${t?".":""}${String(r)}`).join(
"")}export{p as a,a as b,$ as c,c as d,m as e,O as f,j as g,b as h,w as i,f as j,A as k,J as l,P as m,k as n,S as o,s as p,u as q,h as r,I as s,T as t,_ as u,l as v,g as w,N as x,d as y,B as z};
