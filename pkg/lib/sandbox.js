import {
  createSandbox
} from "../chunks/chunk-YZWMKF7K.js";
export {
  createSandbox
};
