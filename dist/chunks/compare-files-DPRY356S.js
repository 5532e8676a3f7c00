import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a,b}from"./chunk-SLBJPTF4.js";import"./chunk-HMPXVUS6.js";import"./chunk-HZHZDFRB.js";import"./chunk-NIKOGLIK.js";import"./chunk-G2HRADP2.js";import"./chunk-755ZSCK3.js";
import"./chunk-TSBQP54P.js";import"./chunk-WEPC64ZL.js";import"./chunk-FVRVD2LN.js";import"./chunk-FS676FU6.js";import"./chunk-OVT6TY2K.js";import"./chunk-F77KHW7N.js";
import"./chunk-2MSSGWZG.js";import"./chunk-5JAWQGOY.js";import"./chunk-7DB5MSTQ.js";export{a as compareDocuments,b as compareFiles};
