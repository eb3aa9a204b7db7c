import {
  watchPayment
} from "./chunks/chunk-PX62WV35.js";
export {
  watchPayment
};
