import {
  createSandbox
} from "./chunks/chunk-H3JRKVQ6.js";
import "./chunks/chunk-LGB4YUVJ.js";
import "./chunks/chunk-6BHIRXPQ.js";
import "./chunks/chunk-4D63MRIG.js";
import "./chunks/chunk-GF53QLNY.js";
export {
  createSandbox
};
