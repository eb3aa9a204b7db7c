import {
  createSandbox
} from "./chunks/chunk-EFSUMYOL.js";
import "./chunks/chunk-VZ6Y7IPE.js";
import "./chunks/chunk-7LRHNOGZ.js";
import "./chunks/chunk-YAMPUQ2V.js";
import "./chunks/chunk-WXCET2UG.js";
export {
  createSandbox
};
