// target/core/watch/bindings.js
var Driver = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    DriverFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.M(ptr, 0);
  }
  /**
   * Takes one signal, does what the machine decides, and tells `host` of any change.
   * @param {any} host
   * @param {number} signal
   * @param {number} serial
   * @param {any} value
   */
  handle(host, signal, serial, value) {
    const borrow0 = addBorrowedObject(host);
    try {
      const val2 = +signal;
      const val3 = +serial;
      wasm.N(this.__wbg_ptr, borrow0, val2, val3, addHeapObject(value));
    } finally {
      heap[stack_pointer++] = void 0;
    }
  }
  /**
   * A watch with no subscriber yet. `layout` is the JSON that [`crate::payment::read`] takes.
   * @param {string} layout
   * @param {number} least
   * @param {number} most
   * @param {number} max_backoff
   * @param {number} timeout
   * @param {boolean} adaptive
   */
  constructor(layout, least, most, max_backoff, timeout, adaptive) {
    const val2 = +least;
    const val3 = +most;
    const val4 = +max_backoff;
    const val5 = +timeout;
    const val6 = +adaptive;
    const ptr0 = passStringToWasm0(layout, wasm.R, wasm.S);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.O(ptr0, len0, val2, val3, val4, val5, val6);
    this.__wbg_ptr = ret;
    DriverFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
};
function __wbg___wbindgen_boolean_get_4f1baf9a00be3c74(arg0) {
  const v = getObject(arg0);
  const ret = typeof v === "boolean" ? v : void 0;
  return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
}
function __wbg___wbindgen_is_undefined_be5b34249ff1fc15(arg0) {
  const ret = getObject(arg0) === void 0;
  return ret;
}
function __wbg___wbindgen_number_get_934b640d0889af78(arg0, arg1) {
  const obj = getObject(arg1);
  const ret = typeof obj === "number" ? obj : void 0;
  getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
}
function __wbg___wbindgen_string_get_7ce8eee7fd327545(arg0, arg1) {
  const obj = getObject(arg1);
  const ret = typeof obj === "string" ? obj : void 0;
  var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.R, wasm.S);
  var len1 = WASM_VECTOR_LEN;
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
  getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
}
function __wbg___wbindgen_throw_4c88d8bf264fd984(arg0, arg1) {
  throw new Error(getStringFromWasm0(arg0, arg1));
}
function __wbg_abort_f8d1589eb0c65ee2(arg0) {
  getObject(arg0).abort();
}
function __wbg_addEventListener_847fd86b8c33ec43() {
  return handleError(function(arg0, arg1, arg2, arg3) {
    getObject(arg0).addEventListener(getStringFromWasm0(arg1, arg2), getObject(arg3));
  }, arguments);
}
function __wbg_bind_8714e4aa2059a8db(arg0, arg1, arg2, arg3) {
  const ret = getObject(arg0).bind(getObject(arg1), getObject(arg2), getObject(arg3));
  return addHeapObject(ret);
}
function __wbg_clearTimeout_98556c9836c40811(arg0) {
  clearTimeout(getObject(arg0));
}
function __wbg_decode_66d3b657c3805291() {
  return handleError(function(arg0, arg1, arg2, arg3) {
    const ret = getObject(arg1).decode(getArrayU8FromWasm0(arg2, arg3));
    const ptr1 = passStringToWasm0(ret, wasm.R, wasm.S);
    const len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  }, arguments);
}
function __wbg_getReader_af1c00715bbf8c30() {
  return handleError(function(arg0) {
    const ret = getObject(arg0).getReader();
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_get_10d7d98f6f52b348() {
  return handleError(function(arg0, arg1, arg2) {
    const ret = Reflect.get(getObject(arg0), getStringFromWasm0(arg1, arg2));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_get_556f1c9a5c587e8c() {
  return handleError(function(arg0, arg1, arg2, arg3) {
    const ret = getObject(arg1).get(getStringFromWasm0(arg2, arg3));
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.R, wasm.S);
    var len1 = WASM_VECTOR_LEN;
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
    getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
  }, arguments);
}
function __wbg_length_186163212ffe79c3(arg0) {
  const ret = getObject(arg0).length;
  return ret;
}
function __wbg_new_37eb45aaf5eeb820() {
  const ret = new Array();
  return addHeapObject(ret);
}
function __wbg_new_5f28518387ad0e34() {
  return handleError(function() {
    const ret = new AbortController();
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_new_b0f6715afbb99966() {
  return handleError(function() {
    const ret = new TextDecoder();
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_now_012a3a34ea81a035() {
  const ret = performance.now();
  return ret;
}
function __wbg_now_463ac581d2fc7ea3() {
  const ret = Date.now();
  return ret;
}
function __wbg_parse_c3f72b5a24f83c01() {
  return handleError(function(arg0, arg1) {
    const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
    return addHeapObject(ret);
  }, arguments);
}
function __wbg_parse_db19ce9de46824f7(arg0, arg1) {
  const ret = Date.parse(getStringFromWasm0(arg0, arg1));
  return ret;
}
function __wbg_payment_d80983606c272816(arg0, arg1) {
  getObject(arg0).payment(takeObject(arg1));
}
function __wbg_prototypesetcall_13162965d1fe7aa3(arg0, arg1, arg2) {
  Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), getObject(arg2));
}
function __wbg_push_c9f4893fc209f768(arg0, arg1) {
  const ret = getObject(arg0).push(getObject(arg1));
  return ret;
}
function __wbg_random_df36b90cd78a7d54() {
  const ret = Math.random();
  return ret;
}
function __wbg_read_e3bea75dace70752(arg0) {
  const ret = getObject(arg0).read();
  return addHeapObject(ret);
}
function __wbg_removeEventListener_4e20bd5fac3de092() {
  return handleError(function(arg0, arg1, arg2, arg3) {
    getObject(arg0).removeEventListener(getStringFromWasm0(arg1, arg2), getObject(arg3));
  }, arguments);
}
function __wbg_request_2999b2d88fbcb833(arg0, arg1) {
  const ret = getObject(arg0).request(takeObject(arg1));
  return addHeapObject(ret);
}
function __wbg_send_bd9056d37b3b67c9(arg0) {
  const ret = getObject(arg0).send;
  return addHeapObject(ret);
}
function __wbg_setTimeout_e31d8d33be568d80(arg0, arg1) {
  const ret = setTimeout(getObject(arg0), arg1);
  return addHeapObject(ret);
}
function __wbg_signal_fac908876f45725d(arg0) {
  const ret = getObject(arg0).signal;
  return addHeapObject(ret);
}
function __wbg_state_623fc1a3d4b29ed1(arg0, arg1, arg2, arg3, arg4, arg5) {
  getObject(arg0).state(arg1, getStringFromWasm0(arg2, arg3), arg4, arg5);
}
function __wbg_static_accessor_GLOBAL_ac705d290da425bc() {
  const ret = globalThis;
  return addHeapObject(ret);
}
function __wbg_then_d704294679f0796e(arg0, arg1, arg2) {
  getObject(arg0).then(takeObject(arg1), takeObject(arg2));
}
function __wbindgen_generic_0000000000000001(arg0) {
  const ret = arg0;
  return addHeapObject(ret);
}
function __wbindgen_generic_0000000000000002(arg0, arg1) {
  const ret = getStringFromWasm0(arg0, arg1);
  return addHeapObject(ret);
}
function __wbindgen_object_drop_ref(arg0) {
  takeObject(arg0);
}
var DriverFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.M(ptr, 1));
function addHeapObject(obj) {
  if (heap_next === heap.length) heap.push(heap.length + 1);
  const idx = heap_next;
  heap_next = heap[idx];
  heap[idx] = obj;
  return idx;
}
function addBorrowedObject(obj) {
  if (stack_pointer == 1) throw new Error("out of js stack");
  heap[--stack_pointer] = obj;
  return stack_pointer;
}
function dropObject(idx) {
  if (idx < 1028) return;
  heap[idx] = heap_next;
  heap_next = idx;
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
function getDataViewMemory0() {
  return new DataView(wasm.L.buffer);
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
function getUint8ArrayMemory0() {
  return new Uint8Array(wasm.L.buffer);
}
function getObject(idx) {
  return heap[idx];
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    wasm.U(addHeapObject(e));
  }
}
var heap = new Array(1024).fill(void 0);
heap.push(void 0, null, true, false);
var heap_next = heap.length;
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passStringToWasm0(text2, malloc) {
  const bytes = new TextEncoder().encode(text2);
  const pointer = malloc(bytes.length, 1);
  getUint8ArrayMemory0().set(bytes, pointer);
  WASM_VECTOR_LEN = bytes.length;
  return pointer;
}
var stack_pointer = 1024;
function takeObject(idx) {
  const ret = getObject(idx);
  dropObject(idx);
  return ret;
}
function decodeText(bytes) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
}
var WASM_VECTOR_LEN = 0;
var wasm;
function __wbg_set_wasm(val) {
  wasm = val;
}
var imports = { a: { A: __wbg_random_df36b90cd78a7d54, B: __wbg_new_5f28518387ad0e34, C: __wbg_signal_fac908876f45725d, D: __wbg_request_2999b2d88fbcb833, E: __wbg_setTimeout_e31d8d33be568d80, F: __wbg_addEventListener_847fd86b8c33ec43, G: __wbg_state_623fc1a3d4b29ed1, H: __wbg___wbindgen_string_get_7ce8eee7fd327545, I: __wbg___wbindgen_throw_4c88d8bf264fd984, J: __wbindgen_generic_0000000000000001, K: __wbindgen_generic_0000000000000002, a: __wbindgen_object_drop_ref, b: __wbg_abort_f8d1589eb0c65ee2, c: __wbg_clearTimeout_98556c9836c40811, d: __wbg_removeEventListener_4e20bd5fac3de092, e: __wbg_parse_db19ce9de46824f7, f: __wbg_parse_c3f72b5a24f83c01, g: __wbg_send_bd9056d37b3b67c9, h: __wbg_bind_8714e4aa2059a8db, i: __wbg_static_accessor_GLOBAL_ac705d290da425bc, j: __wbg_get_10d7d98f6f52b348, k: __wbg_then_d704294679f0796e, l: __wbg_get_556f1c9a5c587e8c, m: __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, n: __wbg___wbindgen_is_undefined_be5b34249ff1fc15, o: __wbg_length_186163212ffe79c3, p: __wbg_new_b0f6715afbb99966, q: __wbg_decode_66d3b657c3805291, r: __wbg_prototypesetcall_13162965d1fe7aa3, s: __wbg___wbindgen_number_get_934b640d0889af78, t: __wbg_now_463ac581d2fc7ea3, u: __wbg_now_012a3a34ea81a035, v: __wbg_getReader_af1c00715bbf8c30, w: __wbg_read_e3bea75dace70752, x: __wbg_new_37eb45aaf5eeb820, y: __wbg_push_c9f4893fc209f768, z: __wbg_payment_d80983606c272816 } };
var link = __wbg_set_wasm;

// target/core/watch/packed.js
var packed_default = "#{,{>{8$###$|Y$C{+%{J{J#{+&{J{J{J#{+${J#{+${J${J{+'{J{J{J{J#{+%{J{J${J{+'{J{J{J{J${J{+#${J{+&{J{J{J${J{+({J{J{J{J{J#{+#${G{+){J{J{J{J{J{J#{+%{G{G${G{+%{J{J${G{+%{J{G${J{+){J{J{J{J{J{G#{+${G${J{+({J{J{J{I{G#{+*{J{J{G{G{G{G{J${J{+){J{J{J{H{J{J#{+){J{J{J{G{J{J#{+){J{J{J{I{J{J#{+${J${G{+){J{J{J{J{J{J${J{+({J{J{J{J{J${J{+({J{J{H{J{J#{+({J{J{G{J{J#{+({J{J{G{J{J${J{+({J{J{H{J{J${J{+({J{J{I{J{J${J{+({J{J{I{J{J#{+##%|R$H${,${,#%${,${-#%${,${.#%${,${/#'${,${0#0${,${1#(${,${2#&${,${3#)${,${4#*${,${5#+${,${6#$${,${7#'${,${8#&${,${9#&${,${:#&${,${;#*${,${<#'${,${=#$${,${>##${,${?#-${,${@#-${,${A#&${,${B#&${,${C#*${,${D#(${,${E##${,$d#-${,$e#*${,$f#&${,$g#(${,$h#1${,$i#'${,$j#2${,$k##${,$l##${,$m#3${,$n#(&sr,,#45$%($#,#$')$##,..#$'678##'$+&$9+&(()#)%)#+:$;#)<=>?@A%+#%$//####%%%%$#$+#*B'(${;$WW(&$#$)6&{J$d{KC.{J#d|+L.{J#d|;L.*L-$o%#$p#p$q#H$r#L$s&$$t&%$u#m$v#o$w#{8$x#{5,\\$#d$.VFGv{'xx{&zZ{*\\Zx{%zxZzZ\\a{#{(\\_Z\\ZbZ`\\ZZZ{$__Zxx{*_Z^{=y{7{7{7{>/$%-|b{&r|jJ&<{J&{I){G%{JF#d|3%{6E(G#C#'{JC#K%#'cd|2CD%d|B#/%.C#d{JY%#C#d+{6E6K%#d${5D*C6C*Y%#C*h'c#.C(C6Y%{_$C(C#Y%{[$C(C#d+{5E2Y%{W$C%d)p'c%ce%DA%c%c%c%c%c%c%cC%P#{kE1((&%$#'.e)DA/'.C'd{KEd,3kE&3/D?C&3{6C'3{6C?h0(e'DA/'.e(DA/%.e&DA/$.e+DAC#K%|W(C&j0#C%d(i'cC#K%{[(d%i0$%c%cC#K%{c('c%cC'd{rEd(3kE+30h'cC+31d{K{K|3#C#K%|#({6n'cC#R$|'(D)C+3{6d%D//'.C(d|k${5C+31E03YC(K%|o$D,C(K%|k$d$i'cC(K%{K%=#.C(K%{K%D)C+31E*C+31j'cF#d3{6G#F#dC{6G##(C)C*C+34C#d{s({5C)C03MC,C)3cC+3{6e&DBd$D./%.#.C#K%{[(C#d{_({5K%#3{9C#d#Y%{[(32D*C(d{K${53{)%cC(K%{K$d$i'cC#R$|'(D0C(K%{O$D&(C(d|k${5C*C#K%{w(C#K%|#(33C(K%|o$D)C(K%|k$D&C(d|k#{53{)C(K%{Cd$i'{Jd{K{K{K{K{CD)C(K%{G(C(d|c#{5C&C)3{:C(K%{?D)C(K%{;.D&C*3{6C#R$|'(D0C)d{K{K{K{K{Cj0$.C&3{6d$D&d#D).C(C&Y%|o$C(C)Y%|k$C+3{6C)d|r|r&{<D/C)d3{AD)e%DB/%.(C(d|k${5E+C'd{wEd)3kE,35C#d|r|r&C(N&{K%ED|o&d#CDg########{1>CDg####|S|r|bc{/>E*d#C(K%|k$>E)^$|'(C,3{6C'd|%Ed*3kD-36DEC+C-d|,Ed'3UC(K%|k$E0d{K{K{K{K{Cj'cC(d{c${5C(K%|o$E,C(K%{K%3wC0C,3c(C(e#Z&{c$.C)d|;${6d|r|r&{<d|W#r'cC(d|_${5C-d|0Ed.3UC(K%|_$E+d{K{K{K{K{Cj'cC(N&{k$DFC(K%{c$D,C(d|[#{5C(K%|c$E*C(K%|g$3TC(K%{3D0%c%cC(K%{7E1d%n'c%cC0C1{5E3d${6P##d|G#j0#C3d%{6P##d|@#j0#C3d&{6P##d|:#j0#C(d|k${5C0C13we$DBC(L&|k$e$u0%C(N&{K%CFCEC,>{lg########3{.DE/&..C(d|k${5C0C13PC(K%|k$h0#C(N&{K%g#####c{Zc{mDEe$DB/$.e#DB.C+C*3c.C(CE\\&|k$(C(L&{c$e$t'c%cC(N&{k$DF37DHCECF{lEDC#N&|C({l{dCHC#N&{k({lg#####c{jc{k{/h0#C#CD\\&|C(..C'd|;Ed'3kE+38D)C(d|S#{53{)d$D0e&DBC(K%{+d$i'cC(K%{/E)3{6d#D0e#DB.C#K%{c(C#d{g({5E,K%#3{9C,C)Y%#C#C0Y%{c(C+3{6C*D).C-3{6CBe&tD.d%D/CBe&u0$.C#K%{c(h0$C$C&C#K%{g(393{-.C/C)d3{?{=D/C(N&|k$DG.C'3{6C.0&CG|0ECeC{S{rD&CC{rD.C/d3{AD).C#K%{[(D*C#d%Y%{[(C*d%i'cCBe%t'cC.C&3c.C%d(j0$/&.C(d|k${5E&d'{=C#d{_({5dG|o-##C(C*Y%|k$C&3rCBe%u'cCBDAC)D0(%{IC#K%|S(D)C#K%|O(D&C(d|K#{5CG|0EAeC{S{rE4C/3fCA{rD8C(K%{#d$i'c%cC(K%{'D5C(C)Y%{o$C(C&Y%{k$C(C/Y%{g$C(C4Y%{c$C(d|k${5C(d{c${5d{[Fd0d{wEd)3[C(K%|k$E9d{K{K{K{K{Ci'cC53{6/$.C(K%{K%D=C(K%|o$D:C(L%|o$DAC(d|C#{5C&C)d{hFd+3IC(K%wC(K%sD*CA{rE;CAeC{S{rE<d{SFd+3VD&C(d{nEK##Y#{N%C(d{kEK%#Y%{K%d#C*>D>d'd)C&>D+C*d$C*>D7C(d{K%{5D.d#D&%c&cC&d*j'cC(d|;#{5C&C.{5P##E,3{+C(dc{6C7C>C(K%kE-C(K%oE13IC(d[{5C(K%cE)d$C)>C(K%gd#C)>3WC(C(L&[Z%|S$C&d${5D&&c%cC(dS{5C(d|S${53JC(K%SE)h0#C(d|_${5C)C(K%W3iC(K%|_$E3d{K{K{K{K{Ci0$C;C<C(K%|c$E*C(K%|g$3VD@C3C*3cC@h0$/'..C,C+C;C<C-C13V>D+/$..C+D,.d#D+C(d{w${5C(d{c${5E&d{pFd0d#C#3[C(d|+${5C&d|%Fd2d#C#3[C(d|7${5C&d|4Fd1d#C#3[C(d|C${5C&d|BFd1d#C#3[C(d|S${5C&d|ZFd3d|PFd-3[C(K%|S$E*d{K{K{K{K{Cj'cC(d|k${5C(K%|W$E-C(K%|[$E13PC(L&|k$e$t'cC(N&{K%EDg#####c{Zc{mCDCDg###|[{AkZe{.>EFg########{/CFg##|O|5+|%af{0{<D+(%cC1d.l0#C-P#'dPj0#C-P#*dPj0#C-P#-E&dCiC&d|g#i{=hC&d|G#j{<0#C&|3d.D)&c%cC)C1iE30#C)C-{5P##E+dS{6d|r${<d-lC+d]i{=hC+dQj{<0#C)d${5D)/$..d#D+C(d#Y%|g$C(e{K{K{K{K3Z%|_$dcq'c%cC(dK{5C-C1d.3eC(K%KE)h0#C(K%OD&C(C)Y%{[%C(d{RFY%{S%C(d-Y%{O%C(C-Y%{K%C(C&Y%{_%C(C3Y%{g%C(d$Y%{W%C(d{QFd$C3>Y%{c%d#D)&cC)dCj'cC(d|_${5C)C(d|k${5{5E&d+{5K%#C&d/{5K%#3MC)d+{5D)/$..C(d|k${5C(K%|c$E&C(K%|g$3wC(K%|_$C&3cC(K%|k$D+C(N&{K%DF/%..d#d$3c..C*C-3c.C#N&|C(DD%cC/C#K%|3(i'c%cC(K%|G$D7C(K%|C$C(K%|;$D-C(K%|7$C(K%|/$D3C(K%|+$C(K%|#$D)C(K%{w$C4C#K%|/(C/3{;h0#C#N&|;(CD{-0#C8C43cC9C:3cC)3{1C33{1C-3{1C73{1C53{6/%..3:D-C(dC{5C,3{+C-C(K%CC(K%G3GE&3;=C&3{6C(C(K%|'$Y%{_%C(C(L%{w$Z%{W%C(C(L&|+$Z%{c%C(C(K%|3$Y%{k%C(C(L%|7$Z%{o%C(C(K%|?$Y%{w%C(C(L&|C$Z%|#%C(C(K%|K$Y%|+%C(C=Y%{S%C(C:Y%{O%C(C9Y%{K%C(d(Y%|o$d#D&d#D.%c&c%cC&d(i0%C&d${5D*d{L+D)%c%cC.C(d|k${5{5E1d+{5K%#E3d{K{K{K{K{C{61%$%#.C1d/{5E)K%#D&C)L%#EA{rCAeC{S{r3GD)C3C&3c.C-C)3;=C)3{6C.d/{5D.C*D&/$..C(C*Y%|k$C*d(i0#d'C&{6D&C1d;{5D)&cC&h0$C)d'{6K%#C)K%#3{1C&d${6D&C)d/{5D)/#.#.d{L+D)C+'cCFCD{k3FD).C-C)3;=C)3{6C-C53;=C53{6C$C-3<C#K%|+(C#d|/({5K%#3cC#CD\\&|;(C#C/Y%|3(C#CG\\&|+(C#e%Z&|['.C,{xe|r${N|2DGe*/%..C8C43ce#.DAd%D/.C%d(i0$C'3{6/$.C'3{6CAe+t0$.37DFC(d|k${5E,d{YDd+3nE*d{TEd23kE)3dC(K%|o$E'd#C(K%|k$E%d{K{K{K{K{Cj>C(K%{K%d{cEd)3sD&C%C'3{1C)3{6C*3{63=DHC#N&{s'DEC#P#|+'D%C,C23]C(N&{K%DDC(L&|k$DBC#C&]#|+'C#CH\\&|#'C#CF\\&{s'C#C#N&|3'CFCFCEC%d%i>{lCDg########CBe%u>g########CAe)t>3{.{kEF\\&|3'C#P#|T'D'%cCAe%{%'c%c%c%c%c%c%c%c%cCA{rd&{61)&(%$#*'.d$D%C'd|r${<d%r0+C#d%]#|T'C#d#Y%|O'C#d&^$|K'C#CG|0{rE']#|U'C#L&+e$t'cCFC#N&3{lg#####|l(d{1'cC#C#N&;g|6|hK{'{Z|5|`b{mg######|cb3{.\\&;..C#C23jEE\\&|;'C'd|r${<d)j0+C#N&{['g#####c{je3{/DDC#CECFCFC#N&K{lg######|c{JC#K%C>{lCDCHg{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{k{m{k3{.\\&|;'/+.C'd|r${<d%r0'C2d$C#e#CF3Kd#D%/*.C23hh0%C#d&^$|K'/%.d#D%C#d#]#|S'C'd|r${<d%r0%C#d&]#|T'C#C23j\\&|;'/(.d$D%C#d$]#|S'C23N/'.C23N.d$D%/%..d$D%C'd|r${<d%r0#C2C/C0CACG3K.C(d|k${5C23]%cC(L&|k$s'cC(N&{K%g|o{t|d|Ep{-sb{.'cd#D%C#d#]#|T'C#N&|3'DEe$DA&cC%d|S&j'cC#C%{5E'dK{5E&N&#DIC&CE\\&#C'dC{5E&L&#DBC&CAZ&#C%d3{5D%CIDECBDA/$..C#d{[({5E&3{4d%D'C#d%Y%{[(C#C#K%|W(d${5E%Y%|W(3>D)C(d;{53{)C(K%;d$i'cC(K%?3{6(C$C%C$C)3?3@3{-37DEd$D'.C&3{4C#d#^$|'(C#d#Y%|#(C#e{K{K{K{K3Z&{s(C#CE\\&{k(C#d#Y%{c(C#C)Y%{_(C#C'Y%{[(/%..C%0#C#d{[({53{4C#d%Y%{[(.C(d|k${5C23]C(L&|k$e%t'{Jd#(C(N&{K%DDC$d'd#3uE%CD3AD'C%3{6d$.D&C#K%{K(C#d{O({5E%K%#3{2C%C'Y%#C#C&Y%{K(C23lE&C#K%{S(E%j'cC&'{Jd#D%C$d&d#3uD/C(d{K%{5d|3Dd|3#|o-##&c%cC%d|3#i0#C%C(d|k${5{5E*d+{5K%#E&h0#C*d3{5K%#D)C*d7{5K%#D'C&C*d/{5K%#3nE&C)C'C/3BC(d3{53{)C(K%3C(K%73{9C&3{6C%d3{5D%/$..C#K%{S(D%d$(d#.D&C%C#d{W({5E%K%#3SC%C/Y%#C#C&Y%{S(.%{GC(d|k${5C23XC#L&|['DAC#C(L&|k$EBZ&|['C#N&|c'DDC#C(L&{K%Z&|c'C#P#|o'D&C#R$|m'D%C#R$|k'D)C#C(L&{S%Z&|k'C(P#{W%D'C(R${U%D*C(R${S%D,C(N&{K%DE%cCAe%tCBe%t{='cCAe%uCBe%u{=h0&(C&C'jC)d&jC,d&j{=C%C*iC)d%j{=hC)C,j{=C)d&iC,d&i{=>{=h'cCB{rD%CAe$u'cC%d${<h0((C%d${<'cCDCE{,0)(C*d#C,d%i>D.g######|k{J/(..C*d#C,d%i>D./%..C*d#C,d%i>D.g######|k{JCBe$u0$=.CE36{kC#N&|3'{l.DDd|?ED%d*D&%c%c%c%cC,d${61&%$#&.d#D%/%.C'd(i'cd|pED%d,D&/%.C*d{x&i'{Jd|MED%d/(d|eEd|YEC*d|f&nE&>D%d.d/C&>.D&/$.d|FED%.C$C'C%d$C%>C&d#C%>C.d|r|r&{<CD3C.(C'3{6.C#C63{3C(d|3%{5G#2(d|KKD%d>..D#C(C#Y%{_$C(C%Y%{[$C(d#Y%{W$C'3{6C(d{W${5E#K%+D$C#K%'D&C#K%#'cC&C$3{3d#D&.C(d+{5E#C$Y%'C#C&Y%#C(K%+E#d$C#>C(K%/d#C#>3{<#.|)'%2{J${GF#dc{5E(G#C(dC{5C$C%3TC&C'{5D2C(K%GD,C(K%CD+C&D%d#D$%c%c&c%cC%d#C%C2j>'cC$d${5D$C%P##C%d${5E/D%dQj0%C$d${6D*(C30$d$D3d#D/C$E*d${5D$.d#D%C)C*n0&C)'cC'C)p'{JC'C)j(C&C){5O##d|2{Jo.0'.C*'cC'C*p'{JC'C*j(C&C*{5O##dck.0'.C$D6C(d|N#Y%SC&C){5D0C*C){6D)C(C,'{JC(dS{5C+d$3{;D1C(d;{5C+C,3WC(K%?D%C(K%;(d#D1d$.E$Y%KC(C%Y%Od#D%g########D7&c%cC%D+C$D,C(d3{5C(dK{5E.3JC(K%3E%h0#C(K%7D$%cC1'{JC(dS{5C0C)3PC(K%S'cC(N&[C7{,0%.C+D%C,(C(d+{5C.3JC(K%+E.h0)C(K%/C(dS{5C%C$3iC(K%WE%d#C(K%SE5d{K{K{K{K{Cj>C(K%[C0C)3sD$C5C%3{1C.C+C$>D%C,C$>.D$.C7g######|cb{kD7/$..C+h0%C*d${5D)C/D%C6D$/$..C+D%/$.d#D%.C#C,Y%'C#C%Y%#C(dc{6G#.|O%$/{JF#d3{6E(G#C$K%'D+C$K%#D,%c&c%cC%C+iE-0%C)D0d#D)C0h'c%cC%C,{5E.P##E&dEi'cC*d${>D*/$.C&d|O#i'cd$D)/$.C*d${<'cd$D*/$.d#D*%c%c%c%cC&d|N#{61&&'#$.C'h0(/$.%c%cC&d|n#{61&&'#$.C'0$/(.C'C&dOiC&d]i{=h{=0%/'.C'd${6D'/$.C'd${5D'..C%d${5D%/$..C%'cC%C+r'{JC-h(C.O##d|2{Jo.0$.C%d${5D)C(d+{5C,C%3TC(K%/D%C(K%+C(C,C+C)3eC(K%#E)h0#C(K%'D'C$C)Y%#C$C'Y%'d#C%>D/.C#C%Y%'C#C/Y%#C(d3{5G#.|I&&({G&{J${IC#C%^$|E'C#C$^$|C'C#P#|L'C#d&]#|L'C#C#K%|G'd${5E-d{JC->E-Y%|G'C#P#|#'D/C#N&{s'D(d$dBC-C-dBr>{?|+g#####c{zc{mC#N&{S'3{/D*C#C#N&|+'E+C*g########C(C/d%i>E*g{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{k{m{kE(\\&|3'%c%cC$d|r|r&{<E$d%jC%d|r|r&{<E%d{x&j{='cC$d%jC&e$u{=C%d|j&j{=0%(C#N&+D)C#C+\\&+C#L&#D0C#e$Z&#C&{rD$C#P#{c'd$i'cC0{rC+C){lg####{Kr5d{0{<C#N&3E)g######|cb{/{='cC#C)C#N&{K'E){mE,C,{kC'gVVVVVV|Vb{mg########C$d${<>3{.g#####o|Pc3{/C){ng######|cb3{.\\&3..C$d${<h0$.C#C'g####c{Bnd3{/C+{kC*C#N&3g#####c{Zc{m{m{kE(\\&|3'.C#C(\\&|;'C#C(C#3j3{.\\&|3'.d$i'cC#3N..|k&$${JF#d{['{6E*G#C*d+{5C#C$3{:C*C*K%/E#Y%?C*C*K%+Y%;C*C#Y%7C#d{K{K{K{K{Ci'cC*d7{5E#K%'D$C#K%#E)d{K{K{K{K{Ci'cC#K%+D#(C)C$3cd#D$.C*C#Y%'C*C$Y%#C*K%#E#d$C#>C*K%'d#C#>3{<#.d#D$&cC$d|S&j'cC$C*dC{5{5e#Z&#C$d3{5D$/$..C*C*K%?Y%{S'C*C*L%7Z&{K'd+d|c(3OE#'{JC#e{K{K{K{K{K{K{K|kbZ&CC#e#Z&3C#d#Y%+C#e{L{K{K{K3Z&#C#dK{5C*dC{5d|S&|o-##C#e#Z&|;'C#d%]#|3'C#C)d#j]#{s'C#C(\\&{k'C#C'\\&{c'C#C&\\&{['C#C%\\&{S'C#e#Z&|C'C#e#Z&|K'C#d#Y%|;(C#e{K{K{K{K3Z&|3(C#d%Y%{c(C#d#Y%{[(C#d#Y%{S(C#e%Z&|c'C#d*]#|]'C#d{K)^$|['C#d#Y%|W'C#d&^$|S'C#e#Z&|K(C#e#Z&|C(C#d#Y%|_(C#C*L&{K'Z&|S(C#C*K%{S'Y%|[(C*d{['{5G#C#d+{5(#..{r%$*{JF#dC{6E&G#%c%cC%C#K%#E'C#K%+E*{6n'{JC%C%C*{5E(p'cC&d7{5D+d+C(C'd${?E,C(C,n>E(C(d+p>E(d#q'cC''{JC#K%'D)C&d$Y%?C&d;{5(d#D'C&d?{5.C'Y%#C&K%?'{JC&K%;E''{JC)C'd$C(3q(C&d+{5C(3{0C&K%+.(C&C(3{0C&K%#.E''{JC#C(Y%#C#C'Y%'/'(C&d$Y%7C&d3{5D+C(.D).C+C)Y%#C&K%3=C&K%7=.#(C%h0%C#K%'.D'.C%h0#C'C*{5C$C%|o-##.C#C%C*{5Y%+C&dC{5G#.{n&%({G&{JC#3l'c%cC#P#|#'d${<0#C#N&|+'E&C#N&|;'{.0#C#P#|L'D)C#K%;D+C#N&CC&{lg#####c{Zc{kg########3{.g########C+>D$%c%c%cC)d${6d#C)d$n>d${61%#%$.C$g########{/0%/$.C$g########{/h0#C#d$]#|L'/$.C#d#Y%|G'C&C${kD$C#N&{S'g#####c|2c3{/D%C#N&|k&C%g{e{d{d{d{d{d|\\b{m3{/D%g######|cbD'%c&cC*d|S&j'cC#C*{5C*d3{5D*d;{5L&#e$u0$C#C*{5d3{5N&#g#####o|`c{kC${lE(g########{.C'g######|cb{kE'C(C%{ng########C%g#####c{jc{/>{kg######bc{.{=0$/%..C#d&]#|L'C#C$C#N&|3'C&3{.3{/\\&|3'/$.C#C#N&|3'C#3j3{/\\&|3'...{m%$){J&c%cd|#Ld|#LP##E%d$C%>]##C%h0#&cd|#LP##'c/$(/&.#.#..d#d+C#C#d+p>{6D(d+C$C$d+p>d*{5d{C{<E#d|r|r&{5E$d{K{K{G{<D)C$d3{AD*d|'LD$%c%c&cC$E%K%#E$d{Jj'cC#C$C$K%'{5E'r0$C$C(C'C#{6{<E&n0$(C*c#E$d{Ji0%C$d3{?C)3Qd|'LD$/$..C#C&{5E#C'l'{JC#C$Y%#C#C'C#{6Y%'C%C#Y%#C#K%#(C%D#C$.D%C$C&j'cC%C&C${6Y%'(C#C%K%#Y%#./$.d#D&.d|#Ld#]##C&.|m$&*{J&{G${IC$C%{5D)d$D%%c&c%cC&D(&cC-D.&c%cC$C)i0&C$P##E*dS{6d|r${<E'd-l0#C$d${5D$C*dQiC%{<D+g######|cbD.d$D&d#D%C+0$/(..d$D%C/g######Gc{mg########C(d${<>C'|+{kD/C$d${5D$C&D,d#D&d$D(C,h0#.C.g######Gc{mD-d$D&d#D%/$..C(d${<h0#C/C.g######|cbC&>{nE-C-{-0#C#C-\\&+e$D0.C#C0Z&#.|P$$&{Jd+C$C$d+p>d*{5d{C{<E%C#{5D&d|'LD$%c%c&cC$E'K%#E$d{Jj'cC$C&i0%C#C$p0$/&..C#C%Y%'C#d{JY%#C'C#Y%#2.C%C$K%'{5D%C$K%#E$d{Jj'cC$K%'E&C${5C#i'cC$C%C&{5Y%'C'C$Y%#2..C'C#Y%#C#C$Y%#C#C%Y%'2.C$K%'E&C${5C#j'cC#C%Y%'C#C$Y%#C'C#Y%#(C$C%C&{5Y%'..|;$$${JF#dC{6E(G#C(d+{5C$C%C&C'3I%cC(K%+E%'c%cC(K%/E$h0#C%P##E&dPjC&dS{6d|r${<d,n{<'cC&dEjC$d&l{=0$C#C%C$3i/&.C(d7{5C$3YC(K%;D'C(K%7d$i'cC(K%?=#.C(K%?D&C$'cC&C%C$|o-##.C#C$Y%+C#C&Y%'C#C'Y%#/%..C#d{K{K{K{K{CY%#.C(dC{5G#.{g$$({JF#d|C#{6E%G#C#'cC%d3{5d|3Dd|3#|o-##d#D#&c%cC#d|3#i0#C#C%d+{5{5E&d+{5K%#E'h0#C&d3{5K%#D(C&d7{5K%#D)C'C&d/{5K%#3nE&C(C)C$3&C%3{)C%K%#C%K%'3{9C&3{6C#d3{5D#/$..C$3{6.C%d|C#{5G#.{]$$%{JC$C%{5D&%c&cC%'cC$P##d,{6E'd:nd$C'{?d{f{K{K'{<h{=0%C$d${5D$C%d${6D%/$..d#D%C&D$.%c&cC%'cC$C%{5d${6P##d,{6E&d:nd$C&{?d{f{K{K'{<h{=0%C%d${6D%/$..d#D%.C#C%Y%'C#C$Y%#.{j$$${J%c%{JF#dC{6E'G#C'd;{5C$C%C&3.C'K%?D%C'K%;D$C'd3{53{)C'K%3d$i'{JC'K%7(C$'cC'd+{5C$C%3{:C'K%+E%C'K%/E&d{L{K{K{K{Ci0%=(d{K{K{K{K{CD&.C#C&Y%+C#C%Y%'/%..3{6d{K{K{K{K{CD&.C#C&Y%#C'dC{5G#.{A$${JC$C&i'c%c&cC$'cC%P##D&C#P##D'C%d${5D%C$d${6D$C#d${5D#dCd#C'd|4#{6d|r${<d=l>C'{=d|r${<dCd#C&d|4#{6d|r${<d=l>C&{=d|r${<i0$/%..d$2..d#.{B$%{J%{JF#d3{6E&G#C%'cC&d+{5C$C%d$3eC&K%+D'C$P##d|N#{6d|R${<'{Jd#(C&K%/D$C'.D%d#C'h0$=(d#D%.C%.D%C#C$d#C%>Y%'C#C%d$C%>Y%#C&d3{5G#.{I%%{J${Id'D%C$P#|M'E&d%{6d|r${<d'r'c%cC$3h'cd(D%/$.C$P#|#'d${<'cd%D%(d&C&d*jC$R$|C'd&jE&>D%C&{xD'...C#C%]#7C#C'Z&#C#C$K%|C'Y%3C#C$N&|3'\\&+.{B$%{JC#%{JF#d3{6E%G#C$d#q'{JC$h'cC#e{K{K{K{K3Z%'d#/%.C%d+{5C$3{0C%K%+E&'{JC#C&Y%+C#C$Y%'d#(C#C$Y%+C#d$Y%'d$.(C#d#Y%'d$..Y%#C%d3{5G#.&##.{G$&{JF#d3{6E)G#C$K%'D*C$K%#D+C)d'{5C$K%+C$K%/C%C&3RC'C)K%+E$C)K%'E%d{K{K{K{K{CiE&>E''cC#C+C*C'C(C)K%/C&>3R(C#d{K{K{K{K{CY%#.C%C$3{1C)d3{5G#.&##.{E#C$P#|L'd%l'cC#e$Z&#C#C$N&{['C$N&|+'C$N&C{lg######|c{JC$K%;>{lg########3{.\\&+2.C#C$3l'{IC$P#|#'d${<'{Ie%(C#C$N&|3'C$N&|+'{l\\&+e#.(e%.Z&#.&##.&##.&##.&##.&##.o$${JF#d3{6E%G#C#'{JC%d$Y%/C%d+{5(d#D#C%d/{5.C#Y%#C%K%/'cC%K%+E#'cC$C#3t..C%d3{5G#.{'$%{JF#d3{6E%G#C%d+{5C$3DC%K%+E$'cC%C$C%K%/3{:C%K%#D&C#C%K%'E$Y%+C#C&Y%'(d{K{K{K{K{CD$.C#C$Y%#C%d3{5G#.l#%cC&'cC%C&p'{JC%C&i(C$C&{5O##dcq.h'cd#D$/%..C$C&{5D$C%C&{6D&.C#C&Y%'C#C$Y%#.p$${JF#d3{6E&G#C$C%3(D%C&d+{53{)d$D$C&K%+d$i'cC&K%/E%3{6d#D$.C#C%Y%'C#C$Y%#C&d3{5G#.f$&{JC%'c%c&cC#P##E&C$P##E'i'cC#d${5D#C$d${5D$C%d${6E%0$/%..C&C'{6D(..C(.e$${JC#P#|M'd*i'c%cC#R$|C'd%j0#C#R$|E'd{_&{6E#d|r|r&{<d6r0#d|4{K3C#{AD$..C$d${<.h$${JF#d3{6E&G#C&d+{5C$C%3fC&K%+d${<'cC#C&K%/E#3dC#3{6(C#d{K{K{K{K{CY%#.C&d3{5G#.z$${GC#N&|+'E$C$C#N&C{lg######|c{JC#K%;>{lC#N&3C#N&|k&E$g########C#N&{s'C#P#|#'d%i>C#N&{K'C${l{m{k{m{k.e$${JF#d3{6E&G#C#C$C%3,D#C&d+{53{)C&K%/d{K+C&K%+d${<E$>3{6C&d3{5G#d{K+C#C$>.[$%{JF#dC{6E$G#C#P#|K'd$i'cC$d+{5C#3XC$P#?d){<d'jD%.C$dC{5G#C%.]$${JC${4d$j'c#.C$d#d{K{K{K{K{CC${6C#r>E%h'c#.C#'cC%C#3OE$h'c#..C$.u$${J%c%c%c%cd{sLK%#d${61%$#%.#.d{wLK%#D%/$.d{sLd%Y%#d{wLd{wLK%#4*#E%Y%#d{sLd$Y%#.C%C#C$3k.Z#C&{4d$j'c#.C&d#d{K{K{K{K{CC&{6C$r>E&h'c#.C#C$C&C%3qE#h'c#.C#.Y$${JC#h'cd|KKd>3{<#.C#d+{6E#K%#D%C#3{,C$hC%d$j{<'cd{KCdb3{<#..Q#C%C&3OE%'cC&C$C$C&n>E&'cC%C#C&|o-##.C#C$3t.C%.]$%{JC#K%'D$C#K%#E%d$i'cC$3$.C%C$3{9C#K%+C#K%/3{9C#K%;C#K%?3c.I#C#hC%h{='{JC#C%{=(C$C&j'{Jd$(C#C%C$3g..h.f$${J&c%cd|#Ld|#LP##E%d$C%>]##C%h0#&cd|#LP##'c/$(/&.#.#..C#C$3Qd|#Ld#]##.T$%{JC#3)E#d{L+C$d|r${<|+3FE$C%|+3FE%3*D'C%3{6C$3{6C#3{6C'.&##.F$${GC#C$C%3'E&C&{-'{Ie#(C#C&\\&+e$.Z&#.&##.&##.&##.&##.&##.&##.&##.&##.&##.L$${Id|3LL&#D$d|3Le#Z&#C#C$eC{Sa%'C#C${rd$iY%#.&##.D#C#C$d|r${<d%{?E$K%{sGY%'C#C$K%|7GY%#.{T$$${J%cC#C#K%#d${6E$Y%#C$h'cC#K%|S(C#d|W({5K%#3cC#d{c({53{4C#K%{S(C#d{W({5K%#3{2C#K%{[(C#d{_({5K%#3SC#K%|3(C#d|7({5K%#3cC#d{Ji0$C#C#K%'d${6E$Y%'C$0$C#d|c(3t...=#C%C#d(C$3uC#d)C$3u3-C%3{6.7#C$C$C#C#C${.>C#C#{->.7#C#C#C$C#C${.>C$C${->.=$${Jd$C$3OD%C#C$Y%'C#C%Y%#.7#C#d{K{K{K{K{Cj'cC#C$3c..2#C#'cC$3%C$3{6..6#C#C#K%#d${5Y%#C$3{,.4#C#K%#d%j'cC#3r..4#d|3LC#{xeC{Qe${OZ&#.2#C#d{O+r'cC#3#..&##.0#C$'cC#C$3t...#C#'cC$3{6..3#C#C%Y%'C#C$Y%#..#C#C$C%3gh.,#C#C$3E#.'#3+.&##..|3,%#d{KC.{p,{,{?{?{0{8{;{?{0{/C{?{:C{?{,{6{0C{:{B{9{0{={>{3{4{;C{:{1Cu{@{>{?C{A{,{7{@{0C{B{3{4{7{0C{4{?C{B{,{>C{-{:{={={:{B{0{/{={0{.{@{={>{4{A{0C{@{>{0C{:{1C{,{9C{:{-{5{0{.{?C{/{0{?{0{.{?{0{/C{B{3{4{.{3C{B{:{@{7{/C{7{0{,{/C{?{:C{@{9{>{,{1{0C{,{7{4{,{>{4{9{2C{4{9C{={@{>{?{/{:{.{@{8{0{9{?{A{4{>{4{-{4{7{4{?{D{.{3{,{9{2{0{B{4{9{/{:{B{:{9{7{4{9{0{1{:{.{@{>{;{,{2{0{>{3{:{B#{Y3##+###{a3##3###{q3##)###{w3##)###{q3##)###|%3##(###{q3##)###|*3##+###{;{0{={>{4{>{?{0{/{A{4{>{4{-{4{7{4{?{Dv{?{,{?{0{3{4{/{/{0{9###$%&'(){A{,{7{@{0{>{?{,{?{@{>{3{0{,{/{0{={>{/{,{?{0{={0{?{={DP{,{1{?{0{={-{:{/{D{9{0{?{B{:{={6{?{4{8{0{:{@{?{={,{?{0{*{7{4{8{4{?{0{/{-{,{/{*{={0{>{;{:{9{>{0{@{9{,{A{,{4{7{,{-{7{0{9{:{?{*{1{:{@{9{/{%w{.{,{9{.{0{7{0{/{1{4{0{7{/{>Q{>{?{,{?{@{>{>{?{,{?{@{>{0{>{1{4{0{7{/{>Q{,{8{:{@{9{?{1{4{0{7{/{>Q{.{@{={={0{9{.{D{1{4{0{7{/{>Q{9{0{?{B{:{={6{1{4{0{7{/{>Q{,{/{/{={0{>{>{0{C{;{4{={0{>{*{,{?{1{4{0{7{/{>Q{0{C{;{4{={0{>d{?{;{0{9{/{4{9{2{.{3{0{.{6{4{9{2{;{,{4{/{0{C{;{4{={0{/{.{,{9{.{0{7{7{0{/{1{,{4{7{0{/{@{9{6{9{:{B{9#*###+###'###*###,###)###*###|j4##|q4##)5##-5##45##=5##C5##{.{,{;{,{.{4{?{DC{:{A{0{={1{7{:{B###V6##s###?###(###3{,{>{>{0{={?{4{:{9C{+{7{0{1{?C|3:C{={4{2{3{?{+C{1{,{4{7{0{/-CC{7{0{1{?]C|3,-C{={4{2{3{?]C|3#R{={@{>{?{.RX\\[SZYTY{0T{1{,UXWSZUW{-{1{-{,{.TW{/Z\\ZY{/Z{0W{,V[YSR{7{4{-{={,{={DR{.{:{={0R{>{={.R{.{0{7{7R{7{,{E{DQ{={>#{.{={,{?{0{>R{5{>P{>{D{>PSQVQTSZR{>{={.R{1{@{?{@{={0{>R{5{>{;{4Q{={>#R{={@{>{?{.RX\\[SZYTY{0T{1{,UXWSZUW{-{1{-{,{.TW{/Z\\ZY{/Z{0W{,V[YSR{7{4{-{={,{={DR{,{7{7{:{.R{>{={.R{={,{B{*{A{0{.R{8{:{/Q{={>#{.{={,{?{0{>R{5{>P{>{D{>PSQVQTSZR{>{={.R{7{4{-Q{={>#o{,{E{Df{0{7{7C{4{9{>{?{,{9{.{0C{3{,{>C{;{={0{A{4{:{@{>{7{DC{-{0{0{9C{;{:{4{>{:{9{0{/#|.5##p###{?$##(###{.{7{:{>{@{={0C{4{9{A{:{6{0{/C{={0{.{@{={>{4{A{0{7{DC{:{=C{,{1{?{0{=C{-{0{4{9{2C{/{={:{;{;{0{/##{O6##C###|l^##$###R###S###T###U###,6##L###|;###O###,6##L###|.###C###{9{@{7{7C{;{:{4{9{?{0{=C{;{,{>{>{0{/C{?{:C{={@{>{?w{={4{0{/C{?{:C{>{3{={4{9{6C{?{:C{,C{7{,{={2{0{=C{.{,{;{,{.{4{?{D#V6##s###O&##,#d{wL.0Q#######|r|r|r|rV";

// js/watch/core.ts
var loading;
function loadCore() {
  loading ??= instantiate().then(link, (error) => {
    loading = void 0;
    throw error;
  });
  return loading;
}
async function instantiate() {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(unpack(packed_default)), imports).exports;
  } catch {
    return (await import("./no-wasm-XVVV736O.js").catch(importAgain)).default(imports);
  }
}
function importAgain(error) {
  const url = /imported module: (http\S+)/.exec(error.message)?.[1];
  if (!url) throw error;
  return import(
    /* @vite-ignore */
    /* webpackIgnore: true */
    `${url}#${Math.random()}`
  );
}
function unpack(text2) {
  const bytes = [];
  let carry = 0;
  for (const character of text2) {
    const digit = character.charCodeAt(0) - 35;
    if (digit < 88) bytes.push(carry + digit);
    carry = digit < 88 ? 0 : (digit - 87) * 88;
  }
  return new Uint8Array(bytes);
}

// js/common/options.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var isText = (value) => typeof value === "string" && value.trim() !== "";
var isDuration = (value) => typeof value === "number" && value > 0 && value <= MAX_DELAY_MS;
var text = [isText, "a non-empty string"];
var duration = [isDuration, "a positive number below 2^31"];
var flag = [(value) => typeof value === "boolean", "true or false"];
var callable = [(value) => typeof value === "function", "a function"];
var abortSignal = [
  (value) => typeof value?.aborted === "boolean",
  "an AbortSignal"
];
function checkOptions(options, rules2, path = "options") {
  if (typeof options !== "object" || !options || Array.isArray(options)) {
    refuse(`${path} must be an object`);
  }
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules2, name) ? rules2[name] : refuse(`${path}.${name} is unknown; use ${Object.keys(rules2).join(", ")}`);
    if (value === void 0) continue;
    if (!Array.isArray(rule)) checkOptions(value, rule, `${path}.${name}`);
    else if (!rule[0](value)) refuse(`${path}.${name} must be ${rule[1]}`);
  }
}
function refuse(message) {
  throw new TypeError(`tillwatch: ${message}`);
}

// js/common/payment.ts
var names = [(value) => Array.isArray(value) && value.every(isText), "a list of non-empty strings"];
var layoutRules = {
  statuses: {
    pending: names,
    checking: names,
    paid: names,
    expired: names,
    cancelled: names,
    failed: names,
    unknown: names
  },
  fields: { status: text, amount: text, currency: text, network: text, address: text, expiresAt: text }
};
var toPayment = ([
  outcome,
  status,
  amount,
  currency,
  network,
  address,
  expiresAt,
  body
]) => ({ outcome, status, amount, currency, network, address, expiresAt, body });

// js/watch/options.ts
var rules = {
  baseUrl: [(value) => isUrl(value) && !/[?#]/.test(value), "an http(s) URL or a path, with no query"],
  // A token of dots would climb the path, however it is encoded.
  token: [(value) => typeof value === "string" && /[^.\s]/.test(value), text[1]],
  url: [isUrl, "an http(s) URL or a path"],
  intervalMs: [
    (value) => Array.isArray(value) && value.length === 2 && value.every(isDuration) && value[0] <= value[1],
    "two positive numbers, the smaller first"
  ],
  maxBackoffMs: duration,
  timeoutMs: duration,
  adaptive: flag,
  fetch: callable,
  signal: abortSignal,
  ...layoutRules
};
function isUrl(value) {
  return typeof value === "string" && /^(https?:\/\/[^\s/]|\.{0,2}\/)\S*$/i.test(value);
}
function checkWatchOptions(options) {
  checkOptions(options, rules);
  const { url, baseUrl, token } = options;
  if (url ? baseUrl || token : !(baseUrl && token)) refuse("give either url, or baseUrl and token");
  return url ?? `${baseUrl?.replace(/(\/api\/v1)?\/*$/, "")}/api/v1/payments/${encodeURIComponent(token)}`;
}

// js/watch/session.ts
var RESUME = 0;
var SUSPEND = 1;
var REFRESH = 2;
var STOP = -1;
var PHASES = ["loading", "watching", "paused", "retrying", "finished", "error"];
var watchError = (code, httpStatus) => ({
  code,
  message: `The payment's status could not be read: ${code}${httpStatus ? ` (HTTP ${httpStatus})` : ""}`,
  ...httpStatus ? { httpStatus } : {}
});
function openSession(url, options, publish) {
  const {
    fields,
    statuses,
    intervalMs = [3800, 4e3],
    maxBackoffMs = 3e4,
    timeoutMs = 1e4,
    adaptive = true
  } = options;
  let driver = new Driver(
    JSON.stringify({ fields, statuses }),
    ...intervalMs,
    maxBackoffMs,
    timeoutMs,
    adaptive
  );
  let payment = null;
  let changed;
  let busy = false;
  const send = (signal, serial = 0, value) => {
    if (busy) return void Promise.resolve().then(() => send(signal, serial, value));
    busy = true;
    changed = void 0;
    if (signal === STOP) {
      driver?.free();
      driver = void 0;
    }
    driver?.handle(host, signal, serial, value);
    busy = false;
    if (changed) publish(changed);
  };
  const host = {
    send,
    request: async (signal) => (options.fetch ?? fetch)(url, { cache: "no-store", credentials: "omit", signal }),
    payment(list) {
      payment = toPayment(list);
    },
    state(phase, code, status, retryAt) {
      changed = {
        phase: PHASES[phase],
        payment,
        error: code ? watchError(code, status) : null,
        retryAt: Math.round(retryAt) || null
      };
    }
  };
  return send;
}

// js/watch/watch.ts
var LOADING = { phase: "loading", payment: null, error: null, retryAt: null };
var isOver = ({ phase }) => phase === "finished" || phase === "stopped";
var hasEnded = (snapshot) => isOver(snapshot) || snapshot.phase === "error";
function watchPayment(options) {
  const url = checkWatchOptions(options);
  const settings = { ...options };
  const { signal } = settings;
  const subscribers = /* @__PURE__ */ new Set();
  let snapshot = LOADING;
  let send;
  let running = false;
  function publish(next) {
    if (isOver(snapshot) || next.phase === "loading" && snapshot.phase === "loading") return;
    snapshot = next;
    if (isOver(next)) {
      send?.(STOP);
      signal?.removeEventListener("abort", stop);
    }
    for (const notify of subscribers) notify(next);
  }
  function stop() {
    publish({ ...snapshot, phase: "stopped", retryAt: null });
  }
  function getSnapshot() {
    if (signal?.aborted) stop();
    return snapshot;
  }
  function start() {
    loadCore().then(
      () => {
        if (running || !subscribers.size || isOver(snapshot)) return;
        running = true;
        send ??= openSession(url, settings, publish);
        send(RESUME);
      },
      () => publish({ ...LOADING, phase: "error", error: watchError("load_failed") })
    );
  }
  function subscribe(listener) {
    let seen;
    const notify = () => {
      if (seen === snapshot) return;
      seen = snapshot;
      try {
        listener(snapshot);
      } catch (error) {
        (globalThis.reportError ?? console.error)(error);
      }
    };
    if (!isOver(getSnapshot())) {
      signal?.addEventListener("abort", stop);
      start();
    }
    subscribers.add(notify);
    notify();
    return () => {
      if (!subscribers.delete(notify) || subscribers.size) return;
      signal?.removeEventListener("abort", stop);
      running = false;
      send?.(SUSPEND);
    };
  }
  async function* snapshots() {
    const queue = [];
    let wake;
    const unsubscribe = subscribe((next) => {
      queue.push(next);
      wake?.();
    });
    try {
      for (; ; ) {
        if (!queue.length) await new Promise((resolve) => wake = resolve);
        const next = queue.shift();
        yield next;
        if (hasEnded(next)) return;
      }
    } finally {
      unsubscribe();
    }
  }
  return {
    subscribe,
    getSnapshot,
    stop,
    refresh() {
      if (send) return send(REFRESH);
      if (snapshot.phase !== "error") return;
      publish(LOADING);
      start();
    },
    async finished() {
      let last = snapshot;
      for await (last of snapshots()) ;
      if (last.phase === "finished") return last;
      const { code, message } = last.phase === "error" && last.error || {
        code: "stopped",
        message: "The watch was stopped"
      };
      throw Object.assign(new Error(message), { code });
    },
    [Symbol.asyncIterator]: snapshots
  };
}

export {
  text,
  checkOptions,
  refuse,
  checkWatchOptions,
  watchPayment
};
