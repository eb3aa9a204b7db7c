// target/core/watch/no-wasm.js
function instantiate(info) {
  var bufferView;
  var base64ReverseLookup = new Uint8Array(
    123
    /*'z'+1*/
  );
  for (var i = 25; i >= 0; --i) {
    base64ReverseLookup[48 + i] = 52 + i;
    base64ReverseLookup[65 + i] = i;
    base64ReverseLookup[97 + i] = 26 + i;
  }
  base64ReverseLookup[43] = 62;
  base64ReverseLookup[47] = 63;
  function base64DecodeToExistingUint8Array(uint8Array, offset, b64) {
    var b1, b2, i2 = 0, j = offset, bLength = b64.length, end = offset + (bLength * 3 >> 2) - (b64[bLength - 2] == "=") - (b64[bLength - 1] == "=");
    for (; i2 < bLength; i2 += 4) {
      b1 = base64ReverseLookup[b64.charCodeAt(i2 + 1)];
      b2 = base64ReverseLookup[b64.charCodeAt(i2 + 2)];
      uint8Array[j++] = base64ReverseLookup[b64.charCodeAt(i2)] << 2 | b1 >> 4;
      if (j < end) uint8Array[j++] = b1 << 4 | b2 >> 2;
      if (j < end) uint8Array[j++] = b2 << 6 | base64ReverseLookup[b64.charCodeAt(i2 + 3)];
    }
    return uint8Array;
  }
  function initActiveSegments(imports) {
    base64DecodeToExistingUint8Array(bufferView, 4096, "c3RhdHVzZXNmaWVsZHNkZWNpbWFsc2F0dGVtcHRlZCB0byB0YWtlIG93bmVyc2hpcCBvZiBSdXN0IHZhbHVlIHdoaWxlIGl0IHdhcyBib3Jyb3dlZHJlY3Vyc2l2ZSB1c2Ugb2YgYW4gb2JqZWN0IGRldGVjdGVkIHdoaWNoIHdvdWxkIGxlYWQgdG8gdW5zYWZlIGFsaWFzaW5nIGluIHJ1c3RpbnRlcm5hbCBlcnJvcjogZW50ZXJlZCB1bnJlYWNoYWJsZSBjb2RlOiBUaGUgSlMgYmluZGluZyBzaG91bGQgb25seSBldmVyIHByb2R1Y2UgYSB2YWxpZCB2YWx1ZSBvciB0aGUgc3BlY2lmaWMgJ2ludmFsaWQnIHZhbHVlwABjcmF0ZXMvanMtc3lzLTAuMy4xMDcvc3JjL2Z1dHVyZXMvanNwaS5ycwBzcmMvd2FzbS93YXRjaC9tb2QucnMAL3J1c3RjLzU5ODA3NjE2ZTFmYTI1NDA3MjRiZmJhYzE0ZDc5NzZkN2U0YTM4NjAvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAAABPEQAAFQAAAEIAAAABAAAASkFORkVCTUFSQVBSTUFZSlVOSlVMQVVHU0VQT0NUTk9WREVDRUNNUHZpc2liaWxpdHljaGFuZ2VvbmxpbmVmb2N1c3BhZ2VzaG93AAASAAAGAAAABhIAAAUAAAALEgAACAAAAHBlcnNpc3RlZHZpc2liaWxpdHlTdGF0ZWhpZGRlbmhvbGR1bnNldHRsZWRjaGFuZ2VkaGVhZGVyc3N0YXR1c2RhdGVhZ2VyZXRyeS1hZnRlcmV4YWN0b3V0Y29tZQECAwQFBgdib2R5ZmFsc2V0cnVlbG9hZGluZ3dhdGNoaW5ncGF1c2VkcmV0cnlpbmdmaW5pc2hlZGVycm9ybmV0d29ya3RpbWVvdXRyYXRlX2xpbWl0ZWRiYWRfcmVzcG9uc2V1bmF2YWlsYWJsZW5vdF9mb3VuZGFtb3VudHJlY2VpdmVkY3VycmVuY3lhZGRyZXNzbWVtb3VyaWV4cGlyZXNBdGV4cGlyZXNJbmZvcm1hdHRpbGx3YXRjaC1zdGF0dXMvMWV4cGlyZXNfYXRjYW5jZWxlZAAAAAEABgMEBQIuMC1wZW5kaW5nY2hlY2tpbmdwYWlkZXhwaXJlZGNhbmNlbGxlZGZhaWxlZHVua25vd24AAAYAAAAGAAAACAAAAAgAAAAHAAAABwAAAAQAAAADAAAACQAAAAkAAABlEgAAARMAAAcTAAAPEwAAxxIAABcTAAAeEwAAIhMAACUTAAAuEwAABwAAAAgAAAAEAAAABwAAAAkAAAAGAAAABwAAAG4TAAB1EwAAfRMAAIETAACIEwAAkRMAAJcTAAAHAAAACAAAAAYAAAAIAAAACAAAAAUAAACdEgAApBIAAKwSAACyEgAAuhIAAMISAABjYXBhY2l0eSBvdmVyZmxvdwAAAGURAABQAAAAHAAAAAUAAABjbG9zdXJlIGludm9rZWQgcmVjdXJzaXZlbHkgb3IgYWZ0ZXIgYmVpbmcgZHJvcHBlZAAALgAAAC8AAAAwAAAAMQAAACURAAApAAAAyAAAACwAAAAlEQAAKQAAALsAAAAgAAAAbnVsbCBwb2ludGVyIHBhc3NlZCB0byBydXN0VHJpZWQgdG8gc2hyaW5rIHRvIGEgbGFyZ2VyIGNhcGFjaXR5AGURAABQAAAALAMAAAk=");
    base64DecodeToExistingUint8Array(bufferView, 5428, "/////zI=");
  }
  var scratchBuffer = new ArrayBuffer(16);
  var i32ScratchView = new Int32Array(scratchBuffer);
  var f32ScratchView = new Float32Array(scratchBuffer);
  var f64ScratchView = new Float64Array(scratchBuffer);
  function wasm2js_scratch_load_i32(index) {
    return i32ScratchView[index];
  }
  function wasm2js_scratch_store_i32(index, value) {
    i32ScratchView[index] = value;
  }
  function wasm2js_scratch_load_f64() {
    return f64ScratchView[0];
  }
  function wasm2js_scratch_store_f64(value) {
    f64ScratchView[0] = value;
  }
  function wasm2js_trap() {
    throw new Error("abort");
  }
  function wasm2js_memory_copy(dest, source, size) {
    bufferView.copyWithin(dest, source, source + size);
  }
  function asmFunc(imports) {
    var buffer = new ArrayBuffer(65536);
    var HEAP8 = new Int8Array(buffer);
    var HEAP16 = new Int16Array(buffer);
    var HEAP32 = new Int32Array(buffer);
    var HEAPU8 = new Uint8Array(buffer);
    var HEAPU16 = new Uint16Array(buffer);
    var HEAPU32 = new Uint32Array(buffer);
    var HEAPF32 = new Float32Array(buffer);
    var HEAPF64 = new Float64Array(buffer);
    var Math_imul = Math.imul;
    var Math_fround = Math.fround;
    var Math_abs = Math.abs;
    var Math_clz32 = Math.clz32;
    var Math_min = Math.min;
    var Math_max = Math.max;
    var Math_floor = Math.floor;
    var Math_ceil = Math.ceil;
    var Math_trunc = Math.trunc;
    var Math_sqrt = Math.sqrt;
    var a = imports.a;
    var fimport$0 = a.a;
    var fimport$1 = a.b;
    var fimport$2 = a.c;
    var fimport$3 = a.d;
    var fimport$4 = a.e;
    var fimport$5 = a.f;
    var fimport$6 = a.g;
    var fimport$7 = a.h;
    var fimport$8 = a.i;
    var fimport$9 = a.j;
    var fimport$10 = a.k;
    var fimport$11 = a.l;
    var fimport$12 = a.m;
    var fimport$13 = a.n;
    var fimport$14 = a.o;
    var fimport$15 = a.p;
    var fimport$16 = a.q;
    var fimport$17 = a.r;
    var fimport$18 = a.s;
    var fimport$19 = a.t;
    var fimport$20 = a.u;
    var fimport$21 = a.v;
    var fimport$22 = a.w;
    var fimport$23 = a.x;
    var fimport$24 = a.y;
    var fimport$25 = a.z;
    var fimport$26 = a.A;
    var fimport$27 = a.B;
    var fimport$28 = a.C;
    var fimport$29 = a.D;
    var fimport$30 = a.E;
    var fimport$31 = a.F;
    var fimport$32 = a.G;
    var fimport$33 = a.H;
    var fimport$34 = a.I;
    var fimport$35 = a.J;
    var fimport$36 = a.K;
    var global$0 = 4096;
    var global$1 = 5432;
    var global$2 = 5448;
    ;
    function $0($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, wasm2js_i32$0 = 0, wasm2js_i32$1 = 0, wasm2js_f64$0 = 0;
      $5_1 = global$0 - 192 | 0;
      global$0 = $5_1;
      block: {
        if ($0_1) {
          if (HEAP32[$0_1 >> 2]) {
            $8_1 = 4181;
            $0_1 = 79;
            break block;
          }
          HEAP32[$0_1 >> 2] = -1;
          $22_1 = $0_1 - 8 | 0;
          $8_1 = HEAP32[$22_1 >> 2] + 1 | 0;
          HEAP32[$22_1 >> 2] = $8_1;
          HEAP32[$5_1 + 104 >> 2] = $22_1;
          HEAP32[$5_1 + 100 >> 2] = $0_1;
          $14_1 = $0_1 + 8 | 0;
          HEAP32[$5_1 + 96 >> 2] = $14_1;
          HEAP32[$5_1 + 108 >> 2] = $4_1;
          $6_1 = 3;
          block7: {
            block1: {
              block6: {
                switch ($2_1 | 0) {
                  case 1:
                    $6_1 = 4;
                    break block1;
                  case 2:
                    $6_1 = 6;
                    break block1;
                  case 3:
                    $2_1 = $32($4_1, 4652, 9);
                    $3_1 = $59($2_1);
                    $68($2_1);
                    if (!($3_1 & 255)) {
                      break block7;
                    }
                    $6_1 = 5;
                    break block1;
                  case 4:
                    $6_1 = 7;
                    break block1;
                  case 0:
                    break block1;
                  default:
                    break block6;
                }
                ;
              }
              if (HEAP32[$0_1 + 784 >> 2] != ($3_1 | 0)) {
                break block7;
              }
              $8_1 = $0_1 + 704 | 0;
              block10: {
                switch ($2_1 - 5 | 0) {
                  case 0:
                    $6_1 = HEAP32[$8_1 + 4 >> 2];
                    $2_1 = HEAP32[$8_1 >> 2];
                    if (!$6_1 & ($2_1 | 0) == 2) {
                      break block7;
                    }
                    $9_1 = $32($4_1, 4702, 7);
                    $12_1 = $32($4_1, 4709, 6);
                    $35($5_1 + 112 | 0, $12_1);
                    $7_1 = HEAPF64[$5_1 + 120 >> 3];
                    if ($7_1 < 4294967295 & $7_1 >= 0) {
                      $4_1 = ~~$7_1 >>> 0;
                    } else {
                      $4_1 = 0;
                    }
                    $17_1 = HEAP32[$5_1 + 112 >> 2] ? $7_1 > 65535 ? 65535 : $7_1 >= 0 ? $4_1 : 0 : 0;
                    HEAP16[$0_1 + 764 >> 1] = $17_1;
                    $68($12_1);
                    $16_1 = +fimport$15();
                    if (!$6_1 & ($2_1 | 0) == 1) {
                      $7_1 = HEAPF64[$0_1 + 712 >> 3];
                      $11_1 = +fimport$16() - $7_1;
                    }
                    $27($5_1 + 168 | 0, $9_1, 4715, 4);
                    $2_1 = HEAP32[$5_1 + 168 >> 2];
                    if (($2_1 | 0) == -2147483648) {
                      $4_1 = 0;
                      $2_1 = 0;
                    } else {
                      $4_1 = HEAP32[$5_1 + 172 >> 2];
                      $2($5_1 + 112 | 0, $4_1, HEAP32[$5_1 + 176 >> 2]);
                      $25($2_1, $4_1);
                      $13_1 = HEAPF64[$5_1 + 120 >> 3];
                      $4_1 = HEAP32[$5_1 + 116 >> 2];
                      $2_1 = HEAP32[$5_1 + 112 >> 2];
                    }
                    $27($5_1 + 168 | 0, $9_1, 4719, 3);
                    $7_1 = 0;
                    $6_1 = HEAP32[$5_1 + 168 >> 2];
                    if (($6_1 | 0) != -2147483648) {
                      $12_1 = HEAP32[$5_1 + 172 >> 2];
                      $11($5_1 + 112 | 0, $12_1, HEAP32[$5_1 + 176 >> 2]);
                      $25($6_1, $12_1);
                      $7_1 = HEAP32[$5_1 + 112 >> 2] ? HEAPF64[$5_1 + 120 >> 3] * 1e3 : 0;
                    }
                    HEAPF64[$0_1 + 752 >> 3] = $7_1;
                    HEAPF64[$0_1 + 744 >> 3] = $11_1;
                    HEAPF64[$0_1 + 736 >> 3] = $16_1;
                    HEAPF64[$0_1 + 728 >> 3] = $13_1;
                    HEAP32[$0_1 + 720 >> 2] = $2_1;
                    HEAP32[$0_1 + 724 >> 2] = $4_1;
                    $12_1 = $17_1 - 200 | 0;
                    if (($12_1 & 65535) >>> 0 >= 100) {
                      block11: {
                        $27($5_1 + 168 | 0, $9_1, 4722, 11);
                        $15_1 = HEAP32[$5_1 + 168 >> 2];
                        if (($15_1 | 0) == -2147483648) {
                          break block11;
                        }
                        $7_1 = $2_1 ? $13_1 + $7_1 : $16_1;
                        $2_1 = HEAP32[$5_1 + 176 >> 2];
                        $3_1 = HEAP32[$5_1 + 172 >> 2];
                        $6_1 = $2_1 + $3_1 | 0;
                        $4_1 = $3_1;
                        block12: {
                          while (1) {
                            if ($2_1) {
                              $10_1 = HEAPU8[$4_1 | 0] - 9 | 0;
                              if ($10_1 >>> 0 > 23 | !(1 << $10_1 & 8388635)) {
                                break block12;
                              }
                              $4_1 = $4_1 + 1 | 0;
                              $2_1 = $2_1 - 1 | 0;
                              continue;
                            }
                            break;
                          }
                          ;
                          $2_1 = 0;
                          $4_1 = $6_1;
                        }
                        block16: {
                          block15: {
                            block14: {
                              block13: {
                                while (1) {
                                  if ($2_1) {
                                    $6_1 = $2_1 + $4_1 | 0;
                                    $10_1 = HEAPU8[$6_1 - 1 | 0];
                                    $18_1 = $10_1 - 9 | 0;
                                    if ($18_1 >>> 0 > 23 | !(1 << $18_1 & 8388635)) {
                                      break block13;
                                    }
                                    $2_1 = $2_1 - 1 | 0;
                                    continue;
                                  }
                                  break;
                                }
                                ;
                                $2_1 = 0;
                                break block14;
                              }
                              if ((HEAPU8[$4_1 | 0] - 65 & 255) >>> 0 >= 26) {
                                if (($10_1 | 0) != 84 | $2_1 >>> 0 <= 2 | HEAPU8[$6_1 - 2 | 0] != 77 | HEAPU8[$6_1 - 3 | 0] != 71) {
                                  break block14;
                                }
                              }
                              $2($5_1 + 112 | 0, $4_1, $2_1);
                              if (!HEAP32[$5_1 + 112 >> 2]) {
                                break block15;
                              }
                              $11_1 = $56(HEAPF64[$5_1 + 120 >> 3] - $7_1, 0);
                              $10_1 = 1;
                              break block16;
                            }
                            $11($5_1 + 112 | 0, $4_1, $2_1);
                            if (!HEAP32[$5_1 + 112 >> 2]) {
                              break block15;
                            }
                            $11_1 = HEAPF64[$5_1 + 120 >> 3] * 1e3;
                            $10_1 = 1;
                            break block16;
                          }
                          $10_1 = 0;
                        }
                        $18_1 = 0;
                        $25($15_1, $3_1);
                      }
                    } else {
                      $2_1 = fimport$17(HEAP32[$0_1 + 760 >> 2]) | 0;
                      $54($1_1, fimport$18($1_1 | 0, HEAP32[$5_1 + 108 >> 2], 1048576, $2_1 | 0) | 0, 6, $3_1);
                    }
                    $68($9_1);
                    if (($12_1 & 65535) >>> 0 < 100) {
                      break block7;
                    }
                    $55($8_1);
                    HEAP32[$8_1 >> 2] = 2;
                    HEAP32[$8_1 + 4 >> 2] = 0;
                    $8_1 = 2;
                    $6_1 = 9;
                    $9_1 = 0;
                    break block1;
                  case 1:
                    $2_1 = HEAP32[$8_1 >> 2];
                    $6_1 = HEAP32[$8_1 + 4 >> 2];
                    HEAP32[$8_1 >> 2] = 2;
                    HEAP32[$8_1 + 4 >> 2] = 0;
                    if (!$6_1 & ($2_1 | 0) == 2) {
                      break block7;
                    }
                    $17_1 = HEAPU16[$0_1 + 764 >> 1];
                    $32_1 = HEAP32[$0_1 + 760 >> 2];
                    $13_1 = HEAPF64[$0_1 + 752 >> 3];
                    $16_1 = HEAPF64[$0_1 + 744 >> 3];
                    $11_1 = HEAPF64[$0_1 + 736 >> 3];
                    $20_1 = HEAPF64[$0_1 + 728 >> 3];
                    $12_1 = HEAP32[$0_1 + 720 >> 2];
                    $33_1 = HEAP32[$0_1 + 724 >> 2];
                    $2_1 = $73($4_1);
                    $34_1 = $2_1 ^ 1;
                    block28: {
                      if (!$2_1) {
                        block27: {
                          $2_1 = 0;
                          HEAP8[$5_1 + 148 | 0] = 0;
                          HEAP32[$5_1 + 144 >> 2] = $5_1 + 108;
                          $15_1 = $32($4_1, 4733, 5);
                          $4($5_1 + 88 | 0, $15_1, 4919, 6);
                          if (HEAP32[$5_1 + 88 >> 2] & 1) {
                            $2_1 = HEAP32[$5_1 + 92 >> 2];
                            $13($5_1 + 112 | 0, $2_1);
                            $68($2_1);
                            $8_1 = HEAP32[$5_1 + 116 >> 2];
                            $4_1 = HEAP32[$5_1 + 112 >> 2];
                            $2_1 = ($4_1 | 0) != -2147483648 ? $8_1 : 0;
                            $3_1 = HEAP32[$5_1 + 120 >> 2];
                          } else {
                            $4_1 = -2147483648;
                            HEAP32[$5_1 + 112 >> 2] = -2147483648;
                          }
                          $28_1 = $45($2_1, $3_1, 4925, 18);
                          $62($4_1, $8_1);
                          $21_1 = $28_1 ? 0 : $5_1 + 144 | 0;
                          $1($5_1 + 112 | 0, $15_1, $21_1, 0);
                          $23_1 = HEAP32[$5_1 + 112 >> 2];
                          block26: {
                            if (($23_1 | 0) != -2147483648) {
                              block23: {
                                $29_1 = HEAP32[$5_1 + 116 >> 2];
                                $4_1 = HEAP32[$5_1 + 116 >> 2];
                                $6_1 = HEAP32[$5_1 + 120 >> 2];
                                $3_1 = $21($4_1, $6_1, 4953, 8);
                                $2_1 = HEAPU8[4967] | HEAPU8[4968] << 8 | (HEAPU8[4969] << 16 | HEAPU8[4970] << 24);
                                HEAP8[$5_1 + 123 | 0] = $2_1;
                                HEAP8[$5_1 + 124 | 0] = $2_1 >>> 8;
                                HEAP8[$5_1 + 125 | 0] = $2_1 >>> 16;
                                HEAP8[$5_1 + 126 | 0] = $2_1 >>> 24;
                                HEAP32[$5_1 + 120 >> 2] = HEAP32[1241];
                                $8_1 = $3_1 ? 4 : 6;
                                $35_1 = $5_1 + 120 | 0;
                                $36_1 = HEAP32[$5_1 + 144 >> 2];
                                block17: {
                                  while (1) {
                                    block19: {
                                      if (($24_1 | 0) == 7) {
                                        break block17;
                                      }
                                      $3_1 = HEAPU8[$24_1 + $35_1 | 0];
                                      if ($28_1) {
                                        $51($5_1 + 56 | 0, $3_1);
                                        $25_1 = HEAP32[$5_1 + 60 >> 2];
                                        $26_1 = HEAP32[$5_1 + 56 >> 2];
                                      } else {
                                        $2_1 = $32(HEAP32[$36_1 >> 2], 4096, 8);
                                        $51($5_1 + 80 | 0, $3_1);
                                        $26_1 = HEAP32[$5_1 + 80 >> 2];
                                        $25_1 = HEAP32[$5_1 + 84 >> 2];
                                        $27_1 = $32($2_1, $26_1, $25_1);
                                        $68($2_1);
                                        $46($5_1 + 72 | 0, $27_1);
                                        $2_1 = 0;
                                        $9_1 = HEAP32[$5_1 + 72 >> 2] & 1 ? HEAP32[$5_1 + 76 >> 2] : 0;
                                        block18: {
                                          while (1) {
                                            if (($2_1 | 0) != ($9_1 | 0)) {
                                              $66($5_1 - -64 | 0, $27_1, $2_1);
                                              $19_1 = HEAP32[$5_1 + 68 >> 2];
                                              $13($5_1 + 168 | 0, $19_1);
                                              $68($19_1);
                                              $19_1 = HEAP32[$5_1 + 168 >> 2];
                                              if (($19_1 | 0) != -2147483648) {
                                                $30_1 = HEAP32[$5_1 + 172 >> 2];
                                                $37_1 = $21($30_1, HEAP32[$5_1 + 176 >> 2], $4_1, $6_1);
                                                $25($19_1, $30_1);
                                                if ($37_1) {
                                                  break block18;
                                                }
                                              }
                                              $2_1 = $2_1 + 1 | 0;
                                              continue;
                                            }
                                            break;
                                          }
                                          ;
                                          $2_1 = $9_1;
                                        }
                                        $68($27_1);
                                        if ($2_1 >>> 0 < $9_1 >>> 0) {
                                          break block19;
                                        }
                                      }
                                      $24_1 = $24_1 + 1 | 0;
                                      $8_1 = $21($4_1, $6_1, $26_1, $25_1) ? $3_1 : $8_1;
                                      continue;
                                    }
                                    break;
                                  }
                                  ;
                                  $8_1 = $3_1;
                                }
                                $3_1 = fimport$19() | 0;
                                $51($5_1 + 48 | 0, $8_1);
                                $48($3_1, 4738, 7, HEAP32[$5_1 + 48 >> 2], HEAP32[$5_1 + 52 >> 2]);
                                $48($3_1, 4709, 6, $4_1, $6_1);
                                $2_1 = -7;
                                while (1) {
                                  if ($2_1) {
                                    $4_1 = HEAPU8[$2_1 + 4752 | 0];
                                    $50($5_1 + 40 | 0, $4_1);
                                    $6_1 = HEAP32[$5_1 + 44 >> 2];
                                    $9_1 = HEAP32[$5_1 + 40 >> 2];
                                    $1($5_1 + 112 | 0, $15_1, $21_1, $4_1);
                                    $19_1 = $6_1;
                                    $4_1 = HEAP32[$5_1 + 116 >> 2];
                                    $6_1 = HEAP32[$5_1 + 112 >> 2];
                                    $48($3_1, $9_1, $19_1, ($6_1 | 0) != -2147483648 ? $4_1 : 0, HEAP32[$5_1 + 120 >> 2]);
                                    $62($6_1, $4_1);
                                    $2_1 = $2_1 + 1 | 0;
                                    continue;
                                  }
                                  break;
                                }
                                ;
                                $1($5_1 + 112 | 0, $15_1, $21_1, 8);
                                $6_1 = HEAP32[$5_1 + 112 >> 2];
                                if (($6_1 | 0) != -2147483648) {
                                  $9_1 = HEAP32[$5_1 + 116 >> 2];
                                  $2_1 = HEAP32[$5_1 + 116 >> 2];
                                  $4_1 = HEAP32[$5_1 + 120 >> 2];
                                  $18($5_1 + 168 | 0, $2_1, $4_1);
                                  block22: {
                                    block20: {
                                      block21: {
                                        if (!HEAP32[$5_1 + 172 >> 2] & HEAP32[$5_1 + 168 >> 2] == 1) {
                                          $7_1 = HEAPF64[$5_1 + 176 >> 3];
                                          if ($7_1 < 1e11) {
                                            $7_1 = $7_1 * 1e3;
                                            break block20;
                                          }
                                          if ($7_1 < 1e14) {
                                            break block20;
                                          }
                                          if (!($7_1 < 1e17)) {
                                            break block21;
                                          }
                                          $7_1 = $7_1 / 1e3;
                                        } else {
                                          $2($5_1 + 112 | 0, $2_1, $4_1);
                                          if (HEAP32[$5_1 + 112 >> 2] != 1 | HEAP32[$5_1 + 116 >> 2]) {
                                            break block21;
                                          }
                                          $7_1 = HEAPF64[$5_1 + 120 >> 3];
                                        }
                                        break block20;
                                      }
                                      $10_1 = 0;
                                      break block22;
                                    }
                                    $10_1 = 0;
                                    if (!($7_1 >= 9783072e5)) {
                                      break block22;
                                    }
                                    $10_1 = 1;
                                  }
                                  $25($6_1, $9_1);
                                }
                                $1($5_1 + 112 | 0, $15_1, $21_1, 9);
                                $4_1 = HEAP32[$5_1 + 112 >> 2];
                                if (($4_1 | 0) == -2147483648) {
                                  $2_1 = 0;
                                } else {
                                  $6_1 = HEAP32[$5_1 + 116 >> 2];
                                  $18($5_1 + 112 | 0, HEAP32[$5_1 + 116 >> 2], HEAP32[$5_1 + 120 >> 2]);
                                  $2_1 = 0;
                                  if (!HEAP32[$5_1 + 116 >> 2] & HEAP32[$5_1 + 112 >> 2] == 1) {
                                    $31_1 = HEAPF64[$5_1 + 120 >> 3] * 1e3;
                                    $2_1 = Math_abs($31_1) < 9783072e5;
                                  }
                                  $25($4_1, $6_1);
                                }
                                if (HEAPU8[$5_1 + 148 | 0]) {
                                  $68($3_1);
                                  $25($23_1, $29_1);
                                  break block23;
                                }
                                if (!$33_1 & ($12_1 | 0) == 1) {
                                  $20_1 = $11_1 - ($20_1 + $13_1);
                                  if (Math_abs($20_1 - HEAPF64[$0_1 + 696 >> 3]) > $16_1 + 2e3) {
                                    HEAPF64[$0_1 + 696 >> 3] = $20_1;
                                  }
                                }
                                block25: {
                                  if ($2_1) {
                                    block24: {
                                      $11_1 = $31_1 + ($11_1 - $13_1);
                                      if (!HEAP32[$0_1 + 684 >> 2] & HEAP32[$0_1 + 680 >> 2] == 1) {
                                        $7_1 = HEAPF64[$0_1 + 688 >> 3];
                                        if (!(Math_abs($11_1 - $7_1) > $16_1 + 2e3)) {
                                          break block24;
                                        }
                                      }
                                      HEAPF64[$0_1 + 688 >> 3] = $11_1;
                                      HEAP32[$0_1 + 680 >> 2] = 1;
                                      HEAP32[$0_1 + 684 >> 2] = 0;
                                      $7_1 = $11_1;
                                    }
                                  } else {
                                    HEAP32[$0_1 + 680 >> 2] = $10_1;
                                    HEAP32[$0_1 + 684 >> 2] = 0;
                                    $7_1 = $7_1 + HEAPF64[$0_1 + 696 >> 3];
                                    HEAPF64[$0_1 + 688 >> 3] = $7_1;
                                    $2_1 = 1025;
                                    if (!$10_1) {
                                      break block25;
                                    }
                                  }
                                  $2_1 = fimport$35(+fimport$20(+$7_1)) | 0;
                                }
                                fimport$9($3_1 | 0, 4901, 9, $2_1 | 0);
                                fimport$9($3_1 | 0, 4752, 4, $32(HEAP32[$5_1 + 108 >> 2], 4752, 4) | 0);
                                $25($23_1, $29_1);
                                break block26;
                              }
                            }
                            $8_1 = 7;
                            $3_1 = 0;
                          }
                          $68($15_1);
                          if (($8_1 & 255) == 7) {
                            break block27;
                          }
                          $2_1 = fimport$21($1_1 | 0, $3_1 | 0, HEAP32[$5_1 + 108 >> 2]) | 0;
                          $3_1 = $32($2_1, 4682, 4);
                          $35($5_1 + 112 | 0, $3_1);
                          $68($3_1);
                          $3_1 = $53($2_1, 4686, 9);
                          $4_1 = $53($2_1, 4695, 7);
                          $10_1 = HEAP32[$5_1 + 120 >> 2];
                          $18_1 = HEAP32[$5_1 + 124 >> 2];
                          $6_1 = HEAP32[$5_1 + 112 >> 2];
                          $9_1 = HEAP32[$5_1 + 116 >> 2];
                          $68($2_1);
                          $2_1 = $4_1 & 255;
                          wasm2js_scratch_store_i32(0, $2_1 | (($3_1 & 255) == 1 ? 256 : 0));
                          wasm2js_scratch_store_i32(1, 0);
                          $11_1 = +wasm2js_scratch_load_f64();
                          $2_1 = ($2_1 | 0) == 2;
                          $6_1 = $2_1 ? 2 : $6_1;
                          $9_1 = $2_1 ? 0 : $9_1;
                          break block28;
                        }
                      }
                      $6_1 = 10;
                      $9_1 = 0;
                    }
                    $60($32_1, $34_1);
                    if (($6_1 | 0) != 10 | $9_1) {
                      break block1;
                    }
                    $8_1 = 2;
                    $6_1 = 9;
                    $9_1 = 0;
                    $10_1 = 0;
                    $18_1 = 0;
                    break block1;
                  default:
                    break block10;
                }
                ;
              }
              $2_1 = HEAP32[$8_1 >> 2];
              $3_1 = HEAP32[$8_1 + 4 >> 2];
              HEAP32[$8_1 >> 2] = 2;
              HEAP32[$8_1 + 4 >> 2] = 0;
              if (!$3_1 & ($2_1 | 0) == 2) {
                break block7;
              }
              $60(HEAP32[$0_1 + 760 >> 2], HEAPU8[$0_1 + 766 | 0]);
              $8_1 = 0;
              $6_1 = 9;
            }
            $7_1 = +fimport$16();
            $2_1 = $5_1 + 112 | 0;
            $4_1 = fimport$3() | 0;
            $12_1 = $32($4_1, 4661, 15);
            $29($2_1, $12_1);
            $3_1 = HEAP32[$5_1 + 116 >> 2];
            $15_1 = HEAP32[$5_1 + 112 >> 2];
            $21_1 = $45(($15_1 | 0) != -2147483648 ? $3_1 : 0, HEAP32[$5_1 + 120 >> 2], 4676, 6);
            $62($15_1, $3_1);
            $68($12_1);
            $68($4_1);
            $16_1 = +fimport$22();
            wasm2js_i32$0 = $0_1, wasm2js_i32$1 = (fimport$23($1_1 | 0) | 0) != 0, HEAP8[wasm2js_i32$0 + 673 | 0] = wasm2js_i32$1;
            $13_1 = HEAPF64[$0_1 + 592 >> 3];
            $4_1 = HEAPU8[$0_1 + 608 | 0];
            $17($2_1, $14_1);
            $20_1 = !HEAP32[$5_1 + 116 >> 2] & HEAP32[$5_1 + 112 >> 2] == 2 | (($6_1 | 0) != 7 | $9_1) ? 0 : HEAPF64[$5_1 + 120 >> 3];
            HEAP8[$0_1 + 608 | 0] = $21_1;
            HEAPF64[$0_1 + 600 >> 3] = $16_1;
            HEAPF64[$0_1 + 592 >> 3] = $7_1;
            $2_1 = 2;
            $7_1 = HEAPF64[$0_1 + 632 >> 3] + $56($7_1 - (($4_1 | 0) == 2 ? $7_1 : $13_1), $20_1);
            HEAPF64[$0_1 + 632 >> 3] = $7_1;
            $12_1 = HEAPU8[$0_1 + 616 | 0];
            block36: {
              block30: {
                block35: {
                  switch ((!$9_1 & $6_1 >>> 0 <= 2 ? 5 : $6_1 - 3 | 0) - 1 | 0) {
                    case 0:
                      HEAP8[$0_1 + 672 | 0] = 0;
                      break block36;
                    case 2:
                      if (!$30($14_1)) {
                        break block30;
                      }
                      HEAP16[$0_1 + 664 >> 1] = 3;
                      break block30;
                    case 3:
                      if ($12_1 >>> 0 >= 2) {
                        break block36;
                      }
                      $2_1 = 1;
                      $3($14_1, 1, $5_1, 0, 0, $7_1);
                      break block36;
                    case 4:
                      if ($12_1 >>> 0 >= 2) {
                        break block36;
                      }
                      $9_1 = ($6_1 | 0) != 2 | ($9_1 | 0) != 0;
                      HEAP8[$0_1 + 674 | 0] = $9_1;
                      $3_1 = 0;
                      $2_1 = 0;
                      $4_1 = 0;
                      block39: {
                        if ($9_1) {
                          block37: {
                            wasm2js_scratch_store_i32(0, $10_1 | 0);
                            wasm2js_scratch_store_i32(1, $18_1 | 0);
                            $13_1 = +wasm2js_scratch_load_f64();
                            wasm2js_scratch_store_f64(+$11_1);
                            wasm2js_scratch_load_i32(1) | 0;
                            $2_1 = wasm2js_scratch_load_i32(0) | 0;
                            $4_1 = $8_1 & 255;
                            if (!(!!($2_1 & 256) | ($4_1 | 0) != 2)) {
                              $4_1 = $6_1;
                              break block37;
                            }
                            $3_1 = 1;
                            if (!(HEAP32[$0_1 + 512 >> 2] | HEAP32[$0_1 + 516 >> 2] ? ($4_1 | 0) == HEAPU8[$0_1 + 675 | 0] : 0)) {
                              HEAP32[$0_1 + 512 >> 2] = 1;
                              HEAP32[$0_1 + 516 >> 2] = 0;
                              HEAPF64[$0_1 + 520 >> 3] = $7_1 + 36e5;
                            }
                            $4_1 = $6_1;
                            break block39;
                          }
                        }
                        HEAP32[$0_1 + 512 >> 2] = 0;
                        HEAP32[$0_1 + 516 >> 2] = 0;
                      }
                      HEAP8[$0_1 + 675 | 0] = $8_1;
                      HEAP8[$0_1 + 616 | 0] = 2;
                      HEAP32[$0_1 + 668 >> 2] = 0;
                      HEAP16[$0_1 + 664 >> 1] = 3;
                      if (!HEAP32[$0_1 + 12 >> 2] & HEAP32[$0_1 + 8 >> 2] == 1 & $7_1 - HEAPF64[$0_1 + 16 >> 3] >= 18e4) {
                        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $56(HEAPF64[$0_1 + 24 >> 3] * 0.93, 1), HEAPF64[wasm2js_i32$0 + 24 >> 3] = wasm2js_f64$0;
                      }
                      $11_1 = $31($14_1);
                      HEAPF64[$0_1 + 648 >> 3] = $11_1;
                      $13_1 = $4_1 & 1 ? $13_1 > 0 ? $13_1 <= 12e4 ? $13_1 : 0 : 0 : 0;
                      HEAPF64[$0_1 + 528 >> 3] = $13_1;
                      block42: {
                        block43: {
                          block40: {
                            if (($12_1 | 0) != 1) {
                              block41: {
                                if (!($13_1 > 0) | HEAPF64[$0_1 + 536 >> 3] > $7_1) {
                                  break block40;
                                }
                                if ($2_1 & 1) {
                                  break block41;
                                }
                                if (HEAP8[$0_1 + 544 | 0] & 1) {
                                  break block40;
                                }
                              }
                            } else {
                              if ($2_1 & 1) {
                                HEAP8[$0_1 + 544 | 0] = 0;
                              } else {
                                $2_1 = $7_1 < $11_1;
                                HEAP8[$0_1 + 544 | 0] = $2_1;
                                if ($2_1) {
                                  break block40;
                                }
                              }
                              if (!($13_1 > 0) | HEAPF64[$0_1 + 536 >> 3] > $7_1) {
                                break block40;
                              }
                            }
                            if (!$16($14_1, $7_1)) {
                              break block42;
                            }
                            break block43;
                          }
                          $2_1 = 2;
                          if (($8_1 & 255) >>> 0 < 2) {
                            break block36;
                          }
                          $7_1 = $56($11_1, ($16_1 * 0.2 + 0.8) * $57(HEAPF64[$0_1 + 568 >> 3], 8589934592e3) + ($7_1 - (HEAP32[$0_1 + 32 >> 2] ? $7_1 - HEAPF64[$0_1 + 40 >> 3] : Infinity)));
                        }
                        HEAPF64[$0_1 + 648 >> 3] = $7_1;
                        $11_1 = $7_1;
                      }
                      $2_1 = 2;
                      if (!(HEAPF64[$0_1 + 520 >> 3] < $11_1) & $3_1 | ($8_1 - 2 & 255) >>> 0 > 3) {
                        break block36;
                      }
                      HEAP32[$0_1 + 648 >> 2] = 0;
                      HEAP32[$0_1 + 652 >> 2] = 2146435072;
                      break block36;
                    case 5:
                      if ($12_1 >>> 0 >= 2) {
                        break block36;
                      }
                      $3($14_1, $8_1 & 255, $17_1, $10_1, $18_1, $11_1);
                      break block36;
                    case 1:
                      break block30;
                    default:
                      break block35;
                  }
                  ;
                }
                HEAP8[$0_1 + 672 | 0] = 1;
              }
              $12($14_1);
            }
            $4_1 = HEAPU8[$0_1 + 616 | 0];
            block45: {
              if (!(!(HEAP8[$0_1 + 672 | 0] & 1) & $4_1 >>> 0 <= 1)) {
                if (($4_1 | 0) != 1) {
                  break block45;
                }
                $4_1 = 1;
                if (!(HEAP8[$0_1 + 608 | 0] & 1)) {
                  break block45;
                }
              }
              $4_1 = 3;
              HEAP8[$0_1 + 616 | 0] = 3;
              wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $31($14_1), HEAPF64[wasm2js_i32$0 + 648 >> 3] = wasm2js_f64$0;
              $2_1 = 1;
            }
            $17($5_1 + 112 | 0, $14_1);
            block47: {
              if (!(HEAP32[$5_1 + 112 >> 2] | HEAP32[$5_1 + 116 >> 2]) & HEAPF64[$5_1 + 120 >> 3] < 1e-3) {
                $7_1 = HEAPF64[$0_1 + 632 >> 3];
                block46: {
                  if (($4_1 | 0) == 2) {
                    $11_1 = HEAPF64[$0_1 + 536 >> 3] > $7_1 ? 0 : HEAPF64[$0_1 + 528 >> 3];
                    if ($11_1 > 0) {
                      HEAPF64[$0_1 + 624 >> 3] = $11_1;
                      $2_1 = 1;
                      break block46;
                    }
                  }
                  HEAPF64[$0_1 + 640 >> 3] = $7_1;
                  HEAP8[$0_1 + 617 | 0] = 0;
                  $2_1 = 0;
                }
                HEAP8[$0_1 + 616 | 0] = $2_1;
                $6_1 = 1;
                $9_1 = 0;
                $2_1 = 0;
                while (1) {
                  if (($2_1 | 0) != 480) {
                    $8_1 = $0_1 + $2_1 | 0;
                    $11_1 = HEAPF64[$8_1 + 40 >> 3];
                    HEAPF64[$8_1 + 40 >> 3] = $7_1;
                    $4_1 = HEAP32[$8_1 + 32 >> 2];
                    $10_1 = HEAP32[$8_1 + 36 >> 2];
                    HEAP32[$8_1 + 32 >> 2] = $6_1;
                    HEAP32[$8_1 + 36 >> 2] = $9_1;
                    $2_1 = $2_1 + 16 | 0;
                    $7_1 = $11_1;
                    $6_1 = $4_1;
                    $9_1 = $10_1;
                    continue;
                  }
                  break;
                }
                ;
                $4_1 = $0_1 + 704 | 0;
                $55($4_1);
                $6_1 = 2;
                HEAP32[$0_1 + 704 >> 2] = 2;
                HEAP32[$0_1 + 708 >> 2] = 0;
                $10_1 = HEAP32[$0_1 + 784 >> 2] + 1 | 0;
                HEAP32[$0_1 + 784 >> 2] = $10_1;
                $9_1 = HEAPU8[$0_1 + 616 | 0];
                $2_1 = fimport$24() | 0;
                $47($5_1 + 32 | 0);
                if (HEAP32[$5_1 + 32 >> 2] == 1) {
                  $68(HEAP32[$5_1 + 36 >> 2]);
                } else {
                  $9_1 = ($9_1 | 0) == 1;
                  $54($1_1, fimport$25($1_1 | 0, fimport$17($2_1 | 0) | 0, $9_1 | 0) | 0, 5, $10_1);
                  $6_1 = 0;
                  if (!$9_1) {
                    $7_1 = +fimport$16();
                    $6_1 = 1;
                  }
                  HEAP32[$5_1 + 136 >> 2] = 0;
                  HEAP32[$5_1 + 140 >> 2] = 0;
                  HEAP32[$5_1 + 128 >> 2] = 0;
                  HEAP32[$5_1 + 132 >> 2] = 0;
                  HEAP32[$5_1 + 120 >> 2] = 0;
                  HEAP32[$5_1 + 124 >> 2] = 0;
                }
                $55($4_1);
                HEAP32[$0_1 + 720 >> 2] = 0;
                HEAP32[$0_1 + 724 >> 2] = 0;
                HEAPF64[$0_1 + 712 >> 3] = $7_1;
                HEAP32[$0_1 + 704 >> 2] = $6_1;
                HEAP32[$0_1 + 708 >> 2] = 0;
                HEAP8[$0_1 + 766 | 0] = 0;
                HEAP16[$0_1 + 764 >> 1] = 0;
                HEAP32[$0_1 + 760 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 116 >> 2];
                HEAP32[$0_1 + 728 >> 2] = HEAP32[$5_1 + 112 >> 2];
                HEAP32[$0_1 + 732 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 124 >> 2];
                HEAP32[$0_1 + 736 >> 2] = HEAP32[$5_1 + 120 >> 2];
                HEAP32[$0_1 + 740 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 132 >> 2];
                HEAP32[$0_1 + 744 >> 2] = HEAP32[$5_1 + 128 >> 2];
                HEAP32[$0_1 + 748 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 140 >> 2];
                HEAP32[$0_1 + 752 >> 2] = HEAP32[$5_1 + 136 >> 2];
                HEAP32[$0_1 + 756 >> 2] = $2_1;
                break block47;
              }
              if (($2_1 | 0) == 2) {
                break block47;
              }
              $55($0_1 + 704 | 0);
              HEAP32[$0_1 + 704 >> 2] = 2;
              HEAP32[$0_1 + 708 >> 2] = 0;
            }
            $17($5_1 + 168 | 0, $14_1);
            $6_1 = $0_1 + 784 | 0;
            if (!HEAP32[$5_1 + 172 >> 2] & HEAP32[$5_1 + 168 >> 2] == 2) {
              $2_1 = 0;
            } else {
              $7_1 = HEAPF64[$5_1 + 176 >> 3];
              $2_1 = $71($1_1, $6_1, 4);
              $4_1 = fimport$26($2_1 | 0, +$7_1) | 0;
              $68($2_1);
              $2_1 = 1;
            }
            $63(HEAP32[$0_1 + 768 >> 2], HEAP32[$0_1 + 772 >> 2]);
            HEAP32[$0_1 + 772 >> 2] = $4_1;
            HEAP32[$0_1 + 768 >> 2] = $2_1;
            $4_1 = $14($14_1);
            $2_1 = HEAP32[$0_1 + 776 >> 2];
            if (($4_1 | 0) != ($2_1 | 0)) {
              if ($4_1) {
                $3_1 = $71($1_1, $6_1, 3);
                $4_1 = fimport$3() | 0;
                $38($5_1 + 24 | 0, $4_1, 4592, 16, $3_1);
                $2_1 = -24;
                $8_1 = HEAP32[$5_1 + 28 >> 2];
                $17_1 = HEAP32[$5_1 + 24 >> 2];
                while (1) {
                  $70($17_1, $8_1);
                  $68($4_1);
                  if ($2_1) {
                    $6_1 = HEAP32[$2_1 + 4656 >> 2];
                    $10_1 = HEAP32[$2_1 + 4652 >> 2];
                    $4_1 = fimport$4() | 0;
                    $38($5_1 + 16 | 0, $4_1, $10_1, $6_1, $3_1);
                    $2_1 = $2_1 + 8 | 0;
                    $8_1 = HEAP32[$5_1 + 20 >> 2];
                    $17_1 = HEAP32[$5_1 + 16 >> 2];
                    continue;
                  }
                  break;
                }
                ;
                $2_1 = HEAP32[$0_1 + 776 >> 2];
                $4_1 = 1;
              } else {
                $4_1 = 0;
              }
              $15($2_1, HEAP32[$0_1 + 780 >> 2]);
              HEAP32[$0_1 + 780 >> 2] = $3_1;
              HEAP32[$0_1 + 776 >> 2] = $4_1;
            }
            $8($5_1 + 144 | 0, $14_1);
            $6_1 = HEAPU16[$5_1 + 162 >> 1];
            $10_1 = HEAPU16[$5_1 + 160 >> 1];
            $8($5_1 + 168 | 0, $14_1);
            $9_1 = HEAPU8[$5_1 + 164 | 0];
            $2_1 = $9_1 << 2;
            $12_1 = HEAP32[$2_1 + 5184 >> 2];
            $14_1 = HEAP32[$2_1 + 5160 >> 2];
            $7_1 = HEAPF64[$0_1 + 656 >> 3];
            $11_1 = HEAPF64[$5_1 + 176 >> 3];
            $4_1 = HEAP32[$5_1 + 168 >> 2];
            $13_1 = HEAPF64[$0_1 + 632 >> 3];
            $2_1 = 4807;
            $8_1 = 7;
            $16_1 = HEAPF64[$5_1 + 152 >> 3];
            $3_1 = HEAP32[$5_1 + 144 >> 2];
            block51: {
              block50: {
                switch ($10_1 - 1 | 0) {
                  case 0:
                    $2_1 = 4814;
                    break block51;
                  case 1:
                    if (($9_1 | 0) == 5) {
                      $2_1 = 4856;
                      $8_1 = 9;
                      break block51;
                    }
                    if (($6_1 | 0) == 429) {
                      $2_1 = 4821;
                      $8_1 = 12;
                    } else {
                      $9_1 = $6_1 >>> 0 > 499;
                      $2_1 = $9_1 ? 4845 : 4833;
                      $8_1 = $9_1 ? 11 : 12;
                    }
                    break block51;
                  case 2:
                    break block50;
                  default:
                    break block51;
                }
                ;
              }
              $2_1 = 0;
            }
            fimport$27($1_1 | 0, +$13_1, $12_1 | 0, $14_1 | 0, $3_1 | 0, +($3_1 ? $16_1 : 0), $2_1 | 0, ($2_1 ? $8_1 : 0) | 0, (($10_1 | 0) != 2 ? 16777215 : $6_1) | 0, $4_1 & $7_1 >= $11_1);
          }
          $68(HEAP32[$5_1 + 108 >> 2]);
          $64($0_1, $22_1);
          global$0 = $5_1 + 192 | 0;
          return;
        } else {
          $8_1 = 5344;
        }
        $0_1 = 27;
      }
      HEAP32[$5_1 + 104 >> 2] = $0_1;
      HEAP32[$5_1 + 100 >> 2] = $8_1;
      HEAP32[$5_1 + 96 >> 2] = 0;
      $68($4_1);
      $1_1 = HEAP32[$5_1 + 104 >> 2];
      $0_1 = HEAP32[$5_1 + 100 >> 2];
      if (HEAP32[$5_1 + 96 >> 2]) {
        $64($0_1, $1_1);
        $0_1 = 0;
      }
      HEAP32[$5_1 + 12 >> 2] = $1_1;
      HEAP32[$5_1 + 8 >> 2] = $0_1;
      $0_1 = HEAP32[$5_1 + 8 >> 2];
      $74($0_1 ? $0_1 : 1, $0_1 ? HEAP32[$5_1 + 12 >> 2] : 0);
      wasm2js_trap();
    }
    function $1($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0;
      $4_1 = global$0 - 160 | 0;
      global$0 = $4_1;
      block5: {
        block1: {
          if ($2_1) {
            block: {
              $5_1 = $32(HEAP32[HEAP32[$2_1 >> 2] >> 2], 4104, 6);
              $50($4_1 + 80 | 0, $3_1);
              $8_1 = HEAP32[$4_1 + 80 >> 2];
              $7_1 = HEAP32[$4_1 + 84 >> 2];
              $43($4_1 + 72 | 0, $5_1, $8_1, $7_1);
              if (HEAP32[$4_1 + 72 >> 2] == 1) {
                $6_1 = HEAP32[$4_1 + 76 >> 2];
                $68($5_1);
                $29($4_1 + 104 | 0, $6_1);
                if (HEAP32[$4_1 + 104 >> 2] != -2147483648) {
                  HEAP32[$4_1 + 136 >> 2] = HEAP32[$4_1 + 112 >> 2];
                  $5_1 = HEAP32[$4_1 + 108 >> 2];
                  HEAP32[$4_1 + 128 >> 2] = HEAP32[$4_1 + 104 >> 2];
                  HEAP32[$4_1 + 132 >> 2] = $5_1;
                  $68($6_1);
                  $5_1 = HEAP32[$4_1 + 128 >> 2];
                  $9_1 = HEAP32[$4_1 + 132 >> 2];
                  $4($4_1 + 48 | 0, $1_1, $9_1, HEAP32[$4_1 + 136 >> 2]);
                  $6_1 = 1;
                  if (HEAP32[$4_1 + 48 >> 2] & 1) {
                    $1_1 = HEAP32[$4_1 + 52 >> 2];
                  } else {
                    fimport$14(HEAP32[HEAP32[$2_1 >> 2] >> 2], $8_1 | 0, $7_1 | 0, 1024);
                    $6_1 = 0;
                  }
                  $25($5_1, $9_1);
                } else {
                  $1_1 = fimport$13(HEAP32[HEAP32[$2_1 >> 2] >> 2], $8_1 | 0, $7_1 | 0) | 0;
                  $47($4_1 + 40 | 0);
                  if (HEAP32[$4_1 + 40 >> 2] != 1) {
                    $13($4_1 + 128 | 0, $1_1);
                    $68($1_1);
                  } else {
                    $1_1 = HEAP32[$4_1 + 44 >> 2];
                    HEAP8[$2_1 + 4 | 0] = 1;
                    fimport$14(HEAP32[HEAP32[$2_1 >> 2] >> 2], $8_1 | 0, $7_1 | 0, $1_1 | 0);
                    HEAP32[$4_1 + 128 >> 2] = -2147483648;
                  }
                  $68($6_1);
                  HEAP32[$4_1 + 96 >> 2] = HEAP32[$4_1 + 136 >> 2];
                  $1_1 = HEAP32[$4_1 + 132 >> 2];
                  HEAP32[$4_1 + 88 >> 2] = HEAP32[$4_1 + 128 >> 2];
                  HEAP32[$4_1 + 92 >> 2] = $1_1;
                  break block;
                }
              } else {
                $68($5_1);
                $5_1 = $3_1 & 255;
                if ($5_1) {
                  if (($5_1 | 0) != 8) {
                    break block1;
                  }
                  $4($4_1 - -64 | 0, $1_1, 4943, 10);
                  $6_1 = HEAP32[$4_1 + 64 >> 2];
                  $1_1 = HEAP32[$4_1 + 68 >> 2];
                } else {
                  $4($4_1 + 56 | 0, $1_1, 4709, 6);
                  $6_1 = HEAP32[$4_1 + 56 >> 2];
                  $1_1 = HEAP32[$4_1 + 60 >> 2];
                }
              }
              if (($6_1 | 0) != 1) {
                break block1;
              }
              $13($4_1 + 88 | 0, $1_1);
              $68($1_1);
            }
          } else {
            $50($4_1 + 32 | 0, $3_1);
            $4($4_1 + 24 | 0, $1_1, HEAP32[$4_1 + 32 >> 2], HEAP32[$4_1 + 36 >> 2]);
            if (!(HEAP32[$4_1 + 24 >> 2] & 1)) {
              break block1;
            }
            $1_1 = HEAP32[$4_1 + 28 >> 2];
            $13($4_1 + 88 | 0, $1_1);
            $68($1_1);
          }
          $10_1 = HEAP32[$4_1 + 88 >> 2];
          if (($10_1 | 0) == -2147483648) {
            break block1;
          }
          $5_1 = HEAP32[$4_1 + 92 >> 2];
          $8_1 = HEAP32[$4_1 + 96 >> 2];
          $15_1 = HEAP32[$4_1 + 96 >> 2];
          $14_1 = HEAP32[$4_1 + 92 >> 2];
          $1_1 = 0;
          block4: {
            block2: {
              switch (($3_1 & 255) - 1 | 0) {
                default:
                  HEAP32[$0_1 + 8 >> 2] = $15_1;
                  HEAP32[$0_1 + 4 >> 2] = $14_1;
                  HEAP32[$0_1 >> 2] = $10_1;
                  break block5;
                case 0:
                case 1:
                  break block2;
                case 7:
                case 8:
                  break block4;
              }
              ;
            }
            if (!$2_1) {
              break block4;
            }
            $1_1 = $32(HEAP32[HEAP32[$2_1 >> 2] >> 2], 4110, 8);
            $35($4_1 + 128 | 0, $1_1);
            $13_1 = HEAP32[$4_1 + 128 >> 2];
            $12_1 = HEAPF64[$4_1 + 136 >> 3];
            $68($1_1);
            $1_1 = $13_1 ? $12_1 > 255 ? 255 : $12_1 >= 0 ? $12_1 < 4294967295 & $12_1 >= 0 ? ~~$12_1 >>> 0 : 0 : 0 : 0;
          }
          HEAP8[$4_1 + 116 | 0] = 1;
          HEAP32[$4_1 + 112 >> 2] = 0;
          HEAP32[$4_1 + 108 >> 2] = $8_1;
          HEAP32[$4_1 + 104 >> 2] = $5_1;
          $2_1 = $4_1 + 104 | 0;
          $3_1 = $44($2_1, 45);
          $6_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 120 >> 2] = $6_1;
          $37($2_1);
          $9_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 124 >> 2] = $9_1;
          if ($44($2_1, 46)) {
            $37($2_1);
          }
          $11_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 88 >> 2] = $11_1;
          $2_1 = $4_1 + 104 | 0;
          if ($44($2_1, 69)) {
            if ($44($2_1, 43)) {
              $7_1 = $37($2_1);
              $2_1 = ($7_1 | 0) < 101 & HEAPU8[$4_1 + 116 | 0];
            } else {
              $7_1 = $44($2_1, 45);
              $2_1 = $37($2_1);
              $7_1 = $7_1 ? 0 - $2_1 | 0 : $2_1;
              $2_1 = HEAPU8[$4_1 + 116 | 0] & ($2_1 | 0) < 101;
            }
          } else {
            $7_1 = 0;
            $2_1 = HEAPU8[$4_1 + 116 | 0] & $13_1;
          }
          block6: {
            if (HEAP32[$4_1 + 112 >> 2] == HEAP32[$4_1 + 108 >> 2] ? $2_1 : 0) {
              HEAP32[$4_1 + 136 >> 2] = $8_1;
              HEAP32[$4_1 + 132 >> 2] = $5_1;
              $8_1 = $3_1 ? 4973 : 1;
              $5_1 = 0;
              $9_1 = ($9_1 - ($13_1 ? $1_1 : 0) | 0) + $7_1 | 0;
              $2_1 = $9_1 - 1 | 0;
              $16_1 = ($6_1 | 0) > ($11_1 | 0) ? $6_1 : $11_1;
              HEAP32[$4_1 + 144 >> 2] = $4_1 + 88;
              HEAP32[$4_1 + 140 >> 2] = $4_1 + 120;
              HEAP32[$4_1 + 128 >> 2] = $4_1 + 124;
              $7_1 = $9_1;
              $1_1 = 1;
              while (1) {
                if (($6_1 | 0) != ($16_1 | 0)) {
                  $11_1 = $6_1;
                  $19($4_1 + 16 | 0, $4_1 + 128 | 0, $6_1);
                  $6_1 = $6_1 + 1 | 0;
                  if ($49(HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2], 4972, 1)) {
                    continue;
                  }
                  $7_1 = ($6_1 | 0) > ($7_1 | 0) ? $6_1 : $7_1;
                  $2_1 = ($2_1 | 0) > ($11_1 | 0) ? $11_1 : $2_1;
                  $5_1 = $3_1;
                  $1_1 = $8_1;
                  continue;
                }
                break;
              }
              ;
              HEAP32[$4_1 + 156 >> 2] = 0;
              HEAP32[$4_1 + 148 >> 2] = 0;
              HEAP32[$4_1 + 152 >> 2] = 1;
              $6($4_1 + 148 | 0, $1_1, $5_1);
              $1_1 = ($2_1 | 0) > ($7_1 | 0) ? $2_1 : $7_1;
              while (1) {
                if (($1_1 | 0) == ($2_1 | 0)) {
                  break block6;
                }
                $3_1 = $4_1 + 148 | 0;
                $5_1 = ($2_1 | 0) == ($9_1 | 0);
                $6($3_1, $5_1 ? 4971 : 1, $5_1);
                $19($4_1 + 8 | 0, $4_1 + 128 | 0, $2_1);
                $6($3_1, HEAP32[$4_1 + 8 >> 2], HEAP32[$4_1 + 12 >> 2]);
                $2_1 = $2_1 + 1 | 0;
                continue;
              }
              ;
            }
            HEAP32[$4_1 + 148 >> 2] = -2147483648;
          }
          if ($13_1) {
            $25($10_1, $14_1);
            $10_1 = -2147483648;
          } else {
            HEAP32[$4_1 + 136 >> 2] = $15_1;
            HEAP32[$4_1 + 132 >> 2] = $14_1;
          }
          $1_1 = HEAP32[$4_1 + 148 >> 2];
          HEAP32[$4_1 + 128 >> 2] = $10_1;
          $3_1 = $4_1 + 128 | 0;
          $5_1 = $4_1 + 148 | 0;
          $1_1 = ($1_1 | 0) == -2147483648;
          $2_1 = $1_1 ? $3_1 : $5_1;
          $8_1 = HEAP32[$2_1 + 4 >> 2];
          HEAP32[$0_1 >> 2] = HEAP32[$2_1 >> 2];
          HEAP32[$0_1 + 4 >> 2] = $8_1;
          HEAP32[$0_1 + 8 >> 2] = HEAP32[$2_1 + 8 >> 2];
          $62($1_1 ? -2147483648 : $10_1, HEAP32[($1_1 ? $5_1 : $3_1) + 4 >> 2]);
          break block5;
        }
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      global$0 = $4_1 + 160 | 0;
    }
    function $2($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
      $4_1 = global$0 - 48 | 0;
      global$0 = $4_1;
      HEAP8[$4_1 + 44 | 0] = 1;
      HEAP32[$4_1 + 40 >> 2] = 0;
      HEAP32[$4_1 + 36 >> 2] = $2_1;
      HEAP32[$4_1 + 32 >> 2] = $1_1;
      $1_1 = $4_1 + 32 | 0;
      $2_1 = $28($1_1);
      $61($1_1, 44);
      $22($4_1 + 24 | 0, $1_1, 4);
      $3_1 = HEAP32[$4_1 + 24 >> 2];
      $5_1 = HEAP32[$4_1 + 28 >> 2];
      $61($1_1, 45);
      $8_1 = !$2_1 & ($5_1 | 0) == 4;
      if ($8_1) {
        $2_1 = $33($1_1, 12);
        $65($1_1, 45);
        $6_1 = $33($1_1, 31);
        $61($1_1, 84);
        $10_1 = $10($1_1);
        $1_1 = $3_1;
      } else {
        $7_1 = $28($1_1);
        $61($1_1, 45);
        $2_1 = -36;
        block: {
          while (1) {
            $1_1 = 0;
            if (!$2_1) {
              break block;
            }
            if (($7_1 | 0) != (HEAPU8[$2_1 + 4589 | 0] << 16 | HEAPU8[$2_1 + 4588 | 0] << 8 | HEAPU8[$2_1 + 4590 | 0] << 24)) {
              $2_1 = $2_1 + 3 | 0;
              $6_1 = $6_1 + 1 | 0;
              continue;
            }
            break;
          }
          ;
          $1_1 = $6_1 + 1 | 0;
        }
        $2_1 = $1_1;
        if ($5_1) {
          $6_1 = $4_1 + 32 | 0;
          $1_1 = $24($6_1);
          $10_1 = $10($6_1);
          $6_1 = $3_1;
        } else {
          $1_1 = $4_1 + 32 | 0;
          $6_1 = $37($1_1);
          $61($1_1, 32);
          $10_1 = $10($1_1);
          $1_1 = $24($1_1);
        }
      }
      $5_1 = $28($4_1 + 32 | 0);
      block5: {
        if (!($5_1 & 255)) {
          block3: {
            $3_1 = $5_1 >>> 24 | 0;
            $7_1 = $5_1 >>> 16 | 0;
            block1: {
              $9_1 = $5_1 >>> 8 | 0;
              $5_1 = $9_1 & 255;
              if ($5_1) {
                $11_1 = $7_1 & 255;
                if (!(($5_1 | 0) == 71 ? ($3_1 | 0) != 84 | ($11_1 | 0) != 77 : ($3_1 | 0) != 67 | ($11_1 | 0) != 84 | ($5_1 | 0) != 85)) {
                  break block1;
                }
              } else {
                block2: {
                  $5_1 = $7_1 & 255;
                  if (!$5_1) {
                    if (!$3_1 | ($3_1 | 0) == 90) {
                      break block1;
                    }
                    break block2;
                  }
                  if (($5_1 | 0) != 85) {
                    break block2;
                  }
                  if (($3_1 | 0) != 84) {
                    break block3;
                  }
                  break block1;
                }
              }
              if (($3_1 | 0) != 84) {
                break block3;
              }
              $3_1 = $7_1 & 255;
              if ($8_1 | ($3_1 | 0) != 68 & ($3_1 | 0) != 83) {
                break block3;
              }
              $5_1 = 0;
              $8_1 = $9_1 & 255;
              $3_1 = 0;
              block4: {
                while (1) {
                  if (($3_1 | 0) == 4) {
                    break block4;
                  }
                  if (($8_1 | 0) != HEAPU8[$3_1 + 4588 | 0]) {
                    $3_1 = $3_1 + 1 | 0;
                    continue;
                  }
                  break;
                }
                ;
                $5_1 = $3_1;
              }
              HEAP8[$4_1 + 44 | 0] = HEAPU8[$4_1 + 44 | 0] & ($3_1 | 0) != 4;
              $3_1 = Math_imul((($7_1 & 255) == 68 ? -4 : -5) - $5_1 | 0, 3600);
              break block5;
            }
            $5_1 = $4_1 + 32 | 0;
            $7_1 = $44($5_1, 45);
            if (!$7_1) {
              $3_1 = 0;
              if (!$44($5_1, 43)) {
                break block5;
              }
            }
            $3_1 = $4_1 + 32 | 0;
            $5_1 = $33($3_1, 23);
            $8_1 = $44($3_1, 58);
            $22($4_1 + 16 | 0, $3_1, 2);
            $3_1 = 0;
            $9_1 = HEAP32[$4_1 + 16 >> 2];
            if (($9_1 | 0) <= 59) {
              block8: {
                $3_1 = 1;
                block7: {
                  switch (HEAP32[$4_1 + 20 >> 2]) {
                    case 0:
                      $3_1 = $8_1 ^ 1;
                      break block8;
                    case 2:
                      break block8;
                    default:
                      break block7;
                  }
                  ;
                }
                $3_1 = 0;
              }
            }
            HEAP8[$4_1 + 44 | 0] = HEAPU8[$4_1 + 44 | 0] & $3_1;
            $3_1 = Math_imul($9_1, 60) + Math_imul($5_1, 3600) | 0;
            $3_1 = $7_1 ? 0 - $3_1 | 0 : $3_1;
            break block5;
          }
        }
        HEAP8[$4_1 + 44 | 0] = 0;
        $3_1 = 0;
      }
      $5_1 = $4_1 + 32 | 0;
      $61($5_1, 32);
      if ($44($5_1, 40)) {
        while (1) {
          $23($4_1 + 8 | 0, $4_1 + 32 | 0, 32, 126);
          if (HEAPU8[$4_1 + 8 | 0]) {
            continue;
          }
          break;
        }
      }
      $5_1 = $26($1_1, $2_1, $6_1);
      if (($2_1 | 0) <= 0 | ($6_1 | 0) <= 0) {
        $1_1 = 0;
      } else {
        $1_1 = ($26($1_1, $2_1 + 1 | 0, 1) | 0) > ($5_1 | 0);
      }
      if ($1_1) {
        if (!(!(HEAP8[$4_1 + 44 | 0] & 1) | HEAP32[$4_1 + 40 >> 2] != HEAP32[$4_1 + 36 >> 2])) {
          HEAPF64[$0_1 + 8 >> 3] = +($5_1 | 0) * 864e5 + +(Math_imul($3_1, -1e3) + $10_1 | 0);
          $12_1 = 1;
        }
      }
      HEAP32[$0_1 >> 2] = $12_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
      global$0 = $4_1 + 48 | 0;
    }
    function $3($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      $12_1 = HEAPU8[$0_1 + 608 | 0];
      block: {
        if (($1_1 & 65535) == 2) {
          $13_1 = 1;
          $10_1 = $2_1 & 65535;
          $9_1 = 1;
          if (($10_1 | 0) == 429) {
            break block;
          }
          $13_1 = 0;
          $9_1 = ($10_1 | 0) == 503 & $3_1;
        } else {
          $9_1 = 0;
        }
      }
      $10_1 = HEAPU8[$0_1 + 609 | 0];
      block3: {
        block2: {
          if (($12_1 | 0) != 1) {
            $8_1 = HEAPF64[$0_1 + 624 >> 3];
          } else {
            $6_1 = $31($0_1);
            $8_1 = HEAPF64[$0_1 + 624 >> 3];
            if (!(!(HEAPU8[$0_1 + 536 | 0] & $6_1 > $8_1) & ($1_1 & 65535) != 1)) {
              HEAPF64[$0_1 + 528 >> 3] = $8_1 + 6e5;
            }
            HEAP8[$0_1 + 536 | 0] = 1;
            if ($9_1) {
              break block2;
            }
            $6_1 = $31($0_1);
            break block3;
          }
        }
        HEAP16[$0_1 + 658 >> 1] = $2_1;
        HEAP16[$0_1 + 656 >> 1] = $1_1;
        $1_1 = HEAP32[$0_1 + 660 >> 2] + 1 | 0;
        $1_1 = $1_1 ? $1_1 : -1;
        HEAP32[$0_1 + 660 >> 2] = $1_1;
        $2_1 = HEAPU8[$0_1 + 600 | 0];
        $6_1 = HEAPF64[$0_1 + 592 >> 3];
        $6_1 = $8_1 + $57(+(1 << ($1_1 >>> 0 >= 31 ? 31 : $1_1) >>> 0) * 4e3, HEAPF64[$0_1 + 560 >> 3]) * (($2_1 | 0) == 2 ? 0.8 : $6_1 * 0.2 + 0.8);
      }
      HEAPF64[$0_1 + 640 >> 3] = $6_1;
      HEAP8[$0_1 + 608 | 0] = 3;
      if ($13_1) {
        block4: {
          $7_1 = HEAPF64[$0_1 + 8 >> 3];
          HEAPF64[$0_1 + 8 >> 3] = $8_1;
          $1_1 = HEAP32[$0_1 >> 2];
          HEAP32[$0_1 >> 2] = 1;
          HEAP32[$0_1 + 4 >> 2] = 0;
          if (HEAPU8[$0_1 + 576 | 0] != 1) {
            break block4;
          }
          $1_1 = $8_1 - $7_1 <= 3e5 & $1_1;
          $7_1 = HEAPF64[$0_1 + 16 >> 3];
          if (!($1_1 | $7_1 > 1)) {
            break block4;
          }
          $11_1 = $7_1;
          $7_1 = HEAPF64[$0_1 + 552 >> 3];
          $11_1 = $11_1 * $7_1;
          wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $56($57($56($11_1 + $11_1, $3_1 & 1 ? $5_1 * 0.6 : 0), 3e4) / $7_1, 1), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
        }
      }
      if ($9_1) {
        if (!$4_1 & ($3_1 | 0) == 1) {
          $1_1 = HEAPU8[$0_1 + 600 | 0];
          $6_1 = HEAPF64[$0_1 + 592 >> 3];
          $7_1 = HEAPF64[$0_1 + 16 >> 3];
          $6_1 = $57($5_1, 36e5) + $8_1 + (($1_1 | 0) == 2 ? 0 : $6_1) * ($7_1 * 1e3);
          HEAPF64[$0_1 + 640 >> 3] = $6_1;
        }
        $5_1 = $56($6_1, $31($0_1));
        HEAPF64[$0_1 + 648 >> 3] = $5_1;
        HEAPF64[$0_1 + 640 >> 3] = $5_1;
      }
      if (!$12_1 & $10_1) {
        $12($0_1);
      }
    }
    function $4($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0;
      $4_1 = global$0 - 48 | 0;
      global$0 = $4_1;
      $14_1 = $3_1 + 1 | 0;
      block: {
        while (1) {
          block4: {
            $9_1 = $3_1 >>> 0 < $6_1 >>> 0 ? $6_1 : $3_1;
            $10_1 = $9_1 + 1 | 0;
            $5_1 = $6_1;
            block3: {
              block2: {
                while (1) {
                  block1: {
                    if (($5_1 | 0) == ($14_1 | 0)) {
                      break block;
                    }
                    if (($5_1 | 0) == ($9_1 | 0)) {
                      break block1;
                    }
                    $7_1 = $2_1 + $5_1 | 0;
                    $11_1 = $5_1 + 1 | 0;
                    $5_1 = $11_1;
                    if (HEAPU8[$7_1 | 0] != 46) {
                      continue;
                    }
                    break block2;
                  }
                  break;
                }
                ;
                $11_1 = $10_1;
                break block3;
              }
              $9_1 = $11_1 - 1 | 0;
            }
            $20($4_1 + 24 | 0, $2_1, $3_1, $6_1, $9_1);
            $5_1 = HEAP32[$4_1 + 24 >> 2];
            if (!$5_1) {
              break block4;
            }
            $6_1 = HEAP32[$4_1 + 28 >> 2];
            $7_1 = $8_1 ? $12_1 : $1_1;
            $46($4_1 + 16 | 0, $7_1);
            if (HEAP32[$4_1 + 16 >> 2] == 1) {
              $10_1 = HEAP32[$4_1 + 20 >> 2];
              $18($4_1 + 32 | 0, $5_1, $6_1);
              if (HEAP32[$4_1 + 32 >> 2] != 1 | HEAP32[$4_1 + 36 >> 2]) {
                break block4;
              }
              $13_1 = HEAPF64[$4_1 + 40 >> 3];
              if (Math_abs($13_1) < 2147483647) {
                $6_1 = ~~$13_1;
              } else {
                $6_1 = -2147483648;
              }
              $5_1 = $6_1;
              if (($5_1 | 0) < 0) {
                $5_1 = $5_1 + $10_1 | 0;
                if ($6_1 >>> 0 <= $5_1 >>> 0) {
                  break block4;
                }
              }
              if ($5_1 >>> 0 >= $10_1 >>> 0) {
                break block4;
              }
              $66($4_1, $7_1, $5_1);
              $6_1 = HEAP32[$4_1 + 4 >> 2];
            } else {
              $43($4_1 + 8 | 0, $7_1, $5_1, $6_1);
              if (HEAP32[$4_1 + 8 >> 2] != 1) {
                break block4;
              }
              $6_1 = HEAP32[$4_1 + 12 >> 2];
            }
            $70($8_1, $12_1);
            $8_1 = 1;
            $12_1 = $6_1;
            $6_1 = $11_1;
            continue;
          }
          break;
        }
        ;
        $70($8_1, $12_1);
        $8_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $12_1;
      HEAP32[$0_1 >> 2] = $8_1;
      global$0 = $4_1 + 48 | 0;
    }
    function $5($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1, $8_1) {
      $0_1 = $0_1 | 0;
      $1_1 = +$1_1;
      $2_1 = $2_1 | 0;
      $3_1 = +$3_1;
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      $6_1 = +$6_1;
      $7_1 = $7_1 | 0;
      $8_1 = +$8_1;
      var $9_1 = 0, $10_1 = 0, $11_1 = 0;
      $10_1 = global$0 - 528 | 0;
      global$0 = $10_1;
      while (1) {
        if (($11_1 | 0) != 480) {
          $9_1 = ($10_1 + 48 | 0) + $11_1 | 0;
          HEAP32[$9_1 >> 2] = 0;
          HEAP32[$9_1 + 4 >> 2] = 0;
          $11_1 = $11_1 + 16 | 0;
          continue;
        }
        break;
      }
      ;
      HEAP8[$10_1 + 40 | 0] = 0;
      HEAP32[$10_1 + 32 >> 2] = 0;
      HEAP32[$10_1 + 36 >> 2] = 0;
      HEAP32[$10_1 + 24 >> 2] = 0;
      HEAP32[$10_1 + 28 >> 2] = 0;
      HEAP16[$10_1 + 8 >> 1] = 0;
      HEAP16[$10_1 + 10 >> 1] = 0;
      HEAP8[$10_1 + 11 | 0] = 0;
      HEAP8[$10_1 + 12 | 0] = 0;
      HEAP8[$10_1 + 13 | 0] = 0;
      HEAP8[$10_1 + 14 | 0] = 0;
      $9_1 = $7(8, 800);
      HEAP32[$9_1 + 32 >> 2] = 0;
      HEAP32[$9_1 + 36 >> 2] = 1072693248;
      HEAP32[$9_1 + 16 >> 2] = 0;
      HEAP32[$9_1 + 20 >> 2] = 0;
      HEAP32[$9_1 + 8 >> 2] = 0;
      HEAP32[$9_1 >> 2] = 1;
      HEAP32[$9_1 + 4 >> 2] = 1;
      wasm2js_memory_copy($9_1 + 40 | 0, $10_1 + 48 | 0, 480);
      HEAP32[$9_1 + 520 >> 2] = 0;
      HEAP32[$9_1 + 524 >> 2] = 0;
      HEAP32[$9_1 + 656 >> 2] = 0;
      HEAP32[$9_1 + 660 >> 2] = 0;
      HEAP32[$9_1 + 648 >> 2] = 0;
      HEAP32[$9_1 + 652 >> 2] = -1048576;
      HEAP32[$9_1 + 640 >> 2] = 0;
      HEAP32[$9_1 + 644 >> 2] = 0;
      HEAP8[$9_1 + 624 | 0] = 3;
      HEAP8[$9_1 + 616 | 0] = 2;
      HEAP8[$9_1 + 592 | 0] = ($4_1 | 0) != 0;
      HEAPF64[$9_1 + 584 >> 3] = $2_1 ? $3_1 : 1e4;
      HEAPF64[$9_1 + 576 >> 3] = $0_1 ? $1_1 : 3e4;
      HEAP32[$9_1 + 664 >> 2] = 0;
      HEAP32[$9_1 + 668 >> 2] = 0;
      $0_1 = HEAP32[$10_1 + 20 >> 2];
      HEAP32[$9_1 + 528 >> 2] = HEAP32[$10_1 + 16 >> 2];
      HEAP32[$9_1 + 532 >> 2] = $0_1;
      $0_1 = HEAP32[$10_1 + 28 >> 2];
      HEAP32[$9_1 + 536 >> 2] = HEAP32[$10_1 + 24 >> 2];
      HEAP32[$9_1 + 540 >> 2] = $0_1;
      $0_1 = HEAP32[$10_1 + 36 >> 2];
      HEAP32[$9_1 + 544 >> 2] = HEAP32[$10_1 + 32 >> 2];
      HEAP32[$9_1 + 548 >> 2] = $0_1;
      HEAP8[$9_1 + 552 | 0] = HEAPU8[$10_1 + 40 | 0];
      $0_1 = !$5_1 | !$7_1;
      HEAPF64[$9_1 + 568 >> 3] = $0_1 ? 4e3 : $8_1;
      HEAPF64[$9_1 + 560 >> 3] = $0_1 ? 3800 : $6_1;
      HEAP16[$9_1 + 672 >> 1] = 3;
      HEAP32[$9_1 + 688 >> 2] = 0;
      HEAP32[$9_1 + 692 >> 2] = 0;
      HEAP32[$9_1 + 712 >> 2] = 2;
      HEAP32[$9_1 + 716 >> 2] = 0;
      HEAP32[$9_1 + 776 >> 2] = 0;
      HEAP32[$9_1 + 784 >> 2] = 0;
      HEAP32[$9_1 + 792 >> 2] = 0;
      HEAP32[$9_1 + 704 >> 2] = 0;
      HEAP32[$9_1 + 708 >> 2] = 0;
      HEAP8[$9_1 + 683 | 0] = 7;
      $2_1 = HEAPU16[$10_1 + 10 >> 1] | HEAPU16[$10_1 + 12 >> 1] << 16;
      $0_1 = HEAPU16[$10_1 + 6 >> 1] | HEAPU16[$10_1 + 8 >> 1] << 16;
      HEAP16[$9_1 + 674 >> 1] = $0_1;
      HEAP16[$9_1 + 676 >> 1] = $0_1 >>> 16;
      HEAP16[$9_1 + 678 >> 1] = $2_1;
      HEAP16[$9_1 + 680 >> 1] = $2_1 >>> 16;
      HEAP8[$9_1 + 682 | 0] = HEAPU8[$10_1 + 14 | 0];
      global$0 = $10_1 + 528 | 0;
      return $9_1 + 8 | 0;
    }
    function $6($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0;
      $4_1 = global$0 - 32 | 0;
      global$0 = $4_1;
      $3_1 = HEAP32[$0_1 >> 2];
      $7_1 = HEAP32[$0_1 + 8 >> 2];
      block1: {
        block: {
          if ($3_1 - $7_1 >>> 0 < $2_1 >>> 0) {
            $5_1 = $2_1 + $7_1 | 0;
            if ($5_1 >>> 0 >= $2_1 >>> 0) {
              $6_1 = $4_1 + 20 | 0;
              $9_1 = $3_1 << 1;
              $5_1 = $5_1 >>> 0 > $9_1 >>> 0 ? $5_1 : $9_1;
              $5_1 = $5_1 >>> 0 <= 8 ? 8 : $5_1;
              if (($5_1 | 0) >= 0) {
                if ($3_1) {
                  $8_1 = HEAP32[$0_1 + 4 >> 2];
                  HEAP32[$4_1 + 28 >> 2] = 1;
                  $6_1 = $4_1 + 24 | 0;
                } else {
                  $3_1 = 0;
                  $6_1 = $4_1 + 28 | 0;
                }
                HEAP32[$6_1 >> 2] = $3_1;
                if (HEAP32[$4_1 + 28 >> 2]) {
                  $3_1 = HEAP32[$4_1 + 24 >> 2];
                  if ($3_1) {
                    $3_1 = $41($8_1, $3_1, 1, $5_1);
                  } else {
                    $58($4_1 + 8 | 0, $5_1);
                    $3_1 = HEAP32[$4_1 + 8 >> 2];
                  }
                } else {
                  $58($4_1, $5_1);
                  $3_1 = HEAP32[$4_1 >> 2];
                }
                if ($3_1) {
                  HEAP32[$0_1 >> 2] = $5_1;
                  HEAP32[$0_1 + 4 >> 2] = $3_1;
                  break block;
                } else {
                  HEAP32[$4_1 + 20 >> 2] = 1;
                  $6_1 = $4_1 + 16 | 0;
                  $0_1 = $5_1;
                }
                $8_1 = $0_1;
              }
              HEAP32[$6_1 >> 2] = $8_1;
            }
            wasm2js_trap();
          } else {
            if (!$2_1) {
              break block1;
            }
            $3_1 = HEAP32[$0_1 + 4 >> 2];
          }
        }
        if (!$2_1) {
          break block1;
        }
        wasm2js_memory_copy($3_1 + $7_1 | 0, $1_1, $2_1);
      }
      HEAP32[$0_1 + 8 >> 2] = $2_1 + $7_1;
      global$0 = $4_1 + 32 | 0;
    }
    function $7($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5424];
        HEAP8[5424] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5424]) {
              continue;
            }
            break;
          }
          ;
          continue;
        }
        break;
      }
      ;
      $5_1 = 0 - ($0_1 >>> 0 <= 8 ? 8 : $0_1) | 0;
      $0_1 = ($1_1 >>> 0 <= 8 ? 8 : $1_1) + 7 & -8;
      $1_1 = $0_1 + 65535 | 0;
      $6_1 = $1_1 & -65536;
      $7_1 = $1_1 >>> 16 | 0;
      $1_1 = 5428;
      block2: {
        block1: {
          while (1) {
            $2_1 = $1_1;
            $1_1 = HEAP32[$1_1 >> 2];
            if (($1_1 | 0) != -1) {
              $4_1 = HEAP32[$1_1 + 4 >> 2] + $1_1 | 0;
              if ($0_1 >>> 0 >= $4_1 >>> 0) {
                continue;
              }
              $3_1 = $4_1 - $0_1 & $5_1;
              if ($3_1 >>> 0 < $1_1 >>> 0) {
                continue;
              }
            } else {
              $1_1 = __wasm_memory_grow($7_1 | 0);
              if (($1_1 | 0) == -1) {
                break block1;
              }
              $9($1_1 << 16, $6_1);
              $1_1 = 5428;
              continue;
            }
            break;
          }
          ;
          $0_1 = $0_1 + $3_1 | 0;
          if ($4_1 >>> 0 > $0_1 >>> 0) {
            HEAP32[$0_1 >> 2] = $1_1;
            HEAP32[$0_1 + 4 >> 2] = $4_1 - $0_1;
            HEAP32[$2_1 >> 2] = $0_1;
            $2_1 = HEAP32[$0_1 >> 2];
          } else {
            $0_1 = $2_1;
            $2_1 = $1_1;
          }
          if (($1_1 | 0) != ($3_1 | 0)) {
            HEAP32[$2_1 + 4 >> 2] = $3_1 - $1_1;
          } else {
            HEAP32[$0_1 >> 2] = HEAP32[$2_1 >> 2];
          }
          break block2;
        }
        $3_1 = 0;
      }
      HEAP8[5424] = 0;
      return $3_1;
    }
    function $8($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
      $4_1 = 4;
      block2: {
        block: {
          block3: {
            $3_1 = HEAPU8[$1_1 + 667 | 0];
            if (($3_1 - 2 & 255) >>> 0 >= 4) {
              block1: {
                if ($30($1_1)) {
                  $2_1 = 5;
                } else {
                  if (HEAP8[$1_1 + 600 | 0] & 1) {
                    $2_1 = 2;
                  } else {
                    $4_1 = 3;
                    $2_1 = HEAPU16[$1_1 + 656 >> 1];
                    if (($2_1 | 0) != 3) {
                      $5_1 = HEAPF64[$1_1 + 640 >> 3];
                      $6_1 = HEAPU16[$1_1 + 658 >> 1];
                      break block;
                    } else {
                      $2_1 = ($3_1 | 0) != 7;
                    }
                  }
                }
                $4_1 = $2_1;
                $2_1 = 3;
                $3_1 = HEAPU16[$1_1 + 656 >> 1];
                if (($3_1 | 0) == 3) {
                  $5_1 = HEAPF64[$1_1 + 640 >> 3];
                  $6_1 = HEAPU16[$1_1 + 658 >> 1];
                  break block1;
                }
                $5_1 = HEAPF64[$1_1 + 640 >> 3];
                $6_1 = HEAPU16[$1_1 + 658 >> 1];
                if ($4_1 - 3 >>> 0 >= 2) {
                  $2_1 = $3_1;
                  $1_1 = 0;
                  break block2;
                }
                $1_1 = $3_1;
                break block3;
              }
            } else {
              $2_1 = 3;
              $5_1 = HEAPF64[$1_1 + 640 >> 3];
              $6_1 = HEAPU16[$1_1 + 658 >> 1];
              $1_1 = HEAPU16[$1_1 + 656 >> 1];
              if (($1_1 | 0) != 3) {
                break block3;
              }
            }
            $1_1 = 0;
            break block2;
          }
          $2_1 = $1_1;
        }
        $1_1 = 1;
      }
      HEAP16[$0_1 + 18 >> 1] = $6_1;
      HEAP16[$0_1 + 16 >> 1] = $2_1;
      HEAP8[$0_1 + 20 | 0] = $4_1;
      HEAPF64[$0_1 + 8 >> 3] = $5_1;
      HEAP32[$0_1 >> 2] = $1_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
    }
    function $9($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = ($1_1 >>> 0 <= 8 ? 8 : $1_1) + 7 & -8;
      $3_1 = $2_1 + $0_1 | 0;
      $1_1 = 5428;
      block1: {
        block: {
          while (1) {
            $4_1 = $1_1;
            $1_1 = HEAP32[$1_1 >> 2];
            if (($1_1 | 0) != -1) {
              if (($1_1 | 0) == ($3_1 | 0)) {
                break block;
              }
              if ($0_1 >>> 0 <= $1_1 >>> 0) {
                continue;
              }
              break block1;
            }
            break;
          }
          ;
          HEAP32[$0_1 + 4 >> 2] = $2_1;
          HEAP32[$0_1 >> 2] = -1;
          HEAP32[$4_1 >> 2] = $0_1;
          return;
        }
        $2_1 = $2_1 + HEAP32[$1_1 + 4 >> 2] | 0;
        $1_1 = HEAP32[$1_1 >> 2];
        if (($1_1 | 0) != -1) {
          $3_1 = HEAP32[$1_1 + 4 >> 2];
          if (($3_1 + $1_1 | 0) == ($0_1 | 0)) {
            HEAP32[$1_1 + 4 >> 2] = $2_1 + $3_1;
            HEAP32[$4_1 >> 2] = $1_1;
            return;
          }
        }
        HEAP32[$4_1 >> 2] = $0_1;
        HEAP32[$0_1 >> 2] = $1_1;
        HEAP32[$0_1 + 4 >> 2] = $2_1;
        return;
      }
      $3_1 = HEAP32[$1_1 + 4 >> 2];
      if (($3_1 + $1_1 | 0) != ($0_1 | 0)) {
        HEAP32[$0_1 + 4 >> 2] = $2_1;
        HEAP32[$0_1 >> 2] = $1_1;
        HEAP32[$4_1 >> 2] = $0_1;
      } else {
        HEAP32[$1_1 + 4 >> 2] = $2_1 + $3_1;
      }
    }
    function $10($0_1) {
      var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $1_1 = $33($0_1, 24);
      $65($0_1, 58);
      $1_1 = Math_imul($33($0_1, 59), 60) + Math_imul($1_1, 3600) | 0;
      if ($44($0_1, 58)) {
        block: {
          $1_1 = $33($0_1, 59) + $1_1 | 0;
          if (!$44($0_1, 46)) {
            if (!$44($0_1, 44)) {
              break block;
            }
          }
          $3_1 = 100;
          while (1) {
            $23($2_1 + 8 | 0, $0_1, 48, 57);
            if (!HEAPU8[$2_1 + 8 | 0]) {
              break block;
            }
            $4_1 = Math_imul(HEAPU8[$2_1 + 9 | 0] - 48 & 255, $3_1) + $4_1 | 0;
            $3_1 = ($3_1 | 0) / 10 | 0;
            continue;
          }
          ;
        }
      }
      $1_1 = Math_imul($1_1, 1e3) + $4_1 | 0;
      HEAP8[$0_1 + 12 | 0] = HEAPU8[$0_1 + 12 | 0] & ($1_1 | 0) < 86400001;
      $61($0_1, 32);
      global$0 = $2_1 + 16 | 0;
      return $1_1;
    }
    function $11($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0;
      $7_1 = $1_1 + $2_1 | 0;
      $2_1 = 0;
      $3_1 = 1;
      $4_1 = $0_1;
      $4_1 = $0_1;
      block1: {
        block: {
          while (1) {
            if (($1_1 | 0) != ($7_1 | 0)) {
              $0_1 = $1_1 + 1 | 0;
              $1_1 = HEAPU8[$1_1 | 0];
              $5_1 = $1_1 - 48 & 255;
              if ($5_1 >>> 0 < 10) {
                $6_1 = $6_1 * 10 + +($5_1 >>> 0);
                $8_1 = 1;
                $3_1 = $3_1 * ($2_1 & 1 ? 10 : 1);
                $1_1 = $0_1;
                continue;
              } else {
                $5_1 = ($1_1 | 0) != 46 | $2_1;
                $2_1 = 1;
                $1_1 = $0_1;
                if (!($5_1 & 1)) {
                  continue;
                }
                break block;
              }
            }
            break;
          }
          ;
          $3_1 = $6_1 / $3_1;
          if (!($3_1 == $3_1 & $8_1)) {
            break block;
          }
          HEAPF64[$4_1 + 8 >> 3] = $3_1;
          $0_1 = 1;
          break block1;
        }
        $0_1 = 0;
      }
      HEAP32[$4_1 >> 2] = $0_1;
      HEAP32[$4_1 + 4 >> 2] = 0;
    }
    function $12($0_1) {
      var $1_1 = 0, $2_1 = 0, $3_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      if ($14($0_1)) {
        block: {
          if (HEAP8[$0_1 + 600 | 0] & 1) {
            break block;
          }
          $2_1 = HEAPF64[$0_1 + 624 >> 3];
          if ($2_1 < HEAPF64[$0_1 + 648 >> 3]) {
            break block;
          }
          $3_1 = HEAPU8[$0_1 + 608 | 0];
          $1_1 = $56(HEAPF64[$0_1 + 632 >> 3] - $2_1 + 1e3, 0);
          block3: {
            block4: {
              switch ($3_1 - 1 | 0) {
                case 0:
                  if (!($1_1 > 0)) {
                    break block3;
                  }
                  break block;
                case 1:
                  if ($1_1 > 0) {
                    break block;
                  }
                  break block3;
                case 2:
                  break block3;
                default:
                  break block4;
              }
              ;
            }
            if (!($1_1 > 0)) {
              break block3;
            }
            HEAP8[$0_1 + 609 | 0] = 1;
            break block;
          }
          HEAP32[$0_1 + 660 >> 2] = 0;
          $1_1 = $2_1 + $1_1;
          if ($16($0_1, $1_1)) {
            HEAP8[$0_1 + 608 | 0] = 3;
            wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $57($1_1, $56(HEAPF64[$0_1 + 640 >> 3], $2_1)), HEAPF64[wasm2js_i32$0 + 640 >> 3] = wasm2js_f64$0;
          } else {
            wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $57(HEAPF64[$0_1 + 640 >> 3], $31($0_1)), HEAPF64[wasm2js_i32$0 + 640 >> 3] = wasm2js_f64$0;
          }
        }
      }
    }
    function $13($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $4_1 = $59($1_1) & 255;
      if (($4_1 | 0) == 2) {
        $3_1 = 0;
      } else {
        $3_1 = $4_1 & 1;
        $4_1 = fimport$36(($3_1 ? 4761 : 4756) | 0, ($3_1 ? 4 : 5) | 0) | 0;
        $3_1 = 1;
      }
      $29($2_1 + 4 | 0, $3_1 ? $4_1 : $1_1);
      $1_1 = HEAP32[$2_1 + 4 >> 2];
      if (($1_1 | 0) != -2147483648) {
        if (HEAP32[$2_1 + 12 >> 2]) {
          HEAP32[$0_1 + 8 >> 2] = HEAP32[$2_1 + 12 >> 2];
          $1_1 = HEAP32[$2_1 + 8 >> 2];
          HEAP32[$0_1 >> 2] = HEAP32[$2_1 + 4 >> 2];
          HEAP32[$0_1 + 4 >> 2] = $1_1;
        } else {
          $25($1_1, HEAP32[$2_1 + 8 >> 2]);
          HEAP32[$0_1 >> 2] = -2147483648;
        }
      } else {
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      $70($3_1, $4_1);
      global$0 = $2_1 + 16 | 0;
    }
    function $14($0_1) {
      var $1_1 = 0;
      $1_1 = HEAPU8[$0_1 + 667 | 0];
      block: {
        block1: {
          if (HEAPU8[$0_1 + 666 | 0]) {
            if (!((HEAPU8[$0_1 + 665 | 0] | ($1_1 - 6 & 255) >>> 0 < 252) & 1)) {
              break block;
            }
          } else {
            if (($1_1 - 2 & 255) >>> 0 >= 4) {
              if (HEAPU8[$0_1 + 664 | 0]) {
                break block1;
              }
              break block;
            } else {
              if (($1_1 | 0) == 2 | HEAPU8[$0_1 + 665 | 0] != 1) {
                break block;
              }
            }
          }
          if (!(HEAP8[$0_1 + 664 | 0] & 1)) {
            break block;
          }
        }
        return $30($0_1) ^ 1;
      }
      return 0;
    }
    function $15($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      if ($0_1) {
        $3_1 = fimport$3() | 0;
        $36($2_1 + 8 | 0, $3_1, 4592, 16, $1_1);
        $0_1 = -24;
        $4_1 = HEAP32[$2_1 + 12 >> 2];
        $5_1 = HEAP32[$2_1 + 8 >> 2];
        while (1) {
          $70($5_1, $4_1);
          $68($3_1);
          if ($0_1) {
            $4_1 = HEAP32[$0_1 + 4656 >> 2];
            $5_1 = HEAP32[$0_1 + 4652 >> 2];
            $3_1 = fimport$4() | 0;
            $36($2_1, $3_1, $5_1, $4_1, $1_1);
            $0_1 = $0_1 + 8 | 0;
            $4_1 = HEAP32[$2_1 + 4 >> 2];
            $5_1 = HEAP32[$2_1 >> 2];
            continue;
          }
          break;
        }
        ;
        $68($1_1);
      }
      global$0 = $2_1 + 16 | 0;
    }
    function $16($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
      $2_1 = $57(HEAPF64[$0_1 + 560 >> 3], 8e3);
      $5_1 = $57(HEAPF64[$0_1 + 544 >> 3], $2_1 * 0.8);
      $4_1 = 1;
      while (1) {
        $3_1 = $6_1;
        if (($3_1 | 0) != 480) {
          $6_1 = $3_1 + 16 | 0;
          $7_1 = $0_1 + $3_1 | 0;
          if (HEAP32[$7_1 + 24 >> 2] != 1 | HEAP32[$7_1 + 28 >> 2]) {
            continue;
          }
          $2_1 = HEAPF64[($0_1 + $6_1 | 0) + 16 >> 3] + 6e4 - $1_1;
          $4_1 = $4_1 + 1;
          if ($2_1 < 0 | $4_1 + ($5_1 > 2e3 ? $2_1 / $5_1 : 0) < 31) {
            continue;
          }
        }
        break;
      }
      ;
      return ($3_1 | 0) == 480;
    }
    function $17($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      $2_1 = HEAPU8[$1_1 + 608 | 0];
      if ($2_1 >>> 0 < 2) {
        HEAP32[$0_1 >> 2] = 1;
        HEAP32[$0_1 + 4 >> 2] = 0;
        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $56((($2_1 | 0) == 1 ? HEAPF64[$1_1 + 616 >> 3] : 0) + HEAPF64[$1_1 + 568 >> 3] - (HEAP32[$1_1 + 24 >> 2] ? HEAPF64[$1_1 + 624 >> 3] - HEAPF64[$1_1 + 32 >> 3] : Infinity), 0), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
        return;
      }
      $2_1 = 2;
      if ($14($1_1)) {
        block: {
          if (HEAP8[$1_1 + 600 | 0] & 1) {
            break block;
          }
          $3_1 = HEAPF64[$1_1 + 640 >> 3];
          if (!($3_1 > Infinity | $3_1 < Infinity)) {
            break block;
          }
          HEAPF64[$0_1 + 8 >> 3] = $3_1 - HEAPF64[$1_1 + 624 >> 3];
          $2_1 = 0;
        }
      }
      HEAP32[$0_1 >> 2] = $2_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
    }
    function $18($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      if ($2_1) {
        block: {
          if (HEAPU8[$1_1 | 0] != 45) {
            $11($0_1, $1_1, $2_1);
            break block;
          }
          if (($2_1 | 0) != 1 & HEAP8[$1_1 + 1 | 0] <= -65) {
            HEAP32[$0_1 >> 2] = 0;
            HEAP32[$0_1 + 4 >> 2] = 0;
            break block;
          }
          $11($3_1, $1_1 + 1 | 0, $2_1 - 1 | 0);
          if (HEAP32[$3_1 >> 2]) {
            $4_1 = HEAPF64[$3_1 + 8 >> 3];
            HEAP32[$0_1 >> 2] = 1;
            HEAP32[$0_1 + 4 >> 2] = 0;
            HEAPF64[$0_1 + 8 >> 3] = -$4_1;
          } else {
            HEAP32[$0_1 >> 2] = 0;
            HEAP32[$0_1 + 4 >> 2] = 0;
          }
        }
      } else {
        $11($0_1, $1_1, 0);
      }
      global$0 = $3_1 + 16 | 0;
    }
    function $19($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $4_1 = (HEAP32[HEAP32[$1_1 >> 2] >> 2] <= ($2_1 | 0)) + $2_1 | 0;
      $20($3_1 + 8 | 0, HEAP32[$1_1 + 4 >> 2], HEAP32[$1_1 + 8 >> 2], $4_1, $4_1 + 1 | 0);
      $2_1 = 0;
      $5_1 = HEAP32[$3_1 + 8 >> 2];
      if ($5_1) {
        if (!(HEAP32[HEAP32[$1_1 + 16 >> 2] >> 2] <= ($4_1 | 0) | HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2] > ($4_1 | 0))) {
          $2_1 = $5_1;
          $1_1 = HEAP32[$3_1 + 12 >> 2];
        }
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1 ? $1_1 : 1;
      HEAP32[$0_1 >> 2] = $2_1 ? $2_1 : 4972;
      global$0 = $3_1 + 16 | 0;
    }
    function $20($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0, $6_1 = 0;
      if ($3_1 >>> 0 <= $4_1 >>> 0) {
        if (!((($2_1 >>> 0 <= $3_1 >>> 0 ? ($2_1 | 0) != ($3_1 | 0) : HEAP8[$1_1 + $3_1 | 0] <= -65) ? $3_1 : 0) | (($2_1 >>> 0 <= $4_1 >>> 0 ? ($2_1 | 0) != ($4_1 | 0) : HEAP8[$1_1 + $4_1 | 0] < -64) ? $4_1 : 0))) {
          $5_1 = $1_1 + $3_1 | 0;
          $6_1 = $4_1 - $3_1 | 0;
        }
      }
      HEAP32[$0_1 + 4 >> 2] = $6_1;
      HEAP32[$0_1 >> 2] = $5_1;
    }
    function $21($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      if (($1_1 | 0) == ($3_1 | 0)) {
        block: {
          while (1) {
            if ($1_1) {
              $3_1 = HEAPU8[$2_1 | 0];
              $4_1 = HEAPU8[$0_1 | 0];
              $2_1 = $2_1 + 1 | 0;
              $1_1 = $1_1 - 1 | 0;
              $0_1 = $0_1 + 1 | 0;
              if ((((($4_1 - 65 & 255) >>> 0 < 26 ? 32 : 0) | $4_1) & 255) == (($3_1 | (($3_1 - 65 & 255) >>> 0 < 26 ? 32 : 0)) & 255)) {
                continue;
              }
              break block;
            }
            break;
          }
          ;
          return 1;
        }
      }
      return 0;
    }
    function $22($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      block: {
        while (1) {
          if (($2_1 | 0) == ($4_1 | 0)) {
            break block;
          }
          $23($3_1 + 8 | 0, $1_1, 48, 57);
          if (HEAPU8[$3_1 + 8 | 0]) {
            $5_1 = Math_imul(($5_1 | 0) >= 1e6 ? 1e6 : $5_1, 10) + (HEAPU8[$3_1 + 9 | 0] - 48 & 255) | 0;
            $4_1 = $4_1 + 1 | 0;
            continue;
          }
          break;
        }
        ;
        $2_1 = $4_1;
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = $5_1;
      global$0 = $3_1 + 16 | 0;
    }
    function $23($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0, $5_1 = 0, $6_1 = 0;
      $4_1 = HEAP32[$1_1 + 8 >> 2];
      if ($4_1 >>> 0 < HEAPU32[$1_1 + 4 >> 2]) {
        $6_1 = $2_1 & 255;
        $2_1 = HEAPU8[HEAP32[$1_1 >> 2] + $4_1 | 0];
        $2_1 = (($2_1 - 97 & 255) >>> 0 < 26 ? 32 : 0) ^ $2_1;
        $5_1 = $2_1 & 255;
        if ($6_1 >>> 0 > $5_1 >>> 0 | ($3_1 & 255) >>> 0 < $5_1 >>> 0) {
          $1_1 = 0;
        } else {
          HEAP32[$1_1 + 8 >> 2] = $4_1 + 1;
          $1_1 = 1;
        }
      } else {
        $1_1 = 0;
      }
      HEAP8[$0_1 + 1 | 0] = $2_1;
      HEAP8[$0_1 | 0] = $1_1;
    }
    function $24($0_1) {
      var $1_1 = 0, $2_1 = 0, $3_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      $22($1_1 + 8 | 0, $0_1, 4);
      $2_1 = HEAP32[$1_1 + 8 >> 2];
      $3_1 = HEAP32[$1_1 + 12 >> 2];
      HEAP8[$0_1 + 12 | 0] = HEAPU8[$0_1 + 12 | 0] & !($3_1 - 2 & -3);
      $61($0_1, 32);
      global$0 = $1_1 + 16 | 0;
      return ($3_1 | 0) == 2 ? (($2_1 + 30 | 0) % 100 | 0) + 1970 | 0 : $2_1;
    }
    function $25($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      if ($0_1) {
        HEAP32[$2_1 + 12 >> 2] = 1;
        $3_1 = $2_1 + 8 | 0;
      } else {
        $0_1 = 0;
        $3_1 = $2_1 + 12 | 0;
      }
      HEAP32[$3_1 >> 2] = $0_1;
      if (HEAP32[$2_1 + 12 >> 2]) {
        $0_1 = HEAP32[$2_1 + 8 >> 2];
        if ($0_1) {
          $42($1_1, $0_1);
        }
      }
      global$0 = $2_1 + 16 | 0;
    }
    function $26($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = $2_1;
      $2_1 = ($1_1 | 0) < 3;
      $0_1 = $0_1 - $2_1 | 0;
      return ((((($3_1 + (($0_1 | 0) / 4 | 0) | 0) + (($0_1 | 0) / -100 | 0) | 0) + (($0_1 | 0) / 400 | 0) | 0) + Math_imul($0_1, 365) | 0) + ((Math_imul(($2_1 ? 9 : -3) + $1_1 | 0, 153) + 2 | 0) / 5 | 0) | 0) - 719469 | 0;
    }
    function $27($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      $4_1 = global$0 - 16 | 0;
      global$0 = $4_1;
      $1_1 = fimport$7($1_1 | 0, $2_1 | 0, $3_1 | 0) | 0;
      $47($4_1 + 8 | 0);
      if (HEAP32[$4_1 + 8 >> 2] == 1) {
        $68(HEAP32[$4_1 + 12 >> 2]);
        HEAP32[$0_1 >> 2] = -2147483648;
      } else {
        $29($0_1, $1_1);
        $68($1_1);
      }
      global$0 = $4_1 + 16 | 0;
    }
    function $28($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      while (1) {
        $23($1_1 + 8 | 0, $0_1, 65, 90);
        if (HEAPU8[$1_1 + 8 | 0]) {
          $2_1 = HEAPU8[$1_1 + 9 | 0] << 24 | $2_1 >>> 8;
          continue;
        }
        break;
      }
      ;
      global$0 = $1_1 + 16 | 0;
      return $2_1;
    }
    function $29($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      fimport$28($2_1 + 8 | 0, $1_1 | 0);
      $3_1 = HEAP32[$2_1 + 8 >> 2];
      if ($3_1) {
        $1_1 = HEAP32[$2_1 + 12 >> 2];
        HEAP32[$0_1 + 8 >> 2] = $1_1;
        HEAP32[$0_1 + 4 >> 2] = $3_1;
      } else {
        $1_1 = -2147483648;
      }
      HEAP32[$0_1 >> 2] = $1_1;
      global$0 = $2_1 + 16 | 0;
    }
    function $30($0_1) {
      var $1_1 = 0;
      if (HEAPU8[$0_1 + 667 | 0] == 7) {
        block: {
          if (HEAPU16[$0_1 + 656 >> 1] != 2) {
            break block;
          }
          $0_1 = HEAPU16[$0_1 + 658 >> 1] - 404 | 0;
          if (($0_1 & 65535) >>> 0 >= 19) {
            break block;
          }
          $1_1 = 262209 >>> $0_1 | 0;
        }
      }
      return $1_1 & 1;
    }
    function $31($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAPF64[$0_1 + 624 >> 3];
      $2_1 = $1_1 - (HEAP32[$0_1 + 24 >> 2] ? $1_1 - HEAPF64[$0_1 + 32 >> 3] : Infinity);
      $1_1 = HEAPF64[$0_1 + 544 >> 3];
      return $2_1 + HEAPF64[$0_1 + 16 >> 3] * ($1_1 + (HEAPU8[$0_1 + 600 | 0] == 2 ? 0 : HEAPF64[$0_1 + 592 >> 3]) * (HEAPF64[$0_1 + 552 >> 3] - $1_1));
    }
    function $32($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $0_1 = fimport$8($0_1 | 0, $1_1 | 0, $2_1 | 0) | 0;
      $47($3_1 + 8 | 0);
      $1_1 = HEAP32[$3_1 + 8 >> 2] & 1;
      $68($1_1 ? HEAP32[$3_1 + 12 >> 2] : 1024);
      global$0 = $3_1 + 16 | 0;
      return $1_1 ? 1024 : $0_1;
    }
    function $33($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $22($2_1 + 8 | 0, $0_1, 2);
      $3_1 = $0_1;
      $4_1 = HEAPU8[$0_1 + 12 | 0];
      $0_1 = HEAP32[$2_1 + 8 >> 2];
      HEAP8[$3_1 + 12 | 0] = $4_1 & (HEAP32[$2_1 + 12 >> 2] == 2 & ($0_1 | 0) <= ($1_1 | 0));
      global$0 = $2_1 + 16 | 0;
      return $0_1;
    }
    function $34($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      if ($0_1) {
        $1_1 = $7(-2147483648 - $1_1 >>> 0 >= $0_1 >>> 0 ? $1_1 : 0, $0_1);
      }
      return $1_1 | 0;
    }
    function $35($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      fimport$29($2_1 | 0, $1_1 | 0);
      if (HEAP32[$2_1 >> 2]) {
        HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$2_1 + 8 >> 3];
        $1_1 = 1;
      } else {
        $1_1 = 0;
      }
      HEAP32[$0_1 >> 2] = $1_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
      global$0 = $2_1 + 16 | 0;
    }
    function $36($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0;
      $5_1 = global$0 - 16 | 0;
      global$0 = $5_1;
      fimport$34($1_1 | 0, $2_1 | 0, $3_1 | 0, $4_1 | 0);
      $47($5_1 + 8 | 0);
      $1_1 = HEAP32[$5_1 + 12 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      global$0 = $5_1 + 16 | 0;
    }
    function $37($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      $22($1_1 + 8 | 0, $0_1, -1);
      $2_1 = HEAP32[$1_1 + 8 >> 2];
      HEAP8[$0_1 + 12 | 0] = HEAPU8[$0_1 + 12 | 0] & HEAP32[$1_1 + 12 >> 2] != 0;
      global$0 = $1_1 + 16 | 0;
      return $2_1;
    }
    function $38($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0;
      $5_1 = global$0 - 16 | 0;
      global$0 = $5_1;
      fimport$33($1_1 | 0, $2_1 | 0, $3_1 | 0, $4_1 | 0);
      $47($5_1 + 8 | 0);
      $1_1 = HEAP32[$5_1 + 12 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      global$0 = $5_1 + 16 | 0;
    }
    function $39($0_1, $1_1, $2_1, $3_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      return $41($0_1, $1_1, -2147483648 - $3_1 >>> 0 >= $1_1 >>> 0 ? $3_1 : 0, $2_1) | 0;
    }
    function $40($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      var $2_1 = 0;
      if (!$0_1) {
        $74(5344, 27);
        wasm2js_trap();
      }
      $0_1 = $0_1 - 8 | 0;
      $2_1 = HEAP32[$0_1 >> 2];
      $52($0_1);
      if (!$1_1 & ($2_1 | 0) != 1) {
        $74(4118, 63);
        wasm2js_trap();
      }
    }
    function $41($0_1, $1_1, $2_1, $3_1) {
      $2_1 = $7($2_1, $3_1);
      if ($2_1) {
        $3_1 = $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1;
        if ($3_1) {
          wasm2js_memory_copy($2_1, $0_1, $3_1);
        }
        $42($0_1, $1_1);
      }
      return $2_1;
    }
    function $42($0_1, $1_1) {
      var $2_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5424];
        HEAP8[5424] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5424]) {
              continue;
            }
            break;
          }
          ;
          continue;
        }
        break;
      }
      ;
      $9($0_1, $1_1);
      HEAP8[5424] = 0;
    }
    function $43($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      $4_1 = 1;
      $1_1 = $32($1_1, $2_1, $3_1);
      if ($73($1_1)) {
        $68($1_1);
        $4_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $4_1;
    }
    function $44($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $23($2_1 + 8 | 0, $0_1, $1_1, $1_1);
      global$0 = $2_1 + 16 | 0;
      return HEAPU8[$2_1 + 8 | 0];
    }
    function $45($0_1, $1_1, $2_1, $3_1) {
      if (!$0_1 | !$2_1) {
        $0_1 = !($0_1 | $2_1);
      } else {
        $0_1 = $49($0_1, $1_1, $2_1, $3_1);
      }
      return $0_1;
    }
    function $46($0_1, $1_1) {
      var $2_1 = 0;
      if (fimport$11($1_1 | 0) | 0) {
        $1_1 = fimport$12($1_1 | 0) | 0;
        $2_1 = 1;
      } else {
        $2_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $2_1;
    }
    function $47($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAP32[1360];
      $2_1 = HEAP32[1361];
      HEAP32[1360] = 0;
      HEAP32[1361] = 0;
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = ($1_1 | 0) == 1;
    }
    function $48($0_1, $1_1, $2_1, $3_1, $4_1) {
      if ($3_1) {
        $3_1 = fimport$36($3_1 | 0, $4_1 | 0) | 0;
      } else {
        $3_1 = 1025;
      }
      fimport$9($0_1 | 0, $1_1 | 0, $2_1 | 0, $3_1 | 0);
    }
    function $49($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0, $5_1 = 0;
      if (($1_1 | 0) == ($3_1 | 0)) {
        block: {
          $3_1 = 0;
          if (!$1_1) {
            break block;
          }
          while (1) {
            $4_1 = HEAPU8[$0_1 | 0];
            $5_1 = HEAPU8[$2_1 | 0];
            if (($4_1 | 0) == ($5_1 | 0)) {
              $0_1 = $0_1 + 1 | 0;
              $2_1 = $2_1 + 1 | 0;
              $1_1 = $1_1 - 1 | 0;
              if ($1_1) {
                continue;
              }
              break block;
            }
            break;
          }
          ;
          $3_1 = $4_1 - $5_1 | 0;
        }
      } else {
        $3_1 = 1;
      }
      return !$3_1;
    }
    function $50($0_1, $1_1) {
      $1_1 = ($1_1 & 255) << 2;
      HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 5024 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 5064 >> 2];
    }
    function $51($0_1, $1_1) {
      $1_1 = ($1_1 & 255) << 2;
      HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 5104 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 5132 >> 2];
    }
    function $52($0_1) {
      var $1_1 = 0;
      block: {
        $1_1 = HEAP32[$0_1 >> 2] - 1 | 0;
        HEAP32[$0_1 >> 2] = $1_1;
        if (!$1_1) {
          $55($0_1 + 712 | 0);
          $63(HEAP32[$0_1 + 776 >> 2], HEAP32[$0_1 + 780 >> 2]);
          $15(HEAP32[$0_1 + 784 >> 2], HEAP32[$0_1 + 788 >> 2]);
          if (($0_1 | 0) == -1) {
            break block;
          }
          $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
          HEAP32[$0_1 + 4 >> 2] = $1_1;
          if ($1_1) {
            break block;
          }
          $42($0_1, 800);
        }
      }
    }
    function $53($0_1, $1_1, $2_1) {
      $0_1 = $32($0_1, $1_1, $2_1);
      $1_1 = $59($0_1);
      $68($0_1);
      return $1_1 & 255;
    }
    function $54($0_1, $1_1, $2_1, $3_1) {
      fimport$6($1_1 | 0, $72($0_1, $3_1, $2_1) | 0, $72($0_1, $3_1, 7) | 0);
      $68($1_1);
    }
    function $55($0_1) {
      if (HEAP32[$0_1 >> 2] != 2 | HEAP32[$0_1 + 4 >> 2]) {
        $60(HEAP32[$0_1 + 56 >> 2], HEAPU8[$0_1 + 62 | 0]);
      }
    }
    function $56($0_1, $1_1) {
      return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
    }
    function $57($0_1, $1_1) {
      return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
    }
    function $58($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = $7(1, $1_1);
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $2_1;
    }
    function $59($0_1) {
      $0_1 = fimport$30($0_1 | 0) | 0;
      return ($0_1 | 0) == 16777215 ? 2 : ($0_1 | 0) != 0;
    }
    function $60($0_1, $1_1) {
      if (!($1_1 & 1)) {
        fimport$1($0_1 | 0);
      }
      $68($0_1);
    }
    function $61($0_1, $1_1) {
      $44($0_1, $1_1);
      while (1) {
        if ($44($0_1, 32)) {
          continue;
        }
        break;
      }
      ;
    }
    function $62($0_1, $1_1) {
      if (($0_1 | 0) != -2147483648) {
        $25($0_1, $1_1);
      }
    }
    function $63($0_1, $1_1) {
      if ($0_1) {
        fimport$2($1_1 | 0);
        $68($1_1);
      }
    }
    function $64($0_1, $1_1) {
      HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
      $52($1_1);
    }
    function $65($0_1, $1_1) {
      var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
      wasm2js_i32$0 = $0_1, wasm2js_i32$1 = $44($0_1, $1_1) & HEAPU8[$0_1 + 12 | 0], HEAP8[wasm2js_i32$0 + 12 | 0] = wasm2js_i32$1;
    }
    function $66($0_1, $1_1, $2_1) {
      var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
      wasm2js_i32$0 = $0_1, wasm2js_i32$1 = fimport$10($1_1 | 0, $2_1 | 0) | 0, HEAP32[wasm2js_i32$0 + 4 >> 2] = wasm2js_i32$1;
      HEAP32[$0_1 >> 2] = 1;
    }
    function $67($0_1) {
      $0_1 = $0_1 | 0;
      HEAP32[1360] = 1;
      HEAP32[1361] = $0_1;
    }
    function $68($0_1) {
      if ($0_1 >>> 0 >= 1028) {
        fimport$0($0_1 | 0);
      }
    }
    function $69($0_1, $1_1, $2_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      if ($1_1) {
        $42($0_1, $1_1);
      }
    }
    function $70($0_1, $1_1) {
      if ($0_1) {
        $68($1_1);
      }
    }
    function $71($0_1, $1_1, $2_1) {
      return fimport$5($0_1 | 0, $2_1 | 0, HEAP32[$1_1 >> 2]) | 0;
    }
    function $72($0_1, $1_1, $2_1) {
      return fimport$5($0_1 | 0, $2_1 | 0, $1_1 | 0) | 0;
    }
    function $73($0_1) {
      return (fimport$31($0_1 | 0) | 0) != 0;
    }
    function $74($0_1, $1_1) {
      fimport$32($0_1 | 0, $1_1 | 0);
      wasm2js_trap();
    }
    ;
    bufferView = HEAPU8;
    initActiveSegments(imports);
    function __wasm_memory_size() {
      return buffer.byteLength >> 16;
    }
    function __wasm_memory_grow(pagesToAdd) {
      pagesToAdd = pagesToAdd | 0;
      var oldPages = __wasm_memory_size() | 0;
      var newPages = oldPages + pagesToAdd | 0;
      if (oldPages < newPages && newPages < 65536) {
        var newBuffer = new ArrayBuffer(newPages << 16);
        var newHEAP8 = new Int8Array(newBuffer);
        newHEAP8.set(HEAP8);
        HEAP8 = new Int8Array(newBuffer);
        HEAP16 = new Int16Array(newBuffer);
        HEAP32 = new Int32Array(newBuffer);
        HEAPU8 = new Uint8Array(newBuffer);
        HEAPU16 = new Uint16Array(newBuffer);
        HEAPU32 = new Uint32Array(newBuffer);
        HEAPF32 = new Float32Array(newBuffer);
        HEAPF64 = new Float64Array(newBuffer);
        buffer = newBuffer;
        bufferView = HEAPU8;
      }
      return oldPages;
    }
    return {
      "L": Object.create(Object.prototype, {
        "grow": {
          "value": __wasm_memory_grow
        },
        "buffer": {
          "get": function() {
            return buffer;
          }
        }
      }),
      "M": $40,
      "N": $0,
      "O": $5,
      "P": {
        get value() {
          return global$1;
        },
        set value(_global$1) {
          global$1 = _global$1;
        }
      },
      "Q": {
        get value() {
          return global$2;
        },
        set value(_global$2) {
          global$2 = _global$2;
        }
      },
      "R": $34,
      "S": $39,
      "T": $69,
      "U": $67
    };
  }
  return asmFunc(info);
}
export {
  instantiate as default
};
