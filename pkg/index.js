import {
  watchPayment
} from "./chunks/chunk-MOFPFT7H.js";
export {
  watchPayment
};
