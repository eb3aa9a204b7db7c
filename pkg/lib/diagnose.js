import {
  diagnose
} from "../chunks/chunk-WQ3RNZ7R.js";
export {
  diagnose
};
