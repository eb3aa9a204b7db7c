import {
  watchPayment
} from "./chunks/chunk-OJEJKQDC.js";
export {
  watchPayment
};
