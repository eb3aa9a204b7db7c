import {
  createSandbox
} from "./chunks/chunk-5QPPC7UF.js";
import "./chunks/chunk-IRTMGTJ4.js";
import "./chunks/chunk-6BHIRXPQ.js";
import "./chunks/chunk-4D63MRIG.js";
import "./chunks/chunk-GF53QLNY.js";
export {
  createSandbox
};
