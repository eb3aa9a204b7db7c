import {
  createSandbox
} from "../chunks/chunk-GHBL7Q2T.js";
export {
  createSandbox
};
