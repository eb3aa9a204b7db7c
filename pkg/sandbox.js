import {
  createSandbox
} from "./chunks/chunk-CNVPFBF4.js";
import "./chunks/chunk-M2QNM5AO.js";
import "./chunks/chunk-6BHIRXPQ.js";
import "./chunks/chunk-4D63MRIG.js";
import "./chunks/chunk-GF53QLNY.js";
export {
  createSandbox
};
