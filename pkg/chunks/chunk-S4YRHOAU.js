import {
  refuse
} from "./chunk-XR4RZTO4.js";

// js/common/http.ts
var LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
function apiRoot(baseUrl) {
  if (!URL.canParse(baseUrl)) refuse("options.baseUrl must be a whole URL, beginning with https://");
  const { protocol, hostname, origin, pathname, username, password, search, hash } = new URL(baseUrl);
  if (protocol !== "https:" && !(protocol === "http:" && LOOPBACK.test(hostname))) {
    refuse("options.baseUrl must be https:, except on loopback, since every request carries the API key");
  }
  if (username || password || search || hash) {
    refuse("options.baseUrl must have no user name, password, query or fragment");
  }
  return `${origin}${pathname.replace(/(\/api\/v1)?\/*$/, "")}/api/v1`;
}
var v1Root = (baseUrl) => apiRoot(baseUrl).replace(/(\/v1)?\/api\/v1$/, "/v1");
function describeNetworkError(error) {
  const { message = error, cause } = Object(error);
  const { message: reason, code } = Object(cause);
  return [message, reason || code].filter(Boolean).join(": ");
}

export {
  apiRoot,
  v1Root,
  describeNetworkError
};
