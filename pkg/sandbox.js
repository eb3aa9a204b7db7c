import {
  createSandbox
} from "./chunks/chunk-UZ3LZAST.js";
import "./chunks/chunk-XF2VWTGY.js";
import "./chunks/chunk-7LRHNOGZ.js";
import "./chunks/chunk-SK6PX4IC.js";
import "./chunks/chunk-WXCET2UG.js";
export {
  createSandbox
};
