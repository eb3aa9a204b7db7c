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
    base64DecodeToExistingUint8Array(bufferView, 4096, "c3RhdHVzZXNmaWVsZHNkZWNpbWFsc2F0dGVtcHRlZCB0byB0YWtlIG93bmVyc2hpcCBvZiBSdXN0IHZhbHVlIHdoaWxlIGl0IHdhcyBib3Jyb3dlZHJlY3Vyc2l2ZSB1c2Ugb2YgYW4gb2JqZWN0IGRldGVjdGVkIHdoaWNoIHdvdWxkIGxlYWQgdG8gdW5zYWZlIGFsaWFzaW5nIGluIHJ1c3Q=");
    base64DecodeToExistingUint8Array(bufferView, 4387, "wA==");
    base64DecodeToExistingUint8Array(bufferView, 4536, "TxEAABUAAAA+AAAAAQAAAEpBTkZFQk1BUkFQUk1BWUpVTkpVTEFVR1NFUE9DVE5PVkRFQ0VDTVB2aXNpYmlsaXR5Y2hhbmdlb25saW5lZm9jdXNwYWdlc2hvdwAAEgAABgAAAAYSAAAFAAAACxIAAAgAAABwZXJzaXN0ZWR2aXNpYmlsaXR5U3RhdGVoaWRkZW5oZWFkZXJzc3RhdHVzZGF0ZWFnZXJldHJ5LWFmdGVyZXhhY3RvdXRjb21lAQIDBAUGB2JvZHlmYWxzZXRydWVsb2FkaW5nd2F0Y2hpbmdwYXVzZWRyZXRyeWluZ2ZpbmlzaGVkZXJyb3JuZXR3b3JrdGltZW91dHJhdGVfbGltaXRlZGJhZF9yZXNwb25zZXVuYXZhaWxhYmxlbm90X2ZvdW5kYW1vdW50cmVjZWl2ZWRjdXJyZW5jeWFkZHJlc3NtZW1vdXJpZXhwaXJlc0F0ZXhwaXJlc0luZm9ybWF0dGlsbHdhdGNoLXN0YXR1cy8xZXhwaXJlc19hdGNhbmNlbGVkAAAAAQAGAwQFAi4wLXBlbmRpbmdjaGVja2luZ3BhaWRleHBpcmVkY2FuY2VsbGVkZmFpbGVkdW5rbm93bgAABgAAAAYAAAAIAAAACAAAAAcAAAAHAAAABAAAAAMAAAAJAAAACQAAAFESAADtEgAA8xIAAPsSAACzEgAAAxMAAAoTAAAOEwAAERMAABoTAAAHAAAACAAAAAQAAAAHAAAACQAAAAYAAAAHAAAAWhMAAGETAABpEwAAbRMAAHQTAAB9EwAAgxMAAAcAAAAIAAAABgAAAAgAAAAIAAAABQAAAIkSAACQEgAAmBIAAJ4SAACmEgAArhIAAGNhcGFjaXR5IG92ZXJmbG93AAAAZREAAFAAAAAcAAAABQAAAGNsb3N1cmUgaW52b2tlZCByZWN1cnNpdmVseSBvciBhZnRlciBiZWluZyBkcm9wcGVkAAAuAAAALwAAADAAAAAxAAAAJREAACkAAADIAAAALAAAACURAAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3RUcmllZCB0byBzaHJpbmsgdG8gYSBsYXJnZXIgY2FwYWNpdHkAZREAAFAAAAAsAwAACQ==");
    base64DecodeToExistingUint8Array(bufferView, 5408, "/////zI=");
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
    var global$0 = 4096;
    var global$1 = 5412;
    var global$2 = 5424;
    ;
    function $0($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, $33_1 = 0, $34_1 = 0, $35_1 = 0, $36_1 = 0, $37_1 = 0, $38_1 = 0, $39_1 = 0, $40_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      $5_1 = global$0 - 224 | 0;
      global$0 = $5_1;
      block: {
        if ($0_1) {
          if (HEAP32[$0_1 >> 2]) {
            $9_1 = 4181;
            $0_1 = 79;
            break block;
          }
          HEAP32[$0_1 >> 2] = -1;
          $21_1 = $0_1 - 8 | 0;
          $9_1 = HEAP32[$21_1 >> 2] + 1 | 0;
          HEAP32[$21_1 >> 2] = $9_1;
          HEAP32[$5_1 + 116 >> 2] = $21_1;
          HEAP32[$5_1 + 112 >> 2] = $0_1;
          $13_1 = $0_1 + 8 | 0;
          HEAP32[$5_1 + 108 >> 2] = $13_1;
          HEAP32[$5_1 + 120 >> 2] = $4_1;
          $6_1 = 2;
          block7: {
            block1: {
              block6: {
                switch ($2_1 | 0) {
                  case 1:
                    $6_1 = 3;
                    break block1;
                  case 2:
                    $6_1 = 5;
                    break block1;
                  case 3:
                    $2_1 = $30($4_1, 4652, 9);
                    $3_1 = $57($2_1);
                    $66($2_1);
                    if (!($3_1 & 255)) {
                      break block7;
                    }
                    $6_1 = 4;
                    break block1;
                  case 4:
                    $6_1 = 6;
                    break block1;
                  case 0:
                    break block1;
                  default:
                    break block6;
                }
                ;
              }
              if (HEAP32[$0_1 + 712 >> 2] != ($3_1 | 0)) {
                break block7;
              }
              $11_1 = $0_1 + 640 | 0;
              block10: {
                switch ($2_1 - 5 | 0) {
                  case 0:
                    if (!HEAP32[$11_1 + 4 >> 2] & HEAP32[$11_1 >> 2] == 2) {
                      break block7;
                    }
                    $10_1 = $30($4_1, 4682, 7);
                    $4_1 = $30($4_1, 4689, 6);
                    $34($5_1 + 144 | 0, $4_1);
                    $7_1 = HEAPF64[$5_1 + 152 >> 3];
                    if ($7_1 < 4294967295 & $7_1 >= 0) {
                      $2_1 = ~~$7_1 >>> 0;
                    } else {
                      $2_1 = 0;
                    }
                    $9_1 = HEAP32[$5_1 + 144 >> 2] ? $7_1 > 65535 ? 65535 : $7_1 >= 0 ? $2_1 : 0 : 0;
                    HEAP16[$0_1 + 692 >> 1] = $9_1;
                    $66($4_1);
                    $7_1 = +fimport$18();
                    $17_1 = +fimport$19();
                    $18_1 = HEAPF64[$0_1 + 680 >> 3];
                    $25($5_1 + 200 | 0, $10_1, 4695, 4);
                    $2_1 = HEAP32[$5_1 + 200 >> 2];
                    if (($2_1 | 0) == -2147483648) {
                      $4_1 = 0;
                      $2_1 = 0;
                    } else {
                      $4_1 = HEAP32[$5_1 + 204 >> 2];
                      $2($5_1 + 144 | 0, $4_1, HEAP32[$5_1 + 208 >> 2]);
                      $23($2_1, $4_1);
                      $16_1 = HEAPF64[$5_1 + 152 >> 3];
                      $4_1 = HEAP32[$5_1 + 148 >> 2];
                      $2_1 = HEAP32[$5_1 + 144 >> 2];
                    }
                    $25($5_1 + 200 | 0, $10_1, 4699, 3);
                    $6_1 = HEAP32[$5_1 + 200 >> 2];
                    if (($6_1 | 0) != -2147483648) {
                      $8_1 = HEAP32[$5_1 + 204 >> 2];
                      $11($5_1 + 144 | 0, $8_1, HEAP32[$5_1 + 208 >> 2]);
                      $23($6_1, $8_1);
                      $12_1 = HEAP32[$5_1 + 144 >> 2] ? HEAPF64[$5_1 + 152 >> 3] * 1e3 : 0;
                    }
                    HEAPF64[$0_1 + 672 >> 3] = $12_1;
                    HEAPF64[$0_1 + 664 >> 3] = $17_1 - $18_1;
                    HEAPF64[$0_1 + 656 >> 3] = $7_1;
                    HEAPF64[$0_1 + 648 >> 3] = $16_1;
                    HEAP32[$0_1 + 640 >> 2] = $2_1;
                    HEAP32[$0_1 + 644 >> 2] = $4_1;
                    $15_1 = ($9_1 - 200 & 65535) >>> 0 < 100;
                    if ($15_1) {
                      $2_1 = fimport$20(HEAP32[$0_1 + 688 >> 2]) | 0;
                      $52($1_1, fimport$21($1_1 | 0, HEAP32[$5_1 + 120 >> 2], 1048576, $2_1 | 0) | 0, 6, $3_1);
                      $6_1 = 8;
                    } else {
                      $25($5_1 + 200 | 0, $10_1, 4702, 11);
                      $14_1 = HEAP32[$5_1 + 200 >> 2];
                      block11: {
                        if (($14_1 | 0) == -2147483648) {
                          $6_1 = 0;
                          break block11;
                        }
                        $7_1 = $2_1 ? $16_1 + $12_1 : $7_1;
                        $2_1 = HEAP32[$5_1 + 208 >> 2];
                        $3_1 = HEAP32[$5_1 + 204 >> 2];
                        $6_1 = $2_1 + $3_1 | 0;
                        $4_1 = $3_1;
                        block12: {
                          while (1) {
                            if ($2_1) {
                              $8_1 = HEAPU8[$4_1 | 0] - 9 | 0;
                              if ($8_1 >>> 0 > 23 | !(1 << $8_1 & 8388635)) {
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
                                    $8_1 = HEAPU8[$6_1 - 1 | 0];
                                    $19_1 = $8_1 - 9 | 0;
                                    if ($19_1 >>> 0 > 23 | !(1 << $19_1 & 8388635)) {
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
                                if (($8_1 | 0) != 84 | $2_1 >>> 0 <= 2 | HEAPU8[$6_1 - 2 | 0] != 77 | HEAPU8[$6_1 - 3 | 0] != 71) {
                                  break block14;
                                }
                              }
                              $2($5_1 + 144 | 0, $4_1, $2_1);
                              if (!HEAP32[$5_1 + 144 >> 2]) {
                                break block15;
                              }
                              $12_1 = $54(HEAPF64[$5_1 + 152 >> 3] - $7_1, 0);
                              $6_1 = 1;
                              break block16;
                            }
                            $11($5_1 + 144 | 0, $4_1, $2_1);
                            if (!HEAP32[$5_1 + 144 >> 2]) {
                              break block15;
                            }
                            $12_1 = HEAPF64[$5_1 + 152 >> 3] * 1e3;
                            $6_1 = 1;
                            break block16;
                          }
                          $6_1 = 0;
                        }
                        $23($14_1, $3_1);
                      }
                    }
                    $8_1 = 0;
                    $66($10_1);
                    if (($6_1 | 0) == 8) {
                      break block7;
                    }
                    $10_1 = $15_1 ? 3 : 2;
                    $53($11_1);
                    HEAP32[$11_1 >> 2] = 2;
                    HEAP32[$11_1 + 4 >> 2] = 0;
                    break block1;
                  case 1:
                    $15_1 = HEAP32[$11_1 >> 2];
                    $29_1 = HEAP32[$11_1 + 4 >> 2];
                    HEAP32[$11_1 >> 2] = 2;
                    HEAP32[$11_1 + 4 >> 2] = 0;
                    if (!$29_1 & ($15_1 | 0) == 2) {
                      break block7;
                    }
                    $35_1 = HEAPU16[$0_1 + 692 >> 1];
                    $36_1 = HEAP32[$0_1 + 688 >> 2];
                    $17_1 = HEAPF64[$0_1 + 672 >> 3];
                    $18_1 = HEAPF64[$0_1 + 664 >> 3];
                    $12_1 = HEAPF64[$0_1 + 656 >> 3];
                    $22_1 = HEAPF64[$0_1 + 648 >> 3];
                    $2_1 = $71($4_1);
                    $37_1 = $2_1 ^ 1;
                    $19_1 = $5_1 + 144 | 0;
                    $30_1 = $5_1 + 176 | 0;
                    $31_1 = $5_1 + 200 | 0;
                    block28: {
                      if ($2_1) {
                        $3_1 = 8;
                      } else {
                        $2_1 = 0;
                        HEAP8[$5_1 + 180 | 0] = 0;
                        HEAP32[$5_1 + 176 >> 2] = $5_1 + 120;
                        $11_1 = $30($4_1, 4713, 5);
                        $4($5_1 + 96 | 0, $11_1, 4899, 6);
                        if (HEAP32[$5_1 + 96 >> 2] & 1) {
                          $2_1 = HEAP32[$5_1 + 100 >> 2];
                          $12($5_1 + 144 | 0, $2_1);
                          $66($2_1);
                          $9_1 = HEAP32[$5_1 + 148 >> 2];
                          $4_1 = HEAP32[$5_1 + 144 >> 2];
                          $2_1 = ($4_1 | 0) != -2147483648 ? $9_1 : 0;
                          $10_1 = HEAP32[$5_1 + 152 >> 2];
                        } else {
                          $4_1 = -2147483648;
                          HEAP32[$5_1 + 144 >> 2] = -2147483648;
                        }
                        $32_1 = $44($2_1, $10_1, 4905, 18);
                        $60($4_1, $9_1);
                        $23_1 = $32_1 ? 0 : $5_1 + 176 | 0;
                        $1($5_1 + 144 | 0, $11_1, $23_1, 0);
                        $24_1 = HEAP32[$5_1 + 144 >> 2];
                        block27: {
                          if (($24_1 | 0) != -2147483648) {
                            block24: {
                              $33_1 = HEAP32[$5_1 + 148 >> 2];
                              $6_1 = HEAP32[$5_1 + 148 >> 2];
                              $8_1 = HEAP32[$5_1 + 152 >> 2];
                              $3_1 = $17($6_1, $8_1, 4933, 8);
                              $2_1 = HEAPU8[4947] | HEAPU8[4948] << 8 | (HEAPU8[4949] << 16 | HEAPU8[4950] << 24);
                              HEAP8[$5_1 + 155 | 0] = $2_1;
                              HEAP8[$5_1 + 156 | 0] = $2_1 >>> 8;
                              HEAP8[$5_1 + 157 | 0] = $2_1 >>> 16;
                              HEAP8[$5_1 + 158 | 0] = $2_1 >>> 24;
                              HEAP32[$5_1 + 152 >> 2] = HEAP32[1236];
                              $3_1 = $3_1 ? 4 : 6;
                              $38_1 = $5_1 + 152 | 0;
                              $39_1 = HEAP32[$5_1 + 176 >> 2];
                              block17: {
                                while (1) {
                                  block20: {
                                    if (($25_1 | 0) == 7) {
                                      break block17;
                                    }
                                    $4_1 = HEAPU8[$25_1 + $38_1 | 0];
                                    if ($32_1) {
                                      $50($5_1 + 56 | 0, $4_1);
                                      $26_1 = HEAP32[$5_1 + 60 >> 2];
                                      $27_1 = HEAP32[$5_1 + 56 >> 2];
                                    } else {
                                      block18: {
                                        $10_1 = $30(HEAP32[$39_1 >> 2], 4096, 8);
                                        $50($5_1 + 88 | 0, $4_1);
                                        $27_1 = HEAP32[$5_1 + 88 >> 2];
                                        $26_1 = HEAP32[$5_1 + 92 >> 2];
                                        $42($5_1 + 80 | 0, $10_1, $27_1, $26_1);
                                        if (HEAP32[$5_1 + 80 >> 2] != 1) {
                                          $66($10_1);
                                          break block18;
                                        }
                                        $28_1 = HEAP32[$5_1 + 84 >> 2];
                                        $45($5_1 + 72 | 0, $28_1);
                                        $2_1 = 0;
                                        $9_1 = HEAP32[$5_1 + 72 >> 2] & 1 ? HEAP32[$5_1 + 76 >> 2] : 0;
                                        block19: {
                                          while (1) {
                                            if (($2_1 | 0) != ($9_1 | 0)) {
                                              $64($5_1 - -64 | 0, $28_1, $2_1);
                                              $20_1 = HEAP32[$5_1 + 68 >> 2];
                                              $12($5_1 + 200 | 0, $20_1);
                                              $66($20_1);
                                              $20_1 = HEAP32[$5_1 + 200 >> 2];
                                              if (($20_1 | 0) != -2147483648) {
                                                $34_1 = HEAP32[$5_1 + 204 >> 2];
                                                $40_1 = $17($34_1, HEAP32[$5_1 + 208 >> 2], $6_1, $8_1);
                                                $23($20_1, $34_1);
                                                if ($40_1) {
                                                  break block19;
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
                                        $66($28_1);
                                        $66($10_1);
                                        if ($2_1 >>> 0 < $9_1 >>> 0) {
                                          break block20;
                                        }
                                      }
                                    }
                                    $25_1 = $25_1 + 1 | 0;
                                    $3_1 = $17($6_1, $8_1, $27_1, $26_1) ? $4_1 : $3_1;
                                    continue;
                                  }
                                  break;
                                }
                                ;
                                $3_1 = $4_1;
                              }
                              $10_1 = fimport$15() | 0;
                              $50($5_1 + 48 | 0, $3_1);
                              $47($10_1, 4718, 7, HEAP32[$5_1 + 48 >> 2], HEAP32[$5_1 + 52 >> 2]);
                              $47($10_1, 4689, 6, $6_1, $8_1);
                              $2_1 = -7;
                              while (1) {
                                if ($2_1) {
                                  $4_1 = HEAPU8[$2_1 + 4732 | 0];
                                  $49($5_1 + 40 | 0, $4_1);
                                  $6_1 = HEAP32[$5_1 + 44 >> 2];
                                  $8_1 = HEAP32[$5_1 + 40 >> 2];
                                  $1($5_1 + 144 | 0, $11_1, $23_1, $4_1);
                                  $9_1 = $6_1;
                                  $4_1 = HEAP32[$5_1 + 148 >> 2];
                                  $6_1 = HEAP32[$5_1 + 144 >> 2];
                                  $47($10_1, $8_1, $9_1, ($6_1 | 0) != -2147483648 ? $4_1 : 0, HEAP32[$5_1 + 152 >> 2]);
                                  $60($6_1, $4_1);
                                  $2_1 = $2_1 + 1 | 0;
                                  continue;
                                }
                                break;
                              }
                              ;
                              $1($5_1 + 144 | 0, $11_1, $23_1, 8);
                              $6_1 = HEAP32[$5_1 + 144 >> 2];
                              if (($6_1 | 0) != -2147483648) {
                                $8_1 = HEAP32[$5_1 + 148 >> 2];
                                $2_1 = HEAP32[$5_1 + 148 >> 2];
                                $4_1 = HEAP32[$5_1 + 152 >> 2];
                                $14($5_1 + 200 | 0, $2_1, $4_1);
                                block23: {
                                  block21: {
                                    block22: {
                                      if (!HEAP32[$5_1 + 204 >> 2] & HEAP32[$5_1 + 200 >> 2] == 1) {
                                        $7_1 = HEAPF64[$5_1 + 208 >> 3];
                                        if ($7_1 < 1e11) {
                                          $7_1 = $7_1 * 1e3;
                                          break block21;
                                        }
                                        if ($7_1 < 1e14) {
                                          break block21;
                                        }
                                        if (!($7_1 < 1e17)) {
                                          break block22;
                                        }
                                        $7_1 = $7_1 / 1e3;
                                      } else {
                                        $2($5_1 + 144 | 0, $2_1, $4_1);
                                        if (HEAP32[$5_1 + 144 >> 2] != 1 | HEAP32[$5_1 + 148 >> 2]) {
                                          break block22;
                                        }
                                        $7_1 = HEAPF64[$5_1 + 152 >> 3];
                                      }
                                      break block21;
                                    }
                                    $14_1 = 0;
                                    break block23;
                                  }
                                  $14_1 = 0;
                                  if (!($7_1 >= 9783072e5)) {
                                    break block23;
                                  }
                                  $14_1 = 1;
                                }
                                $23($6_1, $8_1);
                              }
                              $1($5_1 + 144 | 0, $11_1, $23_1, 9);
                              $4_1 = HEAP32[$5_1 + 144 >> 2];
                              if (($4_1 | 0) == -2147483648) {
                                $2_1 = 0;
                              } else {
                                $6_1 = HEAP32[$5_1 + 148 >> 2];
                                $14($5_1 + 144 | 0, HEAP32[$5_1 + 148 >> 2], HEAP32[$5_1 + 152 >> 2]);
                                $2_1 = 0;
                                if (!HEAP32[$5_1 + 148 >> 2] & HEAP32[$5_1 + 144 >> 2] == 1) {
                                  $16_1 = HEAPF64[$5_1 + 152 >> 3] * 1e3;
                                  $2_1 = Math_abs($16_1) < 9783072e5;
                                }
                                $23($4_1, $6_1);
                              }
                              if (HEAPU8[$5_1 + 180 | 0]) {
                                $66($10_1);
                                $23($24_1, $33_1);
                                break block24;
                              }
                              if (!$29_1 & ($15_1 | 0) == 1) {
                                $22_1 = $12_1 - ($22_1 + $17_1);
                                if (Math_abs($22_1 - HEAPF64[$0_1 + 632 >> 3]) > $18_1 + 2e3) {
                                  HEAPF64[$0_1 + 632 >> 3] = $22_1;
                                }
                              }
                              block26: {
                                if ($2_1) {
                                  block25: {
                                    $12_1 = $16_1 + ($12_1 - $17_1);
                                    if (!HEAP32[$0_1 + 620 >> 2] & HEAP32[$0_1 + 616 >> 2] == 1) {
                                      $7_1 = HEAPF64[$0_1 + 624 >> 3];
                                      if (!(Math_abs($12_1 - $7_1) > $18_1 + 2e3)) {
                                        break block25;
                                      }
                                    }
                                    HEAPF64[$0_1 + 624 >> 3] = $12_1;
                                    HEAP32[$0_1 + 616 >> 2] = 1;
                                    HEAP32[$0_1 + 620 >> 2] = 0;
                                    $7_1 = $12_1;
                                  }
                                } else {
                                  HEAP32[$0_1 + 616 >> 2] = $14_1;
                                  HEAP32[$0_1 + 620 >> 2] = 0;
                                  $7_1 = $7_1 + HEAPF64[$0_1 + 632 >> 3];
                                  HEAPF64[$0_1 + 624 >> 3] = $7_1;
                                  $2_1 = 1025;
                                  if (!$14_1) {
                                    break block26;
                                  }
                                }
                                $2_1 = fimport$34(+fimport$16(+$7_1)) | 0;
                              }
                              fimport$9($10_1 | 0, 4881, 9, $2_1 | 0);
                              fimport$9($10_1 | 0, 4732, 4, $30(HEAP32[$5_1 + 120 >> 2], 4732, 4) | 0);
                              $23($24_1, $33_1);
                              break block27;
                            }
                          }
                          $3_1 = 7;
                          $10_1 = 0;
                        }
                        $66($11_1);
                        $2_1 = $3_1 & 255;
                        $3_1 = 8;
                        if (($2_1 | 0) == 7) {
                          break block28;
                        }
                        fimport$17($1_1 | 0, $10_1 | 0, HEAP32[$5_1 + 120 >> 2]);
                        wasm2js_scratch_store_i32(0, $2_1 | 0);
                        wasm2js_scratch_store_i32(1, 0);
                        $12_1 = +wasm2js_scratch_load_f64();
                        $19_1 = $5_1 + 136 | 0;
                        $30_1 = $5_1 + 126 | 0;
                        $31_1 = $5_1 + 128 | 0;
                        $3_1 = 7;
                      }
                    }
                    HEAP32[$5_1 + 136 >> 2] = $3_1;
                    HEAP32[$5_1 + 140 >> 2] = 0;
                    HEAP16[$5_1 + 200 >> 1] = 2;
                    HEAP16[$5_1 + 176 >> 1] = $35_1;
                    HEAP32[$5_1 + 144 >> 2] = 0;
                    HEAP32[$5_1 + 148 >> 2] = 0;
                    $10_1 = HEAPU16[$31_1 >> 1];
                    $9_1 = HEAPU16[$30_1 >> 1];
                    $6_1 = HEAP32[$19_1 >> 2];
                    $2_1 = HEAP32[$19_1 + 4 >> 2];
                    $8_1 = $2_1;
                    $58($36_1, $37_1);
                    if (!$2_1 & ($6_1 | 0) == 8) {
                      break block7;
                    }
                    break block1;
                  default:
                    break block10;
                }
                ;
              }
              $2_1 = HEAP32[$11_1 >> 2];
              $3_1 = HEAP32[$11_1 + 4 >> 2];
              HEAP32[$11_1 >> 2] = 2;
              HEAP32[$11_1 + 4 >> 2] = 0;
              if (!$3_1 & ($2_1 | 0) == 2) {
                break block7;
              }
              $58(HEAP32[$0_1 + 688 >> 2], HEAPU8[$0_1 + 694 | 0]);
              $6_1 = 0;
            }
            $7_1 = +fimport$19();
            $2_1 = $5_1 + 144 | 0;
            $4_1 = fimport$3() | 0;
            $15_1 = $30($4_1, 4661, 15);
            $27($2_1, $15_1);
            $3_1 = HEAP32[$5_1 + 148 >> 2];
            $14_1 = HEAP32[$5_1 + 144 >> 2];
            $11_1 = $44(($14_1 | 0) != -2147483648 ? $3_1 : 0, HEAP32[$5_1 + 152 >> 2], 4676, 6);
            $60($14_1, $3_1);
            $66($15_1);
            $66($4_1);
            $16_1 = +fimport$22();
            $17_1 = HEAPF64[$0_1 + 552 >> 3];
            $4_1 = HEAPU8[$0_1 + 568 | 0];
            $21($2_1, $13_1);
            $2_1 = HEAP32[$5_1 + 144 >> 2];
            $15_1 = HEAP32[$5_1 + 148 >> 2];
            $18_1 = HEAPF64[$5_1 + 152 >> 3];
            HEAP8[$0_1 + 568 | 0] = $11_1;
            HEAPF64[$0_1 + 560 >> 3] = $16_1;
            HEAPF64[$0_1 + 552 >> 3] = $7_1;
            $7_1 = HEAPF64[$0_1 + 576 >> 3] + $54($7_1 - (($4_1 | 0) == 2 ? $7_1 : $17_1), ($2_1 | 0) != 2 | $15_1 ? !$8_1 & ($6_1 | 0) == 6 ? $18_1 : 0 : 0);
            HEAPF64[$0_1 + 576 >> 3] = $7_1;
            $4_1 = HEAPU8[$0_1 + 609 | 0];
            block37: {
              block36: {
                block30: {
                  block35: {
                    switch ((!$8_1 & $6_1 >>> 0 <= 1 ? 6 : $6_1 - 2 | 0) - 1 | 0) {
                      case 0:
                        HEAP8[$0_1 + 608 | 0] = 0;
                        if (($4_1 & 255) >>> 0 >= 2) {
                          break block36;
                        }
                        HEAP8[$0_1 + 609 | 0] = 3;
                        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $29($13_1), HEAPF64[wasm2js_i32$0 + 584 >> 3] = wasm2js_f64$0;
                        $2_1 = 0;
                        break block37;
                      case 2:
                        if (!$28($13_1)) {
                          break block30;
                        }
                        HEAP16[$0_1 + 600 >> 1] = 3;
                        break block30;
                      case 3:
                        if (($4_1 & 255) >>> 0 >= 2) {
                          break block36;
                        }
                        $3($13_1, 1, $5_1, 0, 0, $7_1);
                        $2_1 = 0;
                        break block37;
                      case 4:
                        $2_1 = 1;
                        if (($4_1 & 255) >>> 0 >= 2) {
                          break block37;
                        }
                        HEAP8[$0_1 + 609 | 0] = 2;
                        HEAP32[$0_1 + 604 >> 2] = 0;
                        HEAP16[$0_1 + 600 >> 1] = 3;
                        wasm2js_scratch_store_f64(+$12_1);
                        wasm2js_scratch_load_i32(1) | 0;
                        $4_1 = wasm2js_scratch_load_i32(0) | 0;
                        HEAP8[$0_1 + 610 | 0] = $4_1;
                        if (!HEAP32[$0_1 + 12 >> 2] & HEAP32[$0_1 + 8 >> 2] == 1 & $7_1 - HEAPF64[$0_1 + 16 >> 3] >= 18e4) {
                          wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $54(HEAPF64[$0_1 + 24 >> 3] * 0.93, 1), HEAPF64[wasm2js_i32$0 + 24 >> 3] = wasm2js_f64$0;
                        }
                        $12_1 = $29($13_1);
                        HEAPF64[$0_1 + 584 >> 3] = $12_1;
                        if (($4_1 & 255) != 6) {
                          break block37;
                        }
                        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $54($12_1, ($16_1 * 0.2 + 0.8) * $55(HEAPF64[$0_1 + 528 >> 3], 8589934592e3) + ($7_1 - (HEAP32[$0_1 + 32 >> 2] ? $7_1 - HEAPF64[$0_1 + 40 >> 3] : Infinity))), HEAPF64[wasm2js_i32$0 + 584 >> 3] = wasm2js_f64$0;
                        break block37;
                      case 5:
                        $2_1 = 1;
                        if (($4_1 & 255) >>> 0 >= 2) {
                          break block37;
                        }
                        $3($13_1, $10_1, $9_1, $6_1, $8_1, $12_1);
                        break block37;
                      case 1:
                        break block30;
                      default:
                        break block35;
                    }
                    ;
                  }
                  $2_1 = 1;
                  HEAP8[$0_1 + 608 | 0] = 1;
                  $6($13_1);
                  break block37;
                }
                $6($13_1);
              }
              $2_1 = 1;
            }
            $21($5_1 + 144 | 0, $13_1);
            block38: {
              if (!(HEAP32[$5_1 + 144 >> 2] | HEAP32[$5_1 + 148 >> 2]) & HEAPF64[$5_1 + 152 >> 3] < 1e-3) {
                $2_1 = 0;
                HEAP8[$0_1 + 609 | 0] = 0;
                $7_1 = HEAPF64[$0_1 + 576 >> 3];
                $6_1 = 1;
                $8_1 = 0;
                while (1) {
                  if (($2_1 | 0) != 480) {
                    $4_1 = $0_1 + $2_1 | 0;
                    $12_1 = HEAPF64[$4_1 + 40 >> 3];
                    HEAPF64[$4_1 + 40 >> 3] = $7_1;
                    $9_1 = HEAP32[$4_1 + 32 >> 2];
                    $10_1 = HEAP32[$4_1 + 36 >> 2];
                    HEAP32[$4_1 + 32 >> 2] = $6_1;
                    HEAP32[$4_1 + 36 >> 2] = $8_1;
                    $2_1 = $2_1 + 16 | 0;
                    $7_1 = $12_1;
                    $6_1 = $9_1;
                    $8_1 = $10_1;
                    continue;
                  }
                  break;
                }
                ;
                $4_1 = $0_1 + 640 | 0;
                $53($4_1);
                $6_1 = 2;
                HEAP32[$0_1 + 640 >> 2] = 2;
                HEAP32[$0_1 + 644 >> 2] = 0;
                $8_1 = HEAP32[$0_1 + 712 >> 2] + 1 | 0;
                HEAP32[$0_1 + 712 >> 2] = $8_1;
                $2_1 = fimport$23() | 0;
                $46($5_1 + 32 | 0);
                if (HEAP32[$5_1 + 32 >> 2] == 1) {
                  $66(HEAP32[$5_1 + 36 >> 2]);
                } else {
                  $52($1_1, fimport$24($1_1 | 0, fimport$20($2_1 | 0) | 0) | 0, 5, $8_1);
                  $6_1 = 0;
                  $7_1 = +fimport$19();
                  HEAP32[$5_1 + 168 >> 2] = 0;
                  HEAP32[$5_1 + 172 >> 2] = 0;
                  HEAP32[$5_1 + 160 >> 2] = 0;
                  HEAP32[$5_1 + 164 >> 2] = 0;
                  HEAP32[$5_1 + 152 >> 2] = 0;
                  HEAP32[$5_1 + 156 >> 2] = 0;
                }
                $53($4_1);
                HEAP32[$0_1 + 640 >> 2] = $6_1;
                HEAP32[$0_1 + 644 >> 2] = 0;
                HEAP8[$0_1 + 694 | 0] = 0;
                HEAP16[$0_1 + 692 >> 1] = 0;
                HEAP32[$0_1 + 688 >> 2] = $2_1;
                HEAPF64[$0_1 + 680 >> 3] = $7_1;
                $2_1 = HEAP32[$5_1 + 148 >> 2];
                HEAP32[$0_1 + 648 >> 2] = HEAP32[$5_1 + 144 >> 2];
                HEAP32[$0_1 + 652 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 156 >> 2];
                HEAP32[$0_1 + 656 >> 2] = HEAP32[$5_1 + 152 >> 2];
                HEAP32[$0_1 + 660 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 164 >> 2];
                HEAP32[$0_1 + 664 >> 2] = HEAP32[$5_1 + 160 >> 2];
                HEAP32[$0_1 + 668 >> 2] = $2_1;
                $2_1 = HEAP32[$5_1 + 172 >> 2];
                HEAP32[$0_1 + 672 >> 2] = HEAP32[$5_1 + 168 >> 2];
                HEAP32[$0_1 + 676 >> 2] = $2_1;
                break block38;
              }
              if ($2_1) {
                break block38;
              }
              $53($0_1 + 640 | 0);
              HEAP32[$0_1 + 640 >> 2] = 2;
              HEAP32[$0_1 + 644 >> 2] = 0;
            }
            $21($5_1 + 200 | 0, $13_1);
            $6_1 = $0_1 + 712 | 0;
            if (!HEAP32[$5_1 + 204 >> 2] & HEAP32[$5_1 + 200 >> 2] == 2) {
              $2_1 = 0;
            } else {
              $7_1 = HEAPF64[$5_1 + 208 >> 3];
              $2_1 = $69($1_1, $6_1, 4);
              $4_1 = fimport$25($2_1 | 0, +$7_1) | 0;
              $66($2_1);
              $2_1 = 1;
            }
            $61(HEAP32[$0_1 + 696 >> 2], HEAP32[$0_1 + 700 >> 2]);
            HEAP32[$0_1 + 700 >> 2] = $4_1;
            HEAP32[$0_1 + 696 >> 2] = $2_1;
            $4_1 = $32($13_1);
            $2_1 = HEAP32[$0_1 + 704 >> 2];
            if (($4_1 | 0) != ($2_1 | 0)) {
              if ($4_1) {
                $3_1 = $69($1_1, $6_1, 3);
                $4_1 = fimport$3() | 0;
                $37($5_1 + 24 | 0, $4_1, 4592, 16, $3_1);
                $2_1 = -24;
                $9_1 = HEAP32[$5_1 + 28 >> 2];
                $10_1 = HEAP32[$5_1 + 24 >> 2];
                while (1) {
                  $68($10_1, $9_1);
                  $66($4_1);
                  if ($2_1) {
                    $6_1 = HEAP32[$2_1 + 4656 >> 2];
                    $8_1 = HEAP32[$2_1 + 4652 >> 2];
                    $4_1 = fimport$4() | 0;
                    $37($5_1 + 16 | 0, $4_1, $8_1, $6_1, $3_1);
                    $2_1 = $2_1 + 8 | 0;
                    $9_1 = HEAP32[$5_1 + 20 >> 2];
                    $10_1 = HEAP32[$5_1 + 16 >> 2];
                    continue;
                  }
                  break;
                }
                ;
                $2_1 = HEAP32[$0_1 + 704 >> 2];
                $4_1 = 1;
              } else {
                $4_1 = 0;
              }
              $13($2_1, HEAP32[$0_1 + 708 >> 2]);
              HEAP32[$0_1 + 708 >> 2] = $3_1;
              HEAP32[$0_1 + 704 >> 2] = $4_1;
            }
            $18($5_1 + 176 | 0, $13_1);
            $6_1 = HEAPU16[$5_1 + 194 >> 1];
            $8_1 = HEAPU16[$5_1 + 192 >> 1];
            $18($5_1 + 200 | 0, $13_1);
            $10_1 = HEAPU8[$5_1 + 196 | 0];
            $2_1 = $10_1 << 2;
            $15_1 = HEAP32[$2_1 + 5164 >> 2];
            $14_1 = HEAP32[$2_1 + 5140 >> 2];
            $7_1 = HEAPF64[$0_1 + 592 >> 3];
            $12_1 = HEAPF64[$5_1 + 208 >> 3];
            $4_1 = HEAP32[$5_1 + 200 >> 2];
            $16_1 = HEAPF64[$0_1 + 576 >> 3];
            $2_1 = 4787;
            $9_1 = 7;
            $17_1 = HEAPF64[$5_1 + 184 >> 3];
            $3_1 = HEAP32[$5_1 + 176 >> 2];
            block42: {
              block41: {
                switch ($8_1 - 1 | 0) {
                  case 0:
                    $2_1 = 4794;
                    break block42;
                  case 1:
                    if (($10_1 | 0) == 5) {
                      $2_1 = 4836;
                      $9_1 = 9;
                      break block42;
                    }
                    if (($6_1 | 0) == 429) {
                      $2_1 = 4801;
                      $9_1 = 12;
                    } else {
                      $9_1 = $6_1 >>> 0 > 499;
                      $2_1 = $9_1 ? 4825 : 4813;
                      $9_1 = $9_1 ? 11 : 12;
                    }
                    break block42;
                  case 2:
                    break block41;
                  default:
                    break block42;
                }
                ;
              }
              $2_1 = 0;
            }
            fimport$26($1_1 | 0, +$16_1, $15_1 | 0, $14_1 | 0, $3_1 | 0, +($3_1 ? $17_1 : 0), $2_1 | 0, ($2_1 ? $9_1 : 0) | 0, (($8_1 | 0) != 2 ? 16777215 : $6_1) | 0, $4_1 & $7_1 >= $12_1);
          }
          $66(HEAP32[$5_1 + 120 >> 2]);
          $62($0_1, $21_1);
          global$0 = $5_1 + 224 | 0;
          return;
        } else {
          $9_1 = 5324;
        }
        $0_1 = 27;
      }
      HEAP32[$5_1 + 116 >> 2] = $0_1;
      HEAP32[$5_1 + 112 >> 2] = $9_1;
      HEAP32[$5_1 + 108 >> 2] = 0;
      $66($4_1);
      $0_1 = HEAP32[$5_1 + 116 >> 2];
      $1_1 = HEAP32[$5_1 + 112 >> 2];
      if (HEAP32[$5_1 + 108 >> 2]) {
        $62($1_1, $0_1);
        $1_1 = 0;
      }
      HEAP32[$5_1 + 12 >> 2] = $0_1;
      HEAP32[$5_1 + 8 >> 2] = $1_1;
      $0_1 = HEAP32[$5_1 + 8 >> 2];
      $72($0_1 ? $0_1 : 1, $0_1 ? HEAP32[$5_1 + 12 >> 2] : 0);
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
              $5_1 = $30(HEAP32[HEAP32[$2_1 >> 2] >> 2], 4104, 6);
              $49($4_1 + 80 | 0, $3_1);
              $8_1 = HEAP32[$4_1 + 80 >> 2];
              $7_1 = HEAP32[$4_1 + 84 >> 2];
              $42($4_1 + 72 | 0, $5_1, $8_1, $7_1);
              if (HEAP32[$4_1 + 72 >> 2] == 1) {
                $6_1 = HEAP32[$4_1 + 76 >> 2];
                $66($5_1);
                $27($4_1 + 104 | 0, $6_1);
                if (HEAP32[$4_1 + 104 >> 2] != -2147483648) {
                  HEAP32[$4_1 + 136 >> 2] = HEAP32[$4_1 + 112 >> 2];
                  $5_1 = HEAP32[$4_1 + 108 >> 2];
                  HEAP32[$4_1 + 128 >> 2] = HEAP32[$4_1 + 104 >> 2];
                  HEAP32[$4_1 + 132 >> 2] = $5_1;
                  $66($6_1);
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
                  $23($5_1, $9_1);
                } else {
                  $1_1 = fimport$13(HEAP32[HEAP32[$2_1 >> 2] >> 2], $8_1 | 0, $7_1 | 0) | 0;
                  $46($4_1 + 40 | 0);
                  if (HEAP32[$4_1 + 40 >> 2] != 1) {
                    $12($4_1 + 128 | 0, $1_1);
                    $66($1_1);
                  } else {
                    $1_1 = HEAP32[$4_1 + 44 >> 2];
                    HEAP8[$2_1 + 4 | 0] = 1;
                    fimport$14(HEAP32[HEAP32[$2_1 >> 2] >> 2], $8_1 | 0, $7_1 | 0, $1_1 | 0);
                    HEAP32[$4_1 + 128 >> 2] = -2147483648;
                  }
                  $66($6_1);
                  HEAP32[$4_1 + 96 >> 2] = HEAP32[$4_1 + 136 >> 2];
                  $1_1 = HEAP32[$4_1 + 132 >> 2];
                  HEAP32[$4_1 + 88 >> 2] = HEAP32[$4_1 + 128 >> 2];
                  HEAP32[$4_1 + 92 >> 2] = $1_1;
                  break block;
                }
              } else {
                $66($5_1);
                $5_1 = $3_1 & 255;
                if ($5_1) {
                  if (($5_1 | 0) != 8) {
                    break block1;
                  }
                  $4($4_1 - -64 | 0, $1_1, 4923, 10);
                  $6_1 = HEAP32[$4_1 + 64 >> 2];
                  $1_1 = HEAP32[$4_1 + 68 >> 2];
                } else {
                  $4($4_1 + 56 | 0, $1_1, 4689, 6);
                  $6_1 = HEAP32[$4_1 + 56 >> 2];
                  $1_1 = HEAP32[$4_1 + 60 >> 2];
                }
              }
              if (($6_1 | 0) != 1) {
                break block1;
              }
              $12($4_1 + 88 | 0, $1_1);
              $66($1_1);
            }
          } else {
            $49($4_1 + 32 | 0, $3_1);
            $4($4_1 + 24 | 0, $1_1, HEAP32[$4_1 + 32 >> 2], HEAP32[$4_1 + 36 >> 2]);
            if (!(HEAP32[$4_1 + 24 >> 2] & 1)) {
              break block1;
            }
            $1_1 = HEAP32[$4_1 + 28 >> 2];
            $12($4_1 + 88 | 0, $1_1);
            $66($1_1);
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
            $1_1 = $30(HEAP32[HEAP32[$2_1 >> 2] >> 2], 4110, 8);
            $34($4_1 + 128 | 0, $1_1);
            $13_1 = HEAP32[$4_1 + 128 >> 2];
            $12_1 = HEAPF64[$4_1 + 136 >> 3];
            $66($1_1);
            $1_1 = $13_1 ? $12_1 > 255 ? 255 : $12_1 >= 0 ? $12_1 < 4294967295 & $12_1 >= 0 ? ~~$12_1 >>> 0 : 0 : 0 : 0;
          }
          HEAP8[$4_1 + 116 | 0] = 1;
          HEAP32[$4_1 + 112 >> 2] = 0;
          HEAP32[$4_1 + 108 >> 2] = $8_1;
          HEAP32[$4_1 + 104 >> 2] = $5_1;
          $2_1 = $4_1 + 104 | 0;
          $3_1 = $43($2_1, 45);
          $6_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 120 >> 2] = $6_1;
          $36($2_1);
          $9_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 124 >> 2] = $9_1;
          if ($43($2_1, 46)) {
            $36($2_1);
          }
          $11_1 = HEAP32[$4_1 + 112 >> 2];
          HEAP32[$4_1 + 88 >> 2] = $11_1;
          $2_1 = $4_1 + 104 | 0;
          if ($43($2_1, 69)) {
            if ($43($2_1, 43)) {
              $7_1 = $36($2_1);
              $2_1 = ($7_1 | 0) < 101 & HEAPU8[$4_1 + 116 | 0];
            } else {
              $7_1 = $43($2_1, 45);
              $2_1 = $36($2_1);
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
              $8_1 = $3_1 ? 4953 : 1;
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
                  $15($4_1 + 16 | 0, $4_1 + 128 | 0, $6_1);
                  $6_1 = $6_1 + 1 | 0;
                  if ($48(HEAP32[$4_1 + 16 >> 2], HEAP32[$4_1 + 20 >> 2], 4952, 1)) {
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
              $5($4_1 + 148 | 0, $1_1, $5_1);
              $1_1 = ($2_1 | 0) > ($7_1 | 0) ? $2_1 : $7_1;
              while (1) {
                if (($1_1 | 0) == ($2_1 | 0)) {
                  break block6;
                }
                $3_1 = $4_1 + 148 | 0;
                $5_1 = ($2_1 | 0) == ($9_1 | 0);
                $5($3_1, $5_1 ? 4951 : 1, $5_1);
                $15($4_1 + 8 | 0, $4_1 + 128 | 0, $2_1);
                $5($3_1, HEAP32[$4_1 + 8 >> 2], HEAP32[$4_1 + 12 >> 2]);
                $2_1 = $2_1 + 1 | 0;
                continue;
              }
              ;
            }
            HEAP32[$4_1 + 148 >> 2] = -2147483648;
          }
          if ($13_1) {
            $23($10_1, $14_1);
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
          $60($1_1 ? -2147483648 : $10_1, HEAP32[($1_1 ? $5_1 : $3_1) + 4 >> 2]);
          break block5;
        }
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      global$0 = $4_1 + 160 | 0;
    }
    function $2($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
      $3_1 = global$0 - 48 | 0;
      global$0 = $3_1;
      HEAP8[$3_1 + 44 | 0] = 1;
      HEAP32[$3_1 + 40 >> 2] = 0;
      HEAP32[$3_1 + 36 >> 2] = $2_1;
      HEAP32[$3_1 + 32 >> 2] = $1_1;
      $1_1 = $3_1 + 32 | 0;
      $2_1 = $26($1_1);
      $59($1_1, 44);
      $19($3_1 + 24 | 0, $1_1, 4);
      $4_1 = HEAP32[$3_1 + 24 >> 2];
      $5_1 = HEAP32[$3_1 + 28 >> 2];
      block1: {
        if (($5_1 | 0) == 4) {
          block: {
            $59($1_1, 45);
            if ($2_1) {
              break block;
            }
            $9_1 = $31($1_1, 12);
            $63($1_1, 45);
            $2_1 = $31($1_1, 31);
            $59($1_1, 84);
            $10_1 = $10($1_1);
            $1_1 = $4_1;
            $4_1 = 1;
            break block1;
          }
        } else {
          $59($3_1 + 32 | 0, 45);
        }
        $1_1 = $3_1 + 32 | 0;
        $7_1 = $26($1_1);
        $59($1_1, 45);
        $2_1 = -36;
        $1_1 = 0;
        block2: {
          while (1) {
            if (!$2_1) {
              break block2;
            }
            if (($7_1 | 0) != (HEAPU8[$2_1 + 4589 | 0] << 16 | HEAPU8[$2_1 + 4588 | 0] << 8 | HEAPU8[$2_1 + 4590 | 0] << 24)) {
              $2_1 = $2_1 + 3 | 0;
              $1_1 = $1_1 + 1 | 0;
              continue;
            }
            break;
          }
          ;
          $9_1 = $1_1 + 1 | 0;
        }
        if ($5_1) {
          $2_1 = $3_1 + 32 | 0;
          $1_1 = $22($2_1);
          $10_1 = $10($2_1);
          $2_1 = $4_1;
        } else {
          $1_1 = $3_1 + 32 | 0;
          $2_1 = $36($1_1);
          $59($1_1, 32);
          $10_1 = $10($1_1);
          $1_1 = $22($1_1);
        }
        $4_1 = 0;
      }
      $6_1 = $26($3_1 + 32 | 0);
      block7: {
        if (!($6_1 & 255)) {
          block5: {
            $5_1 = $6_1 >>> 24 | 0;
            $7_1 = $6_1 >>> 16 | 0;
            block3: {
              $8_1 = $6_1 >>> 8 | 0;
              $6_1 = $8_1 & 255;
              if ($6_1) {
                $11_1 = $7_1 & 255;
                if (!(($6_1 | 0) == 71 ? ($5_1 | 0) != 84 | ($11_1 | 0) != 77 : ($5_1 | 0) != 67 | ($11_1 | 0) != 84 | ($6_1 | 0) != 85)) {
                  break block3;
                }
              } else {
                block4: {
                  $6_1 = $7_1 & 255;
                  if (!$6_1) {
                    if (!$5_1 | ($5_1 | 0) == 90) {
                      break block3;
                    }
                    break block4;
                  }
                  if (($6_1 | 0) != 85) {
                    break block4;
                  }
                  if (($5_1 | 0) != 84) {
                    break block5;
                  }
                  break block3;
                }
              }
              if (($5_1 | 0) != 84) {
                break block5;
              }
              $5_1 = $7_1 & 255;
              if ($4_1 | ($5_1 | 0) != 68 & ($5_1 | 0) != 83) {
                break block5;
              }
              $5_1 = 0;
              $6_1 = $8_1 & 255;
              $4_1 = 0;
              block6: {
                while (1) {
                  if (($4_1 | 0) == 4) {
                    break block6;
                  }
                  if (($6_1 | 0) != HEAPU8[$4_1 + 4588 | 0]) {
                    $4_1 = $4_1 + 1 | 0;
                    continue;
                  }
                  break;
                }
                ;
                $5_1 = $4_1;
              }
              HEAP8[$3_1 + 44 | 0] = HEAPU8[$3_1 + 44 | 0] & ($4_1 | 0) != 4;
              $4_1 = Math_imul((($7_1 & 255) == 68 ? -4 : -5) - $5_1 | 0, 3600);
              break block7;
            }
            $5_1 = $3_1 + 32 | 0;
            $7_1 = $43($5_1, 45);
            if (!$7_1) {
              $4_1 = 0;
              if (!$43($5_1, 43)) {
                break block7;
              }
            }
            $4_1 = $3_1 + 32 | 0;
            $5_1 = $31($4_1, 23);
            $6_1 = $43($4_1, 58);
            $19($3_1 + 16 | 0, $4_1, 2);
            $4_1 = 0;
            $8_1 = HEAP32[$3_1 + 16 >> 2];
            if (($8_1 | 0) <= 59) {
              block10: {
                $4_1 = 1;
                block9: {
                  switch (HEAP32[$3_1 + 20 >> 2]) {
                    case 0:
                      $4_1 = $6_1 ^ 1;
                      break block10;
                    case 2:
                      break block10;
                    default:
                      break block9;
                  }
                  ;
                }
                $4_1 = 0;
              }
            }
            HEAP8[$3_1 + 44 | 0] = HEAPU8[$3_1 + 44 | 0] & $4_1;
            $4_1 = Math_imul($8_1, 60) + Math_imul($5_1, 3600) | 0;
            $4_1 = $7_1 ? 0 - $4_1 | 0 : $4_1;
            break block7;
          }
        }
        HEAP8[$3_1 + 44 | 0] = 0;
        $4_1 = 0;
      }
      $5_1 = $3_1 + 32 | 0;
      $59($5_1, 32);
      if ($43($5_1, 40)) {
        while (1) {
          $20($3_1 + 8 | 0, $3_1 + 32 | 0, 32, 126);
          if (HEAPU8[$3_1 + 8 | 0]) {
            continue;
          }
          break;
        }
      }
      $5_1 = $24($1_1, $9_1, $2_1);
      if (($9_1 | 0) <= 0 | ($2_1 | 0) <= 0) {
        $1_1 = 0;
      } else {
        $1_1 = ($24($1_1, $9_1 + 1 | 0, 1) | 0) > ($5_1 | 0);
      }
      if ($1_1) {
        if (!(!(HEAP8[$3_1 + 44 | 0] & 1) | HEAP32[$3_1 + 40 >> 2] != HEAP32[$3_1 + 36 >> 2])) {
          HEAPF64[$0_1 + 8 >> 3] = +($5_1 | 0) * 864e5 + +(Math_imul($4_1, -1e3) + $10_1 | 0);
          $12_1 = 1;
        }
      }
      HEAP32[$0_1 >> 2] = $12_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
      global$0 = $3_1 + 48 | 0;
    }
    function $3($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      var $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      HEAP16[$0_1 + 594 >> 1] = $2_1;
      HEAP16[$0_1 + 592 >> 1] = $1_1;
      $12_1 = HEAPU8[$0_1 + 601 | 0];
      HEAP8[$0_1 + 601 | 0] = 3;
      $7_1 = HEAP32[$0_1 + 596 >> 2] + 1 | 0;
      $7_1 = $7_1 ? $7_1 : -1;
      HEAP32[$0_1 + 596 >> 2] = $7_1;
      $13_1 = HEAPU8[$0_1 + 560 | 0];
      $8_1 = HEAPF64[$0_1 + 552 >> 3];
      $10_1 = $55(+(1 << ($7_1 >>> 0 >= 31 ? 31 : $7_1) >>> 0) * 4e3, HEAPF64[$0_1 + 520 >> 3]);
      $11_1 = HEAPF64[$0_1 + 568 >> 3];
      $9_1 = $10_1;
      $10_1 = ($13_1 | 0) == 2 ? 0 : $8_1;
      $8_1 = $11_1 + $9_1 * ($10_1 * 0.2 + 0.8);
      HEAPF64[$0_1 + 576 >> 3] = $8_1;
      $1_1 = $1_1 & 65535;
      $2_1 = $2_1 & 65535;
      block: {
        block1: {
          if (($1_1 | 0) != 2 | ($2_1 | 0) != 429) {
            if (($3_1 | 0) != 1 | $4_1 | ($1_1 | 0) != 2 | ($2_1 | 0) != 503) {
              break block;
            }
          } else {
            $6_1 = HEAPF64[$0_1 + 8 >> 3];
            HEAPF64[$0_1 + 8 >> 3] = $11_1;
            $1_1 = HEAP32[$0_1 >> 2];
            HEAP32[$0_1 >> 2] = 1;
            HEAP32[$0_1 + 4 >> 2] = 0;
            if (HEAPU8[$0_1 + 536 | 0] == 1) {
              $1_1 = $11_1 - $6_1 <= 3e5 & $1_1;
              $6_1 = HEAPF64[$0_1 + 16 >> 3];
              if ($1_1 | $6_1 > 1) {
                $9_1 = $6_1;
                $6_1 = HEAPF64[$0_1 + 512 >> 3];
                $9_1 = $9_1 * $6_1;
                wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $54($55($54($9_1 + $9_1, $3_1 & 1 ? $5_1 * 0.6 : 0), 3e4) / $6_1, 1), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
              }
            }
            if (!($3_1 & 1)) {
              break block1;
            }
          }
          $8_1 = $55($5_1, 36e5) + $11_1 + $10_1 * (HEAPF64[$0_1 + 16 >> 3] * 1e3);
          HEAPF64[$0_1 + 576 >> 3] = $8_1;
        }
        $5_1 = $54($8_1, $29($0_1));
        HEAPF64[$0_1 + 584 >> 3] = $5_1;
        HEAPF64[$0_1 + 576 >> 3] = $5_1;
      }
      if (($12_1 | 0) == 1) {
        $6($0_1);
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
            $16($4_1 + 24 | 0, $2_1, $3_1, $6_1, $9_1);
            $5_1 = HEAP32[$4_1 + 24 >> 2];
            if (!$5_1) {
              break block4;
            }
            $6_1 = HEAP32[$4_1 + 28 >> 2];
            $7_1 = $8_1 ? $12_1 : $1_1;
            $45($4_1 + 16 | 0, $7_1);
            if (HEAP32[$4_1 + 16 >> 2] == 1) {
              $10_1 = HEAP32[$4_1 + 20 >> 2];
              $14($4_1 + 32 | 0, $5_1, $6_1);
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
              $64($4_1, $7_1, $5_1);
              $6_1 = HEAP32[$4_1 + 4 >> 2];
            } else {
              $42($4_1 + 8 | 0, $7_1, $5_1, $6_1);
              if (HEAP32[$4_1 + 8 >> 2] != 1) {
                break block4;
              }
              $6_1 = HEAP32[$4_1 + 12 >> 2];
            }
            $68($8_1, $12_1);
            $8_1 = 1;
            $12_1 = $6_1;
            $6_1 = $11_1;
            continue;
          }
          break;
        }
        ;
        $68($8_1, $12_1);
        $8_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $12_1;
      HEAP32[$0_1 >> 2] = $8_1;
      global$0 = $4_1 + 48 | 0;
    }
    function $5($0_1, $1_1, $2_1) {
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
                    $3_1 = $40($8_1, $3_1, 1, $5_1);
                  } else {
                    $56($4_1 + 8 | 0, $5_1);
                    $3_1 = HEAP32[$4_1 + 8 >> 2];
                  }
                } else {
                  $56($4_1, $5_1);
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
    function $6($0_1) {
      var $1_1 = 0, $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, wasm2js_f64$0 = 0, wasm2js_f64$1 = 0, wasm2js_i32$0 = 0;
      if ($32($0_1)) {
        block: {
          if (HEAP8[$0_1 + 560 | 0] & 1) {
            break block;
          }
          $3_1 = HEAPF64[$0_1 + 568 >> 3];
          if ($3_1 < HEAPF64[$0_1 + 584 >> 3]) {
            break block;
          }
          $2_1 = HEAPU8[$0_1 + 601 | 0];
          $8_1 = HEAP32[$0_1 + 24 >> 2];
          $1_1 = (wasm2js_f64$0 = $54(HEAPF64[$0_1 + 32 >> 3] - $3_1 + 1e3, 0), wasm2js_f64$1 = 0, wasm2js_i32$0 = $8_1, wasm2js_i32$0 ? wasm2js_f64$0 : wasm2js_f64$1);
          block2: {
            block3: {
              switch (($2_1 >>> 0 > 1 ? $2_1 - 1 | 0 : 0) - 1 | 0) {
                case 0:
                  if ($1_1 > 0) {
                    break block;
                  }
                  break block2;
                case 1:
                  break block2;
                default:
                  break block3;
              }
              ;
            }
            if (!($1_1 > 0)) {
              break block2;
            }
            HEAP8[$0_1 + 601 | 0] = 1;
            break block;
          }
          HEAP32[$0_1 + 596 >> 2] = 0;
          $1_1 = $3_1 + $1_1;
          $4_1 = $55(HEAPF64[$0_1 + 520 >> 3], 8e3);
          $4_1 = $55(HEAPF64[$0_1 + 504 >> 3], $4_1 * 0.8);
          $6_1 = 1;
          block4: {
            while (1) {
              if (($5_1 | 0) != 480) {
                $2_1 = $0_1 + $5_1 | 0;
                $5_1 = $5_1 + 16 | 0;
                if (HEAP32[$2_1 + 24 >> 2] != 1 | HEAP32[$2_1 + 28 >> 2]) {
                  continue;
                }
                $7_1 = HEAPF64[($0_1 + $5_1 | 0) + 16 >> 3] + 6e4 - $1_1;
                $6_1 = $6_1 + 1;
                if ($7_1 < 0 | $6_1 + ($4_1 > 2e3 ? $7_1 / $4_1 : 0) < 31) {
                  continue;
                }
                break block4;
              }
              break;
            }
            ;
            HEAP8[$0_1 + 601 | 0] = 3;
            wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $55($1_1, $54(HEAPF64[$0_1 + 576 >> 3], $3_1)), HEAPF64[wasm2js_i32$0 + 576 >> 3] = wasm2js_f64$0;
            break block;
          }
          wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $55(HEAPF64[$0_1 + 576 >> 3], $29($0_1)), HEAPF64[wasm2js_i32$0 + 576 >> 3] = wasm2js_f64$0;
        }
      }
    }
    function $7($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5404];
        HEAP8[5404] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5404]) {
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
      $1_1 = 5408;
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
              $1_1 = 5408;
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
      HEAP8[5404] = 0;
      return $3_1;
    }
    function $8($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1, $7_1, $8_1) {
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
      $10_1 = global$0 - 480 | 0;
      global$0 = $10_1;
      while (1) {
        if (($9_1 | 0) != 480) {
          $11_1 = $9_1 + $10_1 | 0;
          HEAP32[$11_1 >> 2] = 0;
          HEAP32[$11_1 + 4 >> 2] = 0;
          $9_1 = $9_1 + 16 | 0;
          continue;
        }
        break;
      }
      ;
      $9_1 = $7(8, 728);
      HEAP32[$9_1 + 32 >> 2] = 0;
      HEAP32[$9_1 + 36 >> 2] = 1072693248;
      HEAP32[$9_1 + 16 >> 2] = 0;
      HEAP32[$9_1 + 20 >> 2] = 0;
      HEAP32[$9_1 + 8 >> 2] = 0;
      HEAP32[$9_1 >> 2] = 1;
      HEAP32[$9_1 + 4 >> 2] = 1;
      wasm2js_memory_copy($9_1 + 40 | 0, $10_1, 480);
      HEAP32[$9_1 + 584 >> 2] = 0;
      HEAP32[$9_1 + 588 >> 2] = 0;
      HEAP8[$9_1 + 576 | 0] = 2;
      HEAP8[$9_1 + 552 | 0] = ($4_1 | 0) != 0;
      HEAPF64[$9_1 + 544 >> 3] = $2_1 ? $3_1 : 1e4;
      HEAPF64[$9_1 + 536 >> 3] = $0_1 ? $1_1 : 3e4;
      HEAP32[$9_1 + 592 >> 2] = 0;
      HEAP32[$9_1 + 596 >> 2] = 0;
      HEAP32[$9_1 + 600 >> 2] = 0;
      HEAP32[$9_1 + 604 >> 2] = 0;
      HEAP32[$9_1 + 720 >> 2] = 0;
      HEAP32[$9_1 + 712 >> 2] = 0;
      HEAP32[$9_1 + 704 >> 2] = 0;
      HEAP32[$9_1 + 648 >> 2] = 2;
      HEAP32[$9_1 + 652 >> 2] = 0;
      HEAP32[$9_1 + 640 >> 2] = 0;
      HEAP32[$9_1 + 644 >> 2] = 0;
      HEAP32[$9_1 + 624 >> 2] = 0;
      HEAP32[$9_1 + 628 >> 2] = 0;
      HEAP8[$9_1 + 618 | 0] = 7;
      HEAP16[$9_1 + 616 >> 1] = 768;
      HEAP32[$9_1 + 612 >> 2] = 0;
      HEAP16[$9_1 + 608 >> 1] = 3;
      $0_1 = !$5_1 | !$7_1;
      HEAPF64[$9_1 + 528 >> 3] = $0_1 ? 4e3 : $8_1;
      HEAPF64[$9_1 + 520 >> 3] = $0_1 ? 3800 : $6_1;
      global$0 = $10_1 + 480 | 0;
      return $9_1 + 8 | 0;
    }
    function $9($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = ($1_1 >>> 0 <= 8 ? 8 : $1_1) + 7 & -8;
      $3_1 = $2_1 + $0_1 | 0;
      $1_1 = 5408;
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
      $1_1 = $31($0_1, 24);
      $63($0_1, 58);
      $1_1 = Math_imul($31($0_1, 59), 60) + Math_imul($1_1, 3600) | 0;
      if ($43($0_1, 58)) {
        block: {
          $1_1 = $31($0_1, 59) + $1_1 | 0;
          if (!$43($0_1, 46)) {
            if (!$43($0_1, 44)) {
              break block;
            }
          }
          $3_1 = 100;
          while (1) {
            $20($2_1 + 8 | 0, $0_1, 48, 57);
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
      $59($0_1, 32);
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
    function $12($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $4_1 = $57($1_1) & 255;
      if (($4_1 | 0) == 2) {
        $3_1 = 0;
      } else {
        $3_1 = $4_1 & 1;
        $4_1 = fimport$35(($3_1 ? 4741 : 4736) | 0, ($3_1 ? 4 : 5) | 0) | 0;
        $3_1 = 1;
      }
      $27($2_1 + 4 | 0, $3_1 ? $4_1 : $1_1);
      $1_1 = HEAP32[$2_1 + 4 >> 2];
      if (($1_1 | 0) != -2147483648) {
        if (HEAP32[$2_1 + 12 >> 2]) {
          HEAP32[$0_1 + 8 >> 2] = HEAP32[$2_1 + 12 >> 2];
          $1_1 = HEAP32[$2_1 + 8 >> 2];
          HEAP32[$0_1 >> 2] = HEAP32[$2_1 + 4 >> 2];
          HEAP32[$0_1 + 4 >> 2] = $1_1;
        } else {
          $23($1_1, HEAP32[$2_1 + 8 >> 2]);
          HEAP32[$0_1 >> 2] = -2147483648;
        }
      } else {
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      $68($3_1, $4_1);
      global$0 = $2_1 + 16 | 0;
    }
    function $13($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      if ($0_1) {
        $3_1 = fimport$3() | 0;
        $35($2_1 + 8 | 0, $3_1, 4592, 16, $1_1);
        $0_1 = -24;
        $4_1 = HEAP32[$2_1 + 12 >> 2];
        $5_1 = HEAP32[$2_1 + 8 >> 2];
        while (1) {
          $68($5_1, $4_1);
          $66($3_1);
          if ($0_1) {
            $4_1 = HEAP32[$0_1 + 4656 >> 2];
            $5_1 = HEAP32[$0_1 + 4652 >> 2];
            $3_1 = fimport$4() | 0;
            $35($2_1, $3_1, $5_1, $4_1, $1_1);
            $0_1 = $0_1 + 8 | 0;
            $4_1 = HEAP32[$2_1 + 4 >> 2];
            $5_1 = HEAP32[$2_1 >> 2];
            continue;
          }
          break;
        }
        ;
        $66($1_1);
      }
      global$0 = $2_1 + 16 | 0;
    }
    function $14($0_1, $1_1, $2_1) {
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
    function $15($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $4_1 = (HEAP32[HEAP32[$1_1 >> 2] >> 2] <= ($2_1 | 0)) + $2_1 | 0;
      $16($3_1 + 8 | 0, HEAP32[$1_1 + 4 >> 2], HEAP32[$1_1 + 8 >> 2], $4_1, $4_1 + 1 | 0);
      $2_1 = 0;
      $5_1 = HEAP32[$3_1 + 8 >> 2];
      if ($5_1) {
        if (!(HEAP32[HEAP32[$1_1 + 16 >> 2] >> 2] <= ($4_1 | 0) | HEAP32[HEAP32[$1_1 + 12 >> 2] >> 2] > ($4_1 | 0))) {
          $2_1 = $5_1;
          $1_1 = HEAP32[$3_1 + 12 >> 2];
        }
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1 ? $1_1 : 1;
      HEAP32[$0_1 >> 2] = $2_1 ? $2_1 : 4952;
      global$0 = $3_1 + 16 | 0;
    }
    function $16($0_1, $1_1, $2_1, $3_1, $4_1) {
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
    function $17($0_1, $1_1, $2_1, $3_1) {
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
    function $18($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = 4;
      $3_1 = HEAPU8[$1_1 + 602 | 0];
      if (($3_1 - 2 & 255) >>> 0 >= 4) {
        if ($28($1_1)) {
          $2_1 = 5;
        } else {
          if (HEAP8[$1_1 + 560 | 0] & 1) {
            $2_1 = 2;
          } else {
            $4_1 = HEAPU16[$1_1 + 592 >> 1] != 3;
            $2_1 = $4_1 ? 3 : ($3_1 | 0) != 7;
          }
        }
      }
      HEAP8[$0_1 + 20 | 0] = $2_1;
      HEAP32[$0_1 >> 2] = $4_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
      HEAP32[$0_1 + 16 >> 2] = HEAP32[$1_1 + 592 >> 2];
      HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$1_1 + 576 >> 3];
    }
    function $19($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      block: {
        while (1) {
          if (($2_1 | 0) == ($4_1 | 0)) {
            break block;
          }
          $20($3_1 + 8 | 0, $1_1, 48, 57);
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
    function $20($0_1, $1_1, $2_1, $3_1) {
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
    function $21($0_1, $1_1) {
      var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      if (HEAPU8[$1_1 + 601 | 0] < 2) {
        HEAP32[$0_1 >> 2] = 1;
        HEAP32[$0_1 + 4 >> 2] = 0;
        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $54(HEAPF64[$1_1 + 528 >> 3] - (HEAP32[$1_1 + 24 >> 2] ? HEAPF64[$1_1 + 568 >> 3] - HEAPF64[$1_1 + 32 >> 3] : Infinity), 0), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
        return;
      }
      if ($32($1_1)) {
        if (HEAP8[$1_1 + 560 | 0] & 1) {
          $1_1 = 2;
        } else {
          HEAPF64[$0_1 + 8 >> 3] = HEAPF64[$1_1 + 576 >> 3] - HEAPF64[$1_1 + 568 >> 3];
          $1_1 = 0;
        }
      } else {
        $1_1 = 2;
      }
      HEAP32[$0_1 >> 2] = $1_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
    }
    function $22($0_1) {
      var $1_1 = 0, $2_1 = 0, $3_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      $19($1_1 + 8 | 0, $0_1, 4);
      $2_1 = HEAP32[$1_1 + 8 >> 2];
      $3_1 = HEAP32[$1_1 + 12 >> 2];
      HEAP8[$0_1 + 12 | 0] = HEAPU8[$0_1 + 12 | 0] & !($3_1 - 2 & -3);
      $59($0_1, 32);
      global$0 = $1_1 + 16 | 0;
      return ($3_1 | 0) == 2 ? (($2_1 + 30 | 0) % 100 | 0) + 1970 | 0 : $2_1;
    }
    function $23($0_1, $1_1) {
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
          $41($1_1, $0_1);
        }
      }
      global$0 = $2_1 + 16 | 0;
    }
    function $24($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = $2_1;
      $2_1 = ($1_1 | 0) < 3;
      $0_1 = $0_1 - $2_1 | 0;
      return ((((($3_1 + (($0_1 | 0) / 4 | 0) | 0) + (($0_1 | 0) / -100 | 0) | 0) + (($0_1 | 0) / 400 | 0) | 0) + Math_imul($0_1, 365) | 0) + ((Math_imul(($2_1 ? 9 : -3) + $1_1 | 0, 153) + 2 | 0) / 5 | 0) | 0) - 719469 | 0;
    }
    function $25($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      $4_1 = global$0 - 16 | 0;
      global$0 = $4_1;
      $1_1 = fimport$7($1_1 | 0, $2_1 | 0, $3_1 | 0) | 0;
      $46($4_1 + 8 | 0);
      if (HEAP32[$4_1 + 8 >> 2] == 1) {
        $66(HEAP32[$4_1 + 12 >> 2]);
        HEAP32[$0_1 >> 2] = -2147483648;
      } else {
        $27($0_1, $1_1);
        $66($1_1);
      }
      global$0 = $4_1 + 16 | 0;
    }
    function $26($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      while (1) {
        $20($1_1 + 8 | 0, $0_1, 65, 90);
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
    function $27($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      fimport$27($2_1 + 8 | 0, $1_1 | 0);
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
    function $28($0_1) {
      var $1_1 = 0;
      if (HEAPU8[$0_1 + 602 | 0] == 7) {
        block: {
          if (HEAPU16[$0_1 + 592 >> 1] != 2) {
            break block;
          }
          $0_1 = HEAPU16[$0_1 + 594 >> 1] - 404 | 0;
          if (($0_1 & 65535) >>> 0 >= 19) {
            break block;
          }
          $1_1 = 262209 >>> $0_1 | 0;
        }
      }
      return $1_1 & 1;
    }
    function $29($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAPF64[$0_1 + 568 >> 3];
      $2_1 = $1_1 - (HEAP32[$0_1 + 24 >> 2] ? $1_1 - HEAPF64[$0_1 + 32 >> 3] : Infinity);
      $1_1 = HEAPF64[$0_1 + 504 >> 3];
      return $2_1 + HEAPF64[$0_1 + 16 >> 3] * ($1_1 + (HEAPU8[$0_1 + 560 | 0] == 2 ? 0 : HEAPF64[$0_1 + 552 >> 3]) * (HEAPF64[$0_1 + 512 >> 3] - $1_1));
    }
    function $30($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $0_1 = fimport$8($0_1 | 0, $1_1 | 0, $2_1 | 0) | 0;
      $46($3_1 + 8 | 0);
      $1_1 = HEAP32[$3_1 + 8 >> 2] & 1;
      $66($1_1 ? HEAP32[$3_1 + 12 >> 2] : 1024);
      global$0 = $3_1 + 16 | 0;
      return $1_1 ? 1024 : $0_1;
    }
    function $31($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $19($2_1 + 8 | 0, $0_1, 2);
      $3_1 = $0_1;
      $4_1 = HEAPU8[$0_1 + 12 | 0];
      $0_1 = HEAP32[$2_1 + 8 >> 2];
      HEAP8[$3_1 + 12 | 0] = $4_1 & (HEAP32[$2_1 + 12 >> 2] == 2 & ($0_1 | 0) <= ($1_1 | 0));
      global$0 = $2_1 + 16 | 0;
      return $0_1;
    }
    function $32($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 32 | 0;
      global$0 = $1_1;
      if (HEAPU8[$0_1 + 600 | 0] == 1) {
        $18($1_1 + 8 | 0, $0_1);
        $2_1 = (HEAPU8[$1_1 + 28 | 0] & 6) != 4;
      }
      global$0 = $1_1 + 32 | 0;
      return $2_1;
    }
    function $33($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      if ($0_1) {
        $1_1 = $7(-2147483648 - $1_1 >>> 0 >= $0_1 >>> 0 ? $1_1 : 0, $0_1);
      }
      return $1_1 | 0;
    }
    function $34($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      fimport$28($2_1 | 0, $1_1 | 0);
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
    function $35($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0;
      $5_1 = global$0 - 16 | 0;
      global$0 = $5_1;
      fimport$33($1_1 | 0, $2_1 | 0, $3_1 | 0, $4_1 | 0);
      $46($5_1 + 8 | 0);
      $1_1 = HEAP32[$5_1 + 12 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      global$0 = $5_1 + 16 | 0;
    }
    function $36($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 16 | 0;
      global$0 = $1_1;
      $19($1_1 + 8 | 0, $0_1, -1);
      $2_1 = HEAP32[$1_1 + 8 >> 2];
      HEAP8[$0_1 + 12 | 0] = HEAPU8[$0_1 + 12 | 0] & HEAP32[$1_1 + 12 >> 2] != 0;
      global$0 = $1_1 + 16 | 0;
      return $2_1;
    }
    function $37($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0;
      $5_1 = global$0 - 16 | 0;
      global$0 = $5_1;
      fimport$32($1_1 | 0, $2_1 | 0, $3_1 | 0, $4_1 | 0);
      $46($5_1 + 8 | 0);
      $1_1 = HEAP32[$5_1 + 12 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$5_1 + 8 >> 2];
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      global$0 = $5_1 + 16 | 0;
    }
    function $38($0_1, $1_1, $2_1, $3_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      return $40($0_1, $1_1, -2147483648 - $3_1 >>> 0 >= $1_1 >>> 0 ? $3_1 : 0, $2_1) | 0;
    }
    function $39($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      var $2_1 = 0;
      if (!$0_1) {
        $72(5324, 27);
        wasm2js_trap();
      }
      $0_1 = $0_1 - 8 | 0;
      $2_1 = HEAP32[$0_1 >> 2];
      $51($0_1);
      if (!$1_1 & ($2_1 | 0) != 1) {
        $72(4118, 63);
        wasm2js_trap();
      }
    }
    function $40($0_1, $1_1, $2_1, $3_1) {
      $2_1 = $7($2_1, $3_1);
      if ($2_1) {
        $3_1 = $1_1 >>> 0 > $3_1 >>> 0 ? $3_1 : $1_1;
        if ($3_1) {
          wasm2js_memory_copy($2_1, $0_1, $3_1);
        }
        $41($0_1, $1_1);
      }
      return $2_1;
    }
    function $41($0_1, $1_1) {
      var $2_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5404];
        HEAP8[5404] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5404]) {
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
      HEAP8[5404] = 0;
    }
    function $42($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      $4_1 = 1;
      $1_1 = $30($1_1, $2_1, $3_1);
      if ($71($1_1)) {
        $66($1_1);
        $4_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $4_1;
    }
    function $43($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      $20($2_1 + 8 | 0, $0_1, $1_1, $1_1);
      global$0 = $2_1 + 16 | 0;
      return HEAPU8[$2_1 + 8 | 0];
    }
    function $44($0_1, $1_1, $2_1, $3_1) {
      if (!$0_1 | !$2_1) {
        $0_1 = !($0_1 | $2_1);
      } else {
        $0_1 = $48($0_1, $1_1, $2_1, $3_1);
      }
      return $0_1;
    }
    function $45($0_1, $1_1) {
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
    function $46($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAP32[1354];
      $2_1 = HEAP32[1355];
      HEAP32[1354] = 0;
      HEAP32[1355] = 0;
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = ($1_1 | 0) == 1;
    }
    function $47($0_1, $1_1, $2_1, $3_1, $4_1) {
      if ($3_1) {
        $3_1 = fimport$35($3_1 | 0, $4_1 | 0) | 0;
      } else {
        $3_1 = 1025;
      }
      fimport$9($0_1 | 0, $1_1 | 0, $2_1 | 0, $3_1 | 0);
    }
    function $48($0_1, $1_1, $2_1, $3_1) {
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
    function $49($0_1, $1_1) {
      $1_1 = ($1_1 & 255) << 2;
      HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 5004 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 5044 >> 2];
    }
    function $50($0_1, $1_1) {
      $1_1 = ($1_1 & 255) << 2;
      HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 5084 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 5112 >> 2];
    }
    function $51($0_1) {
      var $1_1 = 0;
      block: {
        $1_1 = HEAP32[$0_1 >> 2] - 1 | 0;
        HEAP32[$0_1 >> 2] = $1_1;
        if (!$1_1) {
          $53($0_1 + 648 | 0);
          $61(HEAP32[$0_1 + 704 >> 2], HEAP32[$0_1 + 708 >> 2]);
          $13(HEAP32[$0_1 + 712 >> 2], HEAP32[$0_1 + 716 >> 2]);
          if (($0_1 | 0) == -1) {
            break block;
          }
          $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
          HEAP32[$0_1 + 4 >> 2] = $1_1;
          if ($1_1) {
            break block;
          }
          $41($0_1, 728);
        }
      }
    }
    function $52($0_1, $1_1, $2_1, $3_1) {
      fimport$6($1_1 | 0, $70($0_1, $3_1, $2_1) | 0, $70($0_1, $3_1, 7) | 0);
      $66($1_1);
    }
    function $53($0_1) {
      if (HEAP32[$0_1 >> 2] != 2 | HEAP32[$0_1 + 4 >> 2]) {
        $58(HEAP32[$0_1 + 48 >> 2], HEAPU8[$0_1 + 54 | 0]);
      }
    }
    function $54($0_1, $1_1) {
      return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
    }
    function $55($0_1, $1_1) {
      return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
    }
    function $56($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = $7(1, $1_1);
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $2_1;
    }
    function $57($0_1) {
      $0_1 = fimport$29($0_1 | 0) | 0;
      return ($0_1 | 0) == 16777215 ? 2 : ($0_1 | 0) != 0;
    }
    function $58($0_1, $1_1) {
      if (!($1_1 & 1)) {
        fimport$1($0_1 | 0);
      }
      $66($0_1);
    }
    function $59($0_1, $1_1) {
      $43($0_1, $1_1);
      while (1) {
        if ($43($0_1, 32)) {
          continue;
        }
        break;
      }
      ;
    }
    function $60($0_1, $1_1) {
      if (($0_1 | 0) != -2147483648) {
        $23($0_1, $1_1);
      }
    }
    function $61($0_1, $1_1) {
      if ($0_1) {
        fimport$2($1_1 | 0);
        $66($1_1);
      }
    }
    function $62($0_1, $1_1) {
      HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
      $51($1_1);
    }
    function $63($0_1, $1_1) {
      var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
      wasm2js_i32$0 = $0_1, wasm2js_i32$1 = $43($0_1, $1_1) & HEAPU8[$0_1 + 12 | 0], HEAP8[wasm2js_i32$0 + 12 | 0] = wasm2js_i32$1;
    }
    function $64($0_1, $1_1, $2_1) {
      var wasm2js_i32$0 = 0, wasm2js_i32$1 = 0;
      wasm2js_i32$0 = $0_1, wasm2js_i32$1 = fimport$10($1_1 | 0, $2_1 | 0) | 0, HEAP32[wasm2js_i32$0 + 4 >> 2] = wasm2js_i32$1;
      HEAP32[$0_1 >> 2] = 1;
    }
    function $65($0_1) {
      $0_1 = $0_1 | 0;
      HEAP32[1354] = 1;
      HEAP32[1355] = $0_1;
    }
    function $66($0_1) {
      if ($0_1 >>> 0 >= 1028) {
        fimport$0($0_1 | 0);
      }
    }
    function $67($0_1, $1_1, $2_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      if ($1_1) {
        $41($0_1, $1_1);
      }
    }
    function $68($0_1, $1_1) {
      if ($0_1) {
        $66($1_1);
      }
    }
    function $69($0_1, $1_1, $2_1) {
      return fimport$5($0_1 | 0, $2_1 | 0, HEAP32[$1_1 >> 2]) | 0;
    }
    function $70($0_1, $1_1, $2_1) {
      return fimport$5($0_1 | 0, $2_1 | 0, $1_1 | 0) | 0;
    }
    function $71($0_1) {
      return (fimport$30($0_1 | 0) | 0) != 0;
    }
    function $72($0_1, $1_1) {
      fimport$31($0_1 | 0, $1_1 | 0);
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
      "K": Object.create(Object.prototype, {
        "grow": {
          "value": __wasm_memory_grow
        },
        "buffer": {
          "get": function() {
            return buffer;
          }
        }
      }),
      "L": $39,
      "M": $0,
      "N": $8,
      "O": {
        get value() {
          return global$1;
        },
        set value(_global$1) {
          global$1 = _global$1;
        }
      },
      "P": {
        get value() {
          return global$2;
        },
        set value(_global$2) {
          global$2 = _global$2;
        }
      },
      "Q": $33,
      "R": $38,
      "S": $67,
      "T": $65
    };
  }
  return asmFunc(info);
}
export {
  instantiate as default
};
