import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var N=Object.prototype.toString,g=r=>N.call(r)==="[object Error]",x=new Set(["network error","NetworkError when attempting to fetch resource.","The Internet connection appears to be offline.","Network\
 request failed","fetch failed","terminated"," A network error occurred.","Network connection lost"]);function c(r){if(!(r&&g(r)&&r.name==="TypeError"&&typeof r.message=="string"))return!1;let{message:n,
stack:i}=r;return n==="Load failed"||n.startsWith("Load failed (")&&n.endsWith(")")?i===void 0||"__sentry_captured__"in r:n.startsWith("error sending request for url")||n==="Failed to fetch"||n.startsWith(
"Failed to fetch (")&&n.endsWith(")")?!0:x.has(n)}function R(r){if(typeof r=="number"){if(r<0)throw new TypeError("Expected `retries` to be a non-negative number.");if(Number.isNaN(r))throw new TypeError("Expected `retries` to be a valid number or In\
finity, got NaN.")}else if(r!==void 0)throw new TypeError("Expected `retries` to be a number or Infinity.")}function o(r,e,{min:n=0,allowInfinity:i=!1}={}){if(e!==void 0){if(typeof e!="number"||Number.
isNaN(e))throw new TypeError(`Expected \`${r}\` to be a number${i?" or Infinity":""}.`);if(!i&&!Number.isFinite(e))throw new TypeError(`Expected \`${r}\` to be a finite number.`);if(e<n)throw new TypeError(
`Expected \`${r}\` to be \u2265 ${n}.`)}}var m=class extends Error{constructor(e){super(),e instanceof Error?(this.originalError=e,{message:e}=e):(this.originalError=new Error(e),this.originalError.stack=
this.stack),this.name="AbortError",this.message=e}};function F(r,e){let n=Math.max(1,r+1),i=e.randomize?Math.random()+1:1,t=Math.round(i*e.minTimeout*e.factor**(n-1));return t=Math.min(t,e.maxTimeout),
t}function b(r,e){return Number.isFinite(e)?e-(performance.now()-r):e}async function k({error:r,attemptNumber:e,retriesConsumed:n,startTime:i,options:t}){let a=r instanceof Error?r:new TypeError(`Non-\
error was thrown: "${r}". You should only throw errors.`);if(a instanceof m)throw a.originalError;let s=Number.isFinite(t.retries)?Math.max(0,t.retries-n):t.retries,l=t.maxRetryTime??Number.POSITIVE_INFINITY,
f=Object.freeze({error:a,attemptNumber:e,retriesLeft:s,retriesConsumed:n});if(await t.onFailedAttempt(f),b(i,l)<=0)throw a;let d=await t.shouldConsumeRetry(f),h=b(i,l);if(h<=0||s<=0)throw a;if(a instanceof
TypeError&&!c(a)){if(d)throw a;return t.signal?.throwIfAborted(),!1}if(!await t.shouldRetry(f))throw a;if(!d)return t.signal?.throwIfAborted(),!1;let E=F(n,t),w=Math.min(E,h);return t.signal?.throwIfAborted(),
w>0&&await new Promise((T,I)=>{let u=()=>{clearTimeout(y),t.signal?.removeEventListener("abort",u),I(t.signal.reason)},y=setTimeout(()=>{t.signal?.removeEventListener("abort",u),T()},w);t.unref&&y.unref?.(),
t.signal?.addEventListener("abort",u,{once:!0})}),t.signal?.throwIfAborted(),!0}async function A(r,e={}){if(e={...e},R(e.retries),Object.hasOwn(e,"forever"))throw new Error("The `forever` option is no\
 longer supported. For many use-cases, you can set `retries: Infinity` instead.");e.retries??=10,e.factor??=2,e.minTimeout??=1e3,e.maxTimeout??=Number.POSITIVE_INFINITY,e.maxRetryTime??=Number.POSITIVE_INFINITY,
e.randomize??=!1,e.onFailedAttempt??=()=>{},e.shouldRetry??=()=>!0,e.shouldConsumeRetry??=()=>!0,o("factor",e.factor,{min:0,allowInfinity:!1}),o("minTimeout",e.minTimeout,{min:0,allowInfinity:!1}),o("\
maxTimeout",e.maxTimeout,{min:0,allowInfinity:!0}),o("maxRetryTime",e.maxRetryTime,{min:0,allowInfinity:!0}),e.factor>0||(e.factor=1),e.signal?.throwIfAborted();let n=0,i=0,t=performance.now();for(;!Number.
isFinite(e.retries)||i<=e.retries;){n++;try{e.signal?.throwIfAborted();let a=await r(n);return e.signal?.throwIfAborted(),a}catch(a){await k({error:a,attemptNumber:n,retriesConsumed:i,startTime:t,options:e})&&
i++}}throw new Error("Retry attempts exhausted without throwing an error.")}export{A as a};
