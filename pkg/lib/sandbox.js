import {
  createSandbox
} from "../chunks/chunk-FHFHXXUH.js";
export {
  createSandbox
};
