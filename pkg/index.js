import {
  watchPayment
} from "./chunks/chunk-JYYYJES7.js";
export {
  watchPayment
};
