import {
  watchPayment
} from "./chunks/chunk-6AXFATAI.js";
export {
  watchPayment
};
