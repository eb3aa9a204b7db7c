import {
  createTill
} from "../chunks/chunk-N3THSANQ.js";
import {
  TillError
} from "../chunks/chunk-ISBZ3K46.js";
import {
  ProviderError
} from "../chunks/chunk-B7RPXKA4.js";
export {
  ProviderError,
  TillError,
  createTill
};
