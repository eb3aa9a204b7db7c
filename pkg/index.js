import {
  watchPayment
} from "./chunks/chunk-D3Y2F4QO.js";
export {
  watchPayment
};
