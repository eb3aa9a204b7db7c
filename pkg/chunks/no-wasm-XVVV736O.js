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
    base64DecodeToExistingUint8Array(bufferView, 4096, "YXR0ZW1wdGVkIHRvIHRha2Ugb3duZXJzaGlwIG9mIFJ1c3QgdmFsdWUgd2hpbGUgaXQgd2FzIGJvcnJvd2VkcmVjdXJzaXZlIHVzZSBvZiBhbiBvYmplY3QgZGV0ZWN0ZWQgd2hpY2ggd291bGQgbGVhZCB0byB1bnNhZmUgYWxpYXNpbmcgaW4gcnVzdGRvY3VtZW50dmlzaWJpbGl0eWNoYW5nZXdpbmRvd29ubGluZWZvY3VzcGFnZXNob3cAjhAAAAgAAACWEAAAEAAAAKYQAAAGAAAArBAAAAYAAACmEAAABgAAALIQAAAFAAAAphAAAAYAAAC3EAAACAAAAHBlcnNpc3RlZHZpc2liaWxpdHlTdGF0ZWhpZGRlbgAAAAECAwQFBnZhbHVlc3RhdHVzaGVhZGVyc2RhdGVyZXRyeS1hZnRlcmJvZHluZXR3b3JrdGltZW91dHJhdGVfbGltaXRlZGJhZF9yZXNwb25zZXVuYXZhaWxhYmxlbm90X2ZvdW5kWlRjYW5jZWxlZGZpZWxkcy5zdGF0dXNzdGF0dXNlc2ZpZWxkcy5hbW91bnRmaWVsZHMuY3VycmVuY3lmaWVsZHMubmV0d29ya2ZpZWxkcy5hZGRyZXNzZXhwaXJlc19hdGZpZWxkcy5leHBpcmVzQXRwZW5kaW5nY2hlY2tpbmdwYWlkZXhwaXJlZGNhbmNlbGxlZGZhaWxlZHVua25vd24ABwAAAAgAAAAEAAAABwAAAAkAAAAGAAAABwAAAPcRAAD+EQAABhIAAAoSAAAREgAAGhIAACASAABjYXBhY2l0eSBvdmVyZmxvdwAAADMTAABQAAAAHAAAAAUAAAAQYXNzZXJ0aW9uIGBsZWZ0IMAXIHJpZ2h0YCBmYWlsZWQKICBsZWZ0OiDACQogcmlnaHQ6IMAAL3J1c3RjLzU5ODA3NjE2ZTFmYTI1NDA3MjRiZmJhYzE0ZDc5NzZkN2U0YTM4NjAvbGlicmFyeS9jb3JlL3NyYy9jZWxsL2xhenkucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9mdXR1cmVzL2pzcGkucnMAL3J1c3RjLzU5ODA3NjE2ZTFmYTI1NDA3MjRiZmJhYzE0ZDc5NzZkN2U0YTM4NjAvbGlicmFyeS9hbGxvYy9zcmMvcmF3X3ZlYy9tb2QucnMAY3JhdGVzL2pzLXN5cy0wLjMuMTA3L3NyYy9saWIucnMATGF6eUNlbGwgaW5zdGFuY2UgaGFzIHByZXZpb3VzbHkgYmVlbiBwb2lzb25lZAC7EgAATQAAAHQBAAAFAAAAY2xvc3VyZSBpbnZva2VkIHJlY3Vyc2l2ZWx5IG9yIGFmdGVyIGJlaW5nIGRyb3BwZWQAAIQTAAAgAAAA+TsAAAEAAAAvAAAAMAAAADEAAAAyAAAACRMAACkAAADIAAAALAAAAAkTAAApAAAAuwAAACAAAABudWxsIHBvaW50ZXIgcGFzc2VkIHRvIHJ1c3RUcmllZCB0byBzaHJpbmsgdG8gYSBsYXJnZXIgY2FwYWNpdHkAMxMAAFAAAAAsAwAACQ==");
    base64DecodeToExistingUint8Array(bufferView, 5292, "LgAAAAAAAAD/////Mw==");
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
    var global$1 = 5304;
    var global$2 = 5320;
    ;
    function $0($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0, $20_1 = 0, $21_1 = 0, $22_1 = 0, $23_1 = 0, $24_1 = 0, $25_1 = 0, $26_1 = 0, $27_1 = 0, $28_1 = 0, $29_1 = 0, $30_1 = 0, $31_1 = 0, $32_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      $5_1 = global$0 - 320 | 0;
      global$0 = $5_1;
      block: {
        if ($0_1) {
          if (HEAP32[$0_1 >> 2]) {
            $2_1 = 4159;
            $0_1 = 79;
            break block;
          }
          HEAP32[$0_1 >> 2] = -1;
          $25_1 = $0_1 - 8 | 0;
          $9_1 = HEAP32[$25_1 >> 2] + 1 | 0;
          HEAP32[$25_1 >> 2] = $9_1;
          if (!$9_1) {
            wasm2js_trap();
          }
          HEAP32[$5_1 + 148 >> 2] = $25_1;
          HEAP32[$5_1 + 144 >> 2] = $0_1;
          $17_1 = $0_1 + 8 | 0;
          HEAP32[$5_1 + 140 >> 2] = $17_1;
          if ($2_1 >>> 0 <= 6) {
            block7: {
              $9_1 = 2;
              block8: {
                block1: {
                  block6: {
                    switch (HEAPU8[$2_1 + 4384 | 0]) {
                      case 4:
                        $9_1 = 6;
                        break block1;
                      case 3:
                        $2_1 = $35($4_1, 4352, 9);
                        $3_1 = fimport$12($2_1 | 0) | 0;
                        $70($2_1);
                        $70($4_1);
                        if (!$3_1) {
                          break block7;
                        }
                        $9_1 = 4;
                        break block8;
                      case 2:
                        $9_1 = 5;
                        break block1;
                      case 1:
                        $9_1 = 3;
                        break block1;
                      case 0:
                        break block1;
                      default:
                        break block6;
                    }
                    ;
                  }
                  $9_1 = 8;
                  if (HEAP32[$0_1 + 740 >> 2] != ($3_1 | 0)) {
                    break block1;
                  }
                  if (($2_1 | 0) == 5) {
                    if (HEAP32[$0_1 + 656 >> 2] == 2) {
                      break block1;
                    }
                    block16: {
                      block9: {
                        if (HEAP32[$0_1 + 664 >> 2]) {
                          block10: {
                            $10_1 = $35($4_1, 4391, 5);
                            if (!(fimport$13($10_1 | 0) | 0)) {
                              if (fimport$14($10_1 | 0) >>> 0 > 1048576 - HEAP32[$0_1 + 688 >> 2] >>> 0) {
                                $6_1 = HEAPU16[$0_1 + 692 >> 1];
                                $70($10_1);
                                $14_1 = 2;
                                break block9;
                              }
                              $11_1 = fimport$14($10_1 | 0) | 0;
                              $17($5_1 + 248 | 0, $11_1);
                              $7_1 = HEAP32[$5_1 + 252 >> 2];
                              if (HEAP32[$5_1 + 248 >> 2] == 1) {
                                wasm2js_trap();
                              }
                              $6_1 = HEAP32[$5_1 + 256 >> 2];
                              $12_1 = fimport$14($10_1 | 0) | 0;
                              if ((fimport$14($10_1 | 0) | 0) != ($12_1 | 0)) {
                                global$0 = global$0 - 16 | 0;
                                global$0 = global$0 - 32 | 0;
                                wasm2js_trap();
                              } else {
                                fimport$17($6_1 | 0, $12_1 | 0, $10_1 | 0);
                                $5($0_1 + 680 | 0, $6_1, $11_1);
                                $27($7_1, $6_1);
                                $70($10_1);
                                $7_1 = 3;
                                $12_1 = 1;
                                break block10;
                              }
                            }
                            $73(HEAP32[$0_1 + 656 >> 2], HEAP32[$0_1 + 660 >> 2]);
                            HEAP32[$0_1 + 656 >> 2] = 0;
                            $11_1 = fimport$15() | 0;
                            $57($5_1 + 128 | 0);
                            block11: {
                              if (HEAP32[$5_1 + 128 >> 2] == 1) {
                                $11_1 = HEAPU16[$0_1 + 692 >> 1];
                                $3_1 = HEAP32[$5_1 + 132 >> 2];
                              } else {
                                fimport$16($5_1 + 248 | 0, $11_1 | 0, HEAP32[$0_1 + 684 >> 2], HEAP32[$0_1 + 688 >> 2]);
                                $3_1 = HEAP32[$5_1 + 252 >> 2];
                                $6_1 = HEAP32[$5_1 + 248 >> 2];
                                $57($5_1 + 120 | 0);
                                if (HEAP32[$5_1 + 120 >> 2] == 1) {
                                  $6_1 = -2147483648;
                                  $3_1 = HEAP32[$5_1 + 124 >> 2];
                                } else {
                                  $74($5_1 + 112 | 0, $6_1, $3_1);
                                  $6_1 = HEAP32[$5_1 + 116 >> 2];
                                  $3_1 = HEAP32[$5_1 + 112 >> 2];
                                }
                                $70($11_1);
                                $11_1 = HEAPU16[$0_1 + 692 >> 1];
                                if (($6_1 | 0) != -2147483648) {
                                  break block11;
                                }
                              }
                              $70($3_1);
                              $3_1 = 1;
                              $6_1 = 0;
                            }
                            HEAP32[$5_1 + 252 >> 2] = $3_1;
                            HEAP32[$5_1 + 248 >> 2] = $6_1;
                            $70($10_1);
                            $14_1 = $6_1 & 65535;
                            $6_1 = $6_1 >>> 16 | 0;
                            $7_1 = 2;
                            break block9;
                          }
                        } else {
                          $11_1 = $5_1 + 248 | 0;
                          $10_1 = $35($4_1, 4396, 6);
                          fimport$18($11_1 | 0, $10_1 | 0);
                          $8_1 = HEAPF64[$5_1 + 256 >> 3];
                          if ($8_1 < 4294967295 & $8_1 >= 0) {
                            $6_1 = ~~$8_1 >>> 0;
                          } else {
                            $6_1 = 0;
                          }
                          $12_1 = $8_1 > 65535 ? 65535 : $8_1 >= 0 ? $6_1 : 0;
                          $6_1 = HEAP32[$5_1 + 248 >> 2] ? $12_1 : 0;
                          HEAP16[$0_1 + 692 >> 1] = $6_1;
                          $70($10_1);
                          $10_1 = $35($4_1, 4402, 7);
                          $8_1 = +fimport$19();
                          $13($11_1, $10_1, 4409, 4);
                          $11_1 = HEAP32[$5_1 + 248 >> 2];
                          if (($11_1 | 0) != -2147483648) {
                            $13_1 = HEAP32[$5_1 + 252 >> 2];
                            $47($5_1 + 152 | 0, $13_1, HEAP32[$5_1 + 256 >> 2]);
                            $27($11_1, $13_1);
                          } else {
                            HEAP32[$5_1 + 152 >> 2] = 0;
                            HEAP32[$5_1 + 156 >> 2] = 0;
                          }
                          if (($6_1 - 200 & 65535) >>> 0 >= 100) {
                            $13($5_1 + 236 | 0, $10_1, 4413, 11);
                            $13_1 = HEAP32[$5_1 + 236 >> 2];
                            if (($13_1 | 0) != -2147483648) {
                              $16_1 = HEAPF64[$5_1 + 160 >> 3];
                              $14_1 = HEAP32[$5_1 + 152 >> 2];
                              $20_1 = HEAP32[$5_1 + 240 >> 2];
                              $12($5_1 + 104 | 0, $20_1, HEAP32[$5_1 + 244 >> 2]);
                              $11_1 = HEAP32[$5_1 + 104 >> 2];
                              block14: {
                                block13: {
                                  $12_1 = HEAP32[$5_1 + 108 >> 2];
                                  if ($12_1 >>> 0 > 2) {
                                    $7_1 = $11_1 + $12_1 | 0;
                                    if (!(HEAPU8[$7_1 - 1 | 0] != 84 | HEAPU8[$7_1 - 2 | 0] != 77 | HEAPU8[$7_1 - 3 | 0] != 71)) {
                                      $47($5_1 + 248 | 0, $11_1, $12_1);
                                      $7_1 = 1;
                                      if (HEAP32[$5_1 + 248 >> 2] != 1 | HEAP32[$5_1 + 252 >> 2]) {
                                        break block13;
                                      }
                                      $8_1 = $62(HEAPF64[$5_1 + 256 >> 3] - ($14_1 ? $16_1 : $8_1), 0);
                                      break block14;
                                    }
                                  }
                                  $8($5_1 + 248 | 0, $11_1, $12_1);
                                  if (!HEAP32[$5_1 + 248 >> 2]) {
                                    break block13;
                                  }
                                  $8_1 = HEAPF64[$5_1 + 256 >> 3] * 1e3;
                                  $7_1 = 1;
                                  break block14;
                                }
                                $7_1 = 0;
                              }
                              $27($13_1, $20_1);
                            }
                            HEAPF64[$5_1 + 248 >> 3] = $8_1;
                          } else {
                            if (!HEAP32[$5_1 + 156 >> 2] & HEAP32[$5_1 + 152 >> 2] == 1) {
                              block15: {
                                $16_1 = HEAPF64[$5_1 + 160 >> 3];
                                $22_1 = +fimport$20();
                                $8_1 = $8_1 - $16_1;
                                if (!(Math_abs($8_1 - HEAPF64[$0_1 + 720 >> 3]) > $22_1 - HEAPF64[$0_1 + 672 >> 3] + 2e3)) {
                                  break block15;
                                }
                                HEAPF64[$0_1 + 720 >> 3] = $8_1;
                              }
                            }
                            $13_1 = $35($4_1, 4424, 4);
                            $6_1 = fimport$21($13_1 | 0) | 0;
                            $57($5_1 + 96 | 0);
                            $11_1 = 1;
                            $7_1 = 3;
                            if (HEAP32[$5_1 + 96 >> 2] == 1) {
                              $6_1 = HEAP32[$5_1 + 100 >> 2];
                              $70($6_1);
                              $7_1 = 0;
                              $11_1 = 0;
                            }
                            $14_1 = $0_1 + 668 | 0;
                            $73(HEAP32[$0_1 + 664 >> 2], HEAP32[$14_1 >> 2]);
                            HEAP32[$14_1 >> 2] = $6_1;
                            HEAP32[$0_1 + 664 >> 2] = $11_1;
                            $70($13_1);
                            $6_1 = $12_1;
                          }
                          $70($10_1);
                          $12_1 = ($7_1 | 0) == 3;
                          $14_1 = 2;
                          if (($7_1 | 0) != 3) {
                            break block9;
                          }
                        }
                        if (!HEAP32[$0_1 + 664 >> 2]) {
                          break block16;
                        }
                        $61($1_1, $3_1, fimport$22(HEAP32[$0_1 + 668 >> 2]) | 0);
                      }
                      $14_1 = $6_1 << 16 | $14_1;
                      $18_1 = HEAPF64[$5_1 + 248 >> 3];
                    }
                    $70($4_1);
                    if ($12_1) {
                      break block7;
                    }
                    wasm2js_scratch_store_f64(+$18_1);
                    $3_1 = wasm2js_scratch_load_i32(1) | 0;
                    $12_1 = wasm2js_scratch_load_i32(0) | 0;
                    $6_1 = $14_1 >>> 16 | 0;
                  }
                  $10_1 = HEAP32[$0_1 + 656 >> 2];
                  HEAP32[$0_1 + 656 >> 2] = 2;
                  if (($10_1 | 0) == 2) {
                    if (($7_1 | 0) == 2) {
                      $27($12_1, $3_1);
                    }
                    if (($2_1 | 0) != 5) {
                      break block1;
                    }
                    break block7;
                  }
                  $3_1 = $5_1 + 248 | 0;
                  wasm2js_memory_copy($3_1 | 4, $0_1 + 660 | 0, 36);
                  HEAP32[$5_1 + 248 >> 2] = $10_1;
                  $42($3_1);
                  if (($7_1 | 0) != 2) {
                    $9_1 = $7_1;
                    $11_1 = $6_1;
                  } else {
                    $6_1 = HEAP32[$0_1 + 736 >> 2];
                    $7_1 = HEAP32[$0_1 + 732 >> 2];
                    wasm2js_scratch_store_f64(+$18_1);
                    $3_1 = wasm2js_scratch_load_i32(1) | 0;
                    $12_1 = wasm2js_scratch_load_i32(0) | 0;
                    $9_1 = $3_1;
                    $30($5_1 + 88 | 0, $3_1, $14_1);
                    block29: {
                      if (HEAP32[$5_1 + 88 >> 2] == 1) {
                        block17: {
                          $20_1 = HEAP32[$5_1 + 92 >> 2];
                          HEAP32[$5_1 + 164 >> 2] = $6_1;
                          HEAP32[$5_1 + 160 >> 2] = $7_1;
                          HEAP32[$5_1 + 156 >> 2] = $14_1;
                          HEAP32[$5_1 + 152 >> 2] = $3_1;
                          $19($5_1 + 248 | 0, $5_1 + 152 | 0, 4496, 13, 4396, 6);
                          $19_1 = HEAP32[$5_1 + 248 >> 2];
                          if (($19_1 | 0) == -2147483648) {
                            $70($20_1);
                            break block17;
                          }
                          $30_1 = HEAP32[$5_1 + 256 >> 2];
                          $23_1 = HEAP32[$5_1 + 252 >> 2];
                          $3_1 = HEAP32[$5_1 + 252 >> 2];
                          $13_1 = HEAP32[$5_1 + 256 >> 2];
                          $1($5_1 + 80 | 0, $7_1, $6_1, 4509, 8);
                          $7_1 = HEAP32[$5_1 + 84 >> 2];
                          $10_1 = HEAP32[$5_1 + 80 >> 2];
                          $6_1 = $3_1;
                          $15_1 = $14($3_1, $13_1, 4488, 8);
                          $3_1 = HEAPU8[4387] | HEAPU8[4388] << 8 | (HEAPU8[4389] << 16 | HEAPU8[4390] << 24);
                          HEAP8[$5_1 + 259 | 0] = $3_1;
                          HEAP8[$5_1 + 260 | 0] = $3_1 >>> 8;
                          HEAP8[$5_1 + 261 | 0] = $3_1 >>> 16;
                          HEAP8[$5_1 + 262 | 0] = $3_1 >>> 24;
                          HEAP32[$5_1 + 256 >> 2] = HEAP32[1096];
                          $21_1 = $10_1 ? $7_1 : 0;
                          $7_1 = $15_1 ? 4 : 6;
                          $24_1 = $10_1 ? $10_1 : 1;
                          $27_1 = $5_1 + 256 | 0;
                          $3_1 = 0;
                          block19: {
                            while (1) {
                              if (($3_1 | 0) != 7) {
                                $10_1 = HEAPU8[$3_1 + $27_1 | 0];
                                $59($5_1 + 72 | 0, $10_1);
                                $26_1 = HEAP32[$5_1 + 72 >> 2];
                                $28_1 = HEAP32[$5_1 + 76 >> 2];
                                $1($5_1 - -64 | 0, $24_1, $21_1, $26_1, $28_1);
                                $15_1 = HEAP32[$5_1 + 64 >> 2];
                                $15($5_1 + 56 | 0, $15_1 ? $15_1 : 1, $15_1 ? HEAP32[$5_1 + 68 >> 2] : 0);
                                $15_1 = HEAP32[$5_1 + 60 >> 2];
                                HEAP32[$5_1 + 224 >> 2] = HEAP32[$5_1 + 56 >> 2];
                                HEAP32[$5_1 + 228 >> 2] = $15_1;
                                $3_1 = $3_1 + 1 | 0;
                                while (1) {
                                  block18: {
                                    $2($5_1 + 48 | 0, $5_1 + 224 | 0);
                                    $15_1 = HEAP32[$5_1 + 48 >> 2];
                                    if (!$15_1) {
                                      break block18;
                                    }
                                    $33($5_1 + 236 | 0, $15_1, HEAP32[$5_1 + 52 >> 2]);
                                    $15_1 = HEAP32[$5_1 + 236 >> 2];
                                    if (($15_1 | 0) == -2147483648) {
                                      continue;
                                    }
                                    $29_1 = HEAP32[$5_1 + 240 >> 2];
                                    $31_1 = $14($6_1, $13_1, $29_1, HEAP32[$5_1 + 244 >> 2]);
                                    $27($15_1, $29_1);
                                    if (!$31_1) {
                                      continue;
                                    }
                                    break block19;
                                  }
                                  break;
                                }
                                ;
                                $7_1 = $14($6_1, $13_1, $26_1, $28_1) ? $10_1 : $7_1;
                                continue;
                              }
                              break;
                            }
                            ;
                            $10_1 = $7_1;
                          }
                          $7_1 = 0;
                          $3_1 = $5_1 + 152 | 0;
                          $19($5_1 + 172 | 0, $3_1, 4517, 13, 0, $0_1);
                          $19($5_1 + 184 | 0, $3_1, 4530, 15, 0, $0_1);
                          $19($5_1 + 196 | 0, $3_1, 4545, 14, 0, $0_1);
                          $19($5_1 + 208 | 0, $3_1, 4559, 14, 0, $0_1);
                          $19($5_1 + 224 | 0, $3_1, 4583, 16, 4573, 10);
                          $21_1 = HEAP32[$5_1 + 224 >> 2];
                          if (($21_1 | 0) != -2147483648) {
                            $3_1 = HEAP32[$5_1 + 228 >> 2];
                            $13_1 = HEAP32[$5_1 + 232 >> 2];
                            $8($5_1 + 248 | 0, $3_1, $13_1);
                            if (!HEAP32[$5_1 + 252 >> 2] & HEAP32[$5_1 + 248 >> 2] == 1) {
                              $8_1 = HEAPF64[$5_1 + 256 >> 3];
                              $16_1 = $8_1 < 1e11 ? $8_1 * 1e3 : $8_1;
                              $7_1 = $16_1 > 0 & $16_1 <= 864e13;
                            } else {
                              block20: {
                                if (HEAPU8[$3_1 + 4 | 0] != 45 | $13_1 >>> 0 < 11 | HEAPU8[$3_1 + 7 | 0] != 45) {
                                  break block20;
                                }
                                $6_1 = HEAPU8[$3_1 + 10 | 0];
                                if (!(($6_1 | 0) == 32 | ($6_1 | 0) == 116) & ($6_1 | 0) != 84) {
                                  break block20;
                                }
                                $24_1 = $6_1 << 24 >> 24;
                                $6_1 = 11;
                                while (1) {
                                  block21: {
                                    $15_1 = ($6_1 | 0) == ($13_1 | 0);
                                    if ($15_1) {
                                      break block21;
                                    }
                                    $7_1 = HEAPU8[$3_1 + $6_1 | 0];
                                    if (!(($7_1 - 48 & 255) >>> 0 < 10 | ($7_1 | 0) == 58) & ($7_1 | 0) != 46) {
                                      break block21;
                                    }
                                    $6_1 = $6_1 + 1 | 0;
                                    continue;
                                  }
                                  break;
                                }
                                ;
                                $7_1 = 0;
                                HEAP32[$5_1 + 244 >> 2] = 0;
                                HEAP32[$5_1 + 236 >> 2] = 0;
                                HEAP32[$5_1 + 240 >> 2] = 1;
                                if (($24_1 | 0) >= -64) {
                                  block22: {
                                    $29($5_1 + 40 | 0, $3_1, $13_1, 11);
                                    $6_1 = HEAP32[$5_1 + 40 >> 2];
                                    if (!$6_1) {
                                      break block22;
                                    }
                                    $7_1 = HEAP32[$5_1 + 44 >> 2];
                                    HEAP32[$5_1 + 272 >> 2] = $6_1;
                                    HEAP32[$5_1 + 264 >> 2] = 4487;
                                    HEAP32[$5_1 + 260 >> 2] = 10;
                                    HEAP32[$5_1 + 256 >> 2] = $3_1;
                                    HEAP32[$5_1 + 276 >> 2] = $7_1;
                                    HEAP32[$5_1 + 284 >> 2] = $15_1;
                                    HEAP32[$5_1 + 268 >> 2] = 1;
                                    HEAP32[$5_1 + 280 >> 2] = $15_1 ? 4486 : 1;
                                    $6_1 = 0;
                                    while (1) {
                                      if (($6_1 | 0) != 32) {
                                        $7_1 = ($5_1 + 248 | 0) + $6_1 | 0;
                                        $5($5_1 + 236 | 0, HEAP32[$7_1 + 8 >> 2], HEAP32[$7_1 + 12 >> 2]);
                                        $6_1 = $6_1 + 8 | 0;
                                        continue;
                                      }
                                      break;
                                    }
                                    ;
                                    $6_1 = HEAP32[$5_1 + 240 >> 2];
                                    $47($5_1 + 248 | 0, $6_1, HEAP32[$5_1 + 244 >> 2]);
                                    $27(HEAP32[$5_1 + 236 >> 2], $6_1);
                                    $7_1 = HEAP32[$5_1 + 248 >> 2];
                                    $16_1 = HEAPF64[$5_1 + 256 >> 3];
                                    break block20;
                                  }
                                }
                                $27(0, 1);
                              }
                            }
                            $27($21_1, $3_1);
                          }
                          $8_1 = HEAPF64[$0_1 + 720 >> 3];
                          block24: {
                            if (HEAP32[$0_1 + 704 >> 2] == ($14_1 | 0)) {
                              block23: {
                                $3_1 = HEAP32[$5_1 + 212 >> 2];
                                $6_1 = HEAP32[$5_1 + 208 >> 2];
                                $13_1 = HEAP32[$5_1 + 200 >> 2];
                                $15_1 = HEAP32[$5_1 + 196 >> 2];
                                $21_1 = HEAP32[$5_1 + 188 >> 2];
                                $24_1 = HEAP32[$5_1 + 184 >> 2];
                                $27_1 = HEAP32[$5_1 + 176 >> 2];
                                $26_1 = HEAP32[$5_1 + 172 >> 2];
                                if (!$75($9_1, HEAP32[$0_1 + 700 >> 2], $14_1) | $8_1 != HEAPF64[$0_1 + 712 >> 3]) {
                                  break block23;
                                }
                                $27($12_1, $9_1);
                                $27($19_1, $23_1);
                                $65($26_1, $27_1);
                                $65($24_1, $21_1);
                                $65($15_1, $13_1);
                                $65($6_1, $3_1);
                                $70($20_1);
                                break block24;
                              }
                            }
                            $13_1 = fimport$23() | 0;
                            $59($5_1 + 32 | 0, $10_1);
                            $3_1 = fimport$36(HEAP32[$5_1 + 32 >> 2], HEAP32[$5_1 + 36 >> 2]) | 0;
                            fimport$24($13_1 | 0, $3_1 | 0) | 0;
                            $70($3_1);
                            HEAP32[$5_1 + 276 >> 2] = HEAP32[$5_1 + 180 >> 2];
                            $3_1 = HEAP32[$5_1 + 176 >> 2];
                            HEAP32[$5_1 + 268 >> 2] = HEAP32[$5_1 + 172 >> 2];
                            HEAP32[$5_1 + 272 >> 2] = $3_1;
                            $3_1 = HEAP32[$5_1 + 188 >> 2];
                            HEAP32[$5_1 + 280 >> 2] = HEAP32[$5_1 + 184 >> 2];
                            HEAP32[$5_1 + 284 >> 2] = $3_1;
                            HEAP32[$5_1 + 288 >> 2] = HEAP32[$5_1 + 192 >> 2];
                            $3_1 = HEAP32[$5_1 + 200 >> 2];
                            HEAP32[$5_1 + 292 >> 2] = HEAP32[$5_1 + 196 >> 2];
                            HEAP32[$5_1 + 296 >> 2] = $3_1;
                            HEAP32[$5_1 + 300 >> 2] = HEAP32[$5_1 + 204 >> 2];
                            $3_1 = HEAP32[$5_1 + 212 >> 2];
                            HEAP32[$5_1 + 304 >> 2] = HEAP32[$5_1 + 208 >> 2];
                            HEAP32[$5_1 + 308 >> 2] = $3_1;
                            HEAP32[$5_1 + 312 >> 2] = HEAP32[$5_1 + 216 >> 2];
                            HEAP32[$5_1 + 264 >> 2] = $30_1;
                            HEAP32[$5_1 + 260 >> 2] = $23_1;
                            HEAP32[$5_1 + 256 >> 2] = $19_1;
                            HEAP32[$5_1 + 252 >> 2] = 5;
                            $3_1 = 0;
                            $12_1 = 0;
                            block25: {
                              while (1) {
                                block27: {
                                  if (($3_1 | 0) == 5) {
                                    break block25;
                                  }
                                  $9_1 = $3_1 + 1 | 0;
                                  $6_1 = 1025;
                                  block26: {
                                    block28: {
                                      $19_1 = ($5_1 + 248 | 0) + $12_1 | 0;
                                      $23_1 = HEAP32[$19_1 + 8 >> 2];
                                      switch ($23_1 - -2147483648 | 0) {
                                        case 0:
                                          break block26;
                                        case 1:
                                          break block27;
                                        default:
                                          break block28;
                                      }
                                      ;
                                    }
                                    $3_1 = $19_1 + 12 | 0;
                                    $19_1 = HEAP32[$3_1 >> 2];
                                    $6_1 = fimport$36(HEAP32[$3_1 >> 2], HEAP32[$3_1 + 4 >> 2]) | 0;
                                    $27($23_1, $19_1);
                                  }
                                  fimport$24($13_1 | 0, $6_1 | 0) | 0;
                                  $70($6_1);
                                  $12_1 = $12_1 + 12 | 0;
                                  $3_1 = $9_1;
                                  continue;
                                }
                                break;
                              }
                              ;
                              HEAP32[$5_1 + 248 >> 2] = $9_1;
                              if (($9_1 | 0) == 5) {
                                break block25;
                              }
                              $3_1 = 4 - $3_1 | 0;
                              $6_1 = $19_1 + 24 | 0;
                              while (1) {
                                if (!$3_1) {
                                  break block25;
                                }
                                $65(HEAP32[$6_1 - 4 >> 2], HEAP32[$6_1 >> 2]);
                                $3_1 = $3_1 - 1 | 0;
                                $6_1 = $6_1 + 12 | 0;
                                continue;
                              }
                              ;
                            }
                            $6_1 = 1025;
                            if ($7_1) {
                              $6_1 = fimport$35(+($16_1 + $8_1)) | 0;
                            }
                            fimport$24($13_1 | 0, $6_1 | 0) | 0;
                            $70($6_1);
                            fimport$24($13_1 | 0, $20_1 | 0) | 0;
                            $70($20_1);
                            fimport$25($1_1 | 0, $13_1 | 0);
                            $27(HEAP32[$0_1 + 696 >> 2], HEAP32[$0_1 + 700 >> 2]);
                            HEAPF64[$0_1 + 712 >> 3] = $8_1;
                            HEAP32[$0_1 + 704 >> 2] = $14_1;
                            HEAPF64[$0_1 + 696 >> 3] = $18_1;
                            HEAP32[$0_1 + 616 >> 2] = 2;
                            HEAP32[$0_1 + 620 >> 2] = 0;
                          }
                          wasm2js_scratch_store_i32(0, $10_1 & 255);
                          wasm2js_scratch_store_i32(1, 0);
                          $18_1 = +wasm2js_scratch_load_f64();
                          $9_1 = 7;
                          break block29;
                        }
                      }
                      $27($12_1, $9_1);
                      $9_1 = 0;
                    }
                    $14_1 = 2;
                  }
                  if (($2_1 | 0) == 5) {
                    break block8;
                  }
                  $70($4_1);
                  break block8;
                }
                $70($4_1);
                if (($9_1 | 0) == 8) {
                  break block7;
                }
              }
              $8_1 = +fimport$20();
              $2_1 = $5_1 + 248 | 0;
              $3_1 = $38(4238, 8);
              $4_1 = $35($3_1, 4361, 15);
              $28($2_1, $4_1);
              $6_1 = HEAP32[$5_1 + 252 >> 2];
              $12_1 = HEAP32[$5_1 + 248 >> 2];
              $7_1 = $43(($12_1 | 0) != -2147483648 ? $6_1 : 0, HEAP32[$5_1 + 256 >> 2], 4376, 6);
              $65($12_1, $6_1);
              $70($4_1);
              $70($3_1);
              $16_1 = +fimport$26();
              $22_1 = HEAPF64[$0_1 + 552 >> 3];
              $3_1 = HEAPU8[$0_1 + 568 | 0];
              $21($2_1, $17_1);
              $32_1 = HEAPF64[$5_1 + 256 >> 3];
              $2_1 = HEAP32[$5_1 + 248 >> 2];
              $4_1 = HEAP32[$5_1 + 252 >> 2];
              HEAP8[$0_1 + 568 | 0] = $7_1;
              HEAPF64[$0_1 + 560 >> 3] = $16_1;
              HEAPF64[$0_1 + 552 >> 3] = $8_1;
              $8_1 = HEAPF64[$0_1 + 576 >> 3] + $62($8_1 - (($3_1 | 0) == 2 ? $8_1 : $22_1), ($9_1 | 0) == 6 ? ($2_1 | 0) != 2 | $4_1 ? $32_1 : 0 : 0);
              HEAPF64[$0_1 + 576 >> 3] = $8_1;
              $4_1 = HEAPU8[$0_1 + 609 | 0];
              block37: {
                if ($9_1 >>> 0 >= 2) {
                  block35: {
                    block38: {
                      block31: {
                        block36: {
                          switch ($9_1 - 3 | 0) {
                            case 4:
                              $2_1 = 1;
                              if (($4_1 & 255) >>> 0 >= 2) {
                                break block37;
                              }
                              HEAP8[$0_1 + 609 | 0] = 2;
                              HEAP32[$0_1 + 604 >> 2] = 0;
                              HEAP16[$0_1 + 600 >> 1] = 3;
                              wasm2js_scratch_store_f64(+$18_1);
                              wasm2js_scratch_load_i32(1) | 0;
                              $4_1 = wasm2js_scratch_load_i32(0) | 0;
                              HEAP8[$0_1 + 610 | 0] = $4_1;
                              if (!HEAP32[$0_1 + 12 >> 2] & HEAP32[$0_1 + 8 >> 2] == 1 & $8_1 - HEAPF64[$0_1 + 16 >> 3] >= 18e4) {
                                wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $62(HEAPF64[$0_1 + 24 >> 3] * 0.93, 1), HEAPF64[wasm2js_i32$0 + 24 >> 3] = wasm2js_f64$0;
                              }
                              $18_1 = $34($17_1);
                              HEAPF64[$0_1 + 584 >> 3] = $18_1;
                              if (($4_1 & 255) != 6) {
                                break block37;
                              }
                              $22_1 = $63(HEAPF64[$0_1 + 528 >> 3], 8589934592e3);
                              wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $62($18_1, $8_1 - (HEAP32[$0_1 + 32 >> 2] ? $8_1 - HEAPF64[$0_1 + 40 >> 3] : Infinity) + $22_1 * ($16_1 * 0.2 + 0.8)), HEAPF64[wasm2js_i32$0 + 584 >> 3] = wasm2js_f64$0;
                              break block37;
                            case 3:
                              if (($4_1 & 255) >>> 0 >= 2) {
                                break block38;
                              }
                              $3($17_1, 1, $0_1, 0, $8_1);
                              $2_1 = 0;
                              break block37;
                            case 2:
                              if (!$32($17_1)) {
                                break block31;
                              }
                              HEAP16[$0_1 + 600 >> 1] = 3;
                              break block31;
                            case 0:
                              $2_1 = 0;
                              HEAP8[$0_1 + 608 | 0] = 0;
                              if (($4_1 & 255) >>> 0 >= 2) {
                                break block38;
                              }
                              HEAP8[$0_1 + 609 | 0] = 3;
                              wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $34($17_1), HEAPF64[wasm2js_i32$0 + 584 >> 3] = wasm2js_f64$0;
                              break block37;
                            case 1:
                              break block31;
                            case 5:
                              break block35;
                            default:
                              break block36;
                          }
                          ;
                        }
                        $2_1 = 1;
                        HEAP8[$0_1 + 608 | 0] = 1;
                        $6($17_1);
                        break block37;
                      }
                      $6($17_1);
                    }
                    $2_1 = 1;
                    break block37;
                  }
                }
                $2_1 = 1;
                if (($4_1 & 255) >>> 0 >= 2) {
                  break block37;
                }
                $3($17_1, $14_1, $11_1, $9_1, $18_1);
              }
              $21($5_1 + 248 | 0, $17_1);
              block39: {
                if (!(HEAP32[$5_1 + 248 >> 2] | HEAP32[$5_1 + 252 >> 2]) & HEAPF64[$5_1 + 256 >> 3] < 1e-3) {
                  $2_1 = 0;
                  HEAP8[$0_1 + 609 | 0] = 0;
                  $8_1 = HEAPF64[$0_1 + 576 >> 3];
                  $9_1 = 1;
                  $3_1 = 0;
                  while (1) {
                    if (($2_1 | 0) != 480) {
                      $4_1 = $0_1 + $2_1 | 0;
                      $6_1 = $4_1 + 40 | 0;
                      $16_1 = HEAPF64[$6_1 >> 3];
                      HEAPF64[$6_1 >> 3] = $8_1;
                      $11_1 = $4_1 + 32 | 0;
                      $4_1 = HEAP32[$11_1 >> 2];
                      $6_1 = HEAP32[$11_1 + 4 >> 2];
                      HEAP32[$11_1 >> 2] = $9_1;
                      HEAP32[$11_1 + 4 >> 2] = $3_1;
                      $2_1 = $2_1 + 16 | 0;
                      $8_1 = $16_1;
                      $9_1 = $4_1;
                      $3_1 = $6_1;
                      continue;
                    }
                    break;
                  }
                  ;
                  $3_1 = $0_1 + 656 | 0;
                  $68($3_1);
                  $4_1 = 2;
                  HEAP32[$0_1 + 656 >> 2] = 2;
                  $9_1 = HEAP32[$0_1 + 740 >> 2] + 1 | 0;
                  HEAP32[$0_1 + 740 >> 2] = $9_1;
                  $2_1 = fimport$27() | 0;
                  $57($5_1 + 24 | 0);
                  if (HEAP32[$5_1 + 24 >> 2] == 1) {
                    $70(HEAP32[$5_1 + 28 >> 2]);
                  } else {
                    $61($1_1, $9_1, fimport$29($1_1 | 0, fimport$28($2_1 | 0) | 0) | 0);
                    $8_1 = +fimport$20();
                    $4_1 = 1;
                  }
                  $68($3_1);
                  HEAP16[$0_1 + 692 >> 1] = 0;
                  HEAP32[$0_1 + 688 >> 2] = 0;
                  HEAP32[$0_1 + 680 >> 2] = 0;
                  HEAP32[$0_1 + 684 >> 2] = 1;
                  HEAPF64[$0_1 + 672 >> 3] = $8_1;
                  HEAP32[$0_1 + 664 >> 2] = 0;
                  HEAP32[$0_1 + 660 >> 2] = $2_1;
                  HEAP32[$0_1 + 656 >> 2] = $4_1;
                  break block39;
                }
                if ($2_1) {
                  break block39;
                }
                $68($0_1 + 656 | 0);
                HEAP32[$0_1 + 656 >> 2] = 2;
              }
              $21($5_1 + 248 | 0, $17_1);
              if (!HEAP32[$5_1 + 252 >> 2] & HEAP32[$5_1 + 248 >> 2] == 2) {
                $2_1 = 0;
              } else {
                $8_1 = HEAPF64[$5_1 + 256 >> 3];
                $2_1 = $45($1_1, 4, 0);
                $4_1 = fimport$30($2_1 | 0, +$8_1) | 0;
                $70($2_1);
                $2_1 = 1;
              }
              $3_1 = $0_1 + 644 | 0;
              $66(HEAP32[$0_1 + 640 >> 2], HEAP32[$3_1 >> 2]);
              HEAP32[$3_1 >> 2] = $4_1;
              HEAP32[$0_1 + 640 >> 2] = $2_1;
              $3_1 = $36($17_1);
              $2_1 = HEAP32[$0_1 + 648 >> 2];
              if (($3_1 | 0) != ($2_1 | 0)) {
                if ($3_1) {
                  $2_1 = 0;
                  $14_1 = $45($1_1, 3, 0);
                  wasm2js_memory_copy($5_1 + 256 | 0, 4288, 64);
                  while (1) {
                    block40: {
                      if (($2_1 | 0) == 64) {
                        break block40;
                      }
                      $3_1 = ($5_1 + 248 | 0) + $2_1 | 0;
                      $4_1 = HEAP32[$3_1 + 8 >> 2];
                      if (!$4_1) {
                        break block40;
                      }
                      $9_1 = HEAP32[$3_1 + 16 >> 2];
                      $6_1 = HEAP32[$3_1 + 20 >> 2];
                      $3_1 = $38($4_1, HEAP32[$3_1 + 12 >> 2]);
                      fimport$31($3_1 | 0, $9_1 | 0, $6_1 | 0, $14_1 | 0);
                      $57($5_1 + 16 | 0);
                      $73(HEAP32[$5_1 + 16 >> 2], HEAP32[$5_1 + 20 >> 2]);
                      $70($3_1);
                      $2_1 = $2_1 + 16 | 0;
                      continue;
                    }
                    break;
                  }
                  ;
                  $2_1 = HEAP32[$0_1 + 648 >> 2];
                  $3_1 = 1;
                } else {
                  $3_1 = 0;
                }
                $4_1 = $2_1;
                $2_1 = $0_1 + 652 | 0;
                $11($4_1, HEAP32[$2_1 >> 2]);
                HEAP32[$2_1 >> 2] = $14_1;
                HEAP32[$0_1 + 648 >> 2] = $3_1;
              }
              $16($5_1 + 248 | 0, $17_1);
              $3_1 = HEAP32[$0_1 + 616 >> 2];
              $11_1 = HEAP32[$0_1 + 620 >> 2];
              $4_1 = HEAP32[$5_1 + 252 >> 2];
              $7_1 = $4_1;
              $2_1 = HEAP32[$5_1 + 248 >> 2];
              HEAP32[$0_1 + 616 >> 2] = $2_1;
              HEAP32[$0_1 + 620 >> 2] = $4_1;
              $8_1 = HEAPF64[$0_1 + 624 >> 3];
              $4_1 = HEAP32[$5_1 + 260 >> 2];
              HEAP32[$0_1 + 624 >> 2] = HEAP32[$5_1 + 256 >> 2];
              HEAP32[$0_1 + 628 >> 2] = $4_1;
              $12_1 = HEAPU8[$0_1 + 636 | 0];
              $13_1 = HEAPU16[$0_1 + 634 >> 1];
              $6_1 = HEAPU16[$0_1 + 632 >> 1];
              $4_1 = HEAP32[$5_1 + 268 >> 2];
              HEAP32[$0_1 + 632 >> 2] = HEAP32[$5_1 + 264 >> 2];
              HEAP32[$0_1 + 636 >> 2] = $4_1;
              $10_1 = HEAPU8[$5_1 + 268 | 0];
              $9_1 = HEAPU16[$5_1 + 266 >> 1];
              $4_1 = HEAPU16[$5_1 + 264 >> 1];
              $16_1 = HEAPF64[$5_1 + 256 >> 3];
              block41: {
                block42: {
                  if (!$11_1 & ($3_1 | 0) == 2 | !$7_1 & ($2_1 | 0) == 2) {
                    if (!(($3_1 | 0) != 2 | ($11_1 | 0) != 0 | (($2_1 | 0) != 2 | ($7_1 | 0) != 0))) {
                      break block7;
                    }
                  } else {
                    if (!(($10_1 | 0) != ($12_1 | 0) | (($6_1 | 0) == 3 | ($4_1 | 0) == 3 ? ($6_1 | 0) != 3 | ($4_1 | 0) != 3 : !(($9_1 | 0) == ($13_1 | 0) | ($6_1 | 0) != 2) | ($4_1 | 0) != ($6_1 | 0)))) {
                      if (($3_1 | 0) != 1 | $11_1) {
                        if (!($2_1 & 1)) {
                          break block7;
                        }
                      } else {
                        if ($2_1 & 1) {
                          if ($8_1 == $16_1) {
                            break block7;
                          }
                        } else {
                          $12_1 = ($4_1 | 0) == 2 ? $9_1 : 0;
                          $8_1 = NaN;
                          break block41;
                        }
                      }
                      $12_1 = ($4_1 | 0) == 2 ? $9_1 : 0;
                      break block42;
                    }
                  }
                  $12_1 = ($4_1 | 0) == 2 ? $9_1 : 0;
                  $8_1 = NaN;
                  if (($2_1 | 0) != 1 | $7_1) {
                    break block41;
                  }
                }
                $8_1 = $16_1 + +fimport$19() - HEAPF64[$0_1 + 576 >> 3];
              }
              $2_1 = 4428;
              $3_1 = 7;
              block46: {
                block43: {
                  switch ($4_1 - 1 | 0) {
                    case 2:
                      $2_1 = 0;
                      break block46;
                    case 1:
                      if (($10_1 | 0) == 5) {
                        $2_1 = 4477;
                        $3_1 = 9;
                        break block46;
                      }
                      if (($9_1 | 0) == 429) {
                        $2_1 = 4442;
                        $3_1 = 12;
                      } else {
                        $3_1 = $9_1 >>> 0 > 499;
                        $2_1 = $3_1 ? 4466 : 4454;
                        $3_1 = $3_1 ? 11 : 12;
                      }
                      break block46;
                    case 0:
                      break block43;
                    default:
                      break block46;
                  }
                  ;
                }
                $2_1 = 4435;
              }
              fimport$32($1_1 | 0, $10_1 | 0, ($2_1 ? $2_1 : 1) | 0, ($2_1 ? $3_1 : 0) | 0, $12_1 & 65535, +$8_1);
            }
          } else {
            $70($4_1);
          }
          $67($0_1, $25_1);
          global$0 = $5_1 + 320 | 0;
          return;
        } else {
          $2_1 = 5208;
        }
        $0_1 = 27;
      }
      HEAP32[$5_1 + 148 >> 2] = $0_1;
      HEAP32[$5_1 + 144 >> 2] = $2_1;
      HEAP32[$5_1 + 140 >> 2] = 0;
      $70($4_1);
      $0_1 = $5_1 + 140 | 0;
      $1_1 = HEAP32[$0_1 + 8 >> 2];
      $3_1 = HEAP32[$0_1 + 4 >> 2];
      if (HEAP32[$0_1 >> 2]) {
        $67($3_1, $1_1);
        $3_1 = 0;
      }
      $0_1 = $5_1 + 8 | 0;
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $3_1;
      $0_1 = HEAP32[$5_1 + 8 >> 2];
      $76($0_1 ? $0_1 : 1, $0_1 ? HEAP32[$5_1 + 12 >> 2] : 0);
      wasm2js_trap();
    }
    function $1($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, $13_1 = 0, $14_1 = 0, $15_1 = 0, $16_1 = 0, $17_1 = 0, $18_1 = 0, $19_1 = 0;
      $5_1 = global$0 + -64 | 0;
      global$0 = $5_1;
      $12($5_1 + 32 | 0, $1_1, $2_1);
      $17_1 = $3_1 + $4_1 | 0;
      $9_1 = HEAP32[$5_1 + 36 >> 2];
      $8_1 = HEAP32[$5_1 + 32 >> 2];
      $2_1 = $3_1;
      $1_1 = 0;
      block1: {
        block4: {
          while (1) {
            block: {
              if (($2_1 | 0) != ($17_1 | 0) ? $2_1 : 0) {
                $1_1 = $1_1 + 1 | 0;
                $11_1 = HEAPU8[$2_1 | 0];
                $12_1 = $2_1 + 1 | 0;
                $2_1 = $12_1;
                if (($11_1 | 0) != 46) {
                  continue;
                }
                $7_1 = $1_1 - 1 | 0;
              } else {
                if ($18_1) {
                  break block;
                }
                $18_1 = 1;
                $12_1 = 0;
                $7_1 = $1_1;
                $1_1 = $1_1 + 1 | 0;
              }
              $2_1 = 0;
              if ($6_1 >>> 0 > $7_1 >>> 0 | (($4_1 >>> 0 <= $6_1 >>> 0 ? ($4_1 | 0) != ($6_1 | 0) : HEAP8[$3_1 + $6_1 | 0] <= -65) ? $6_1 : 0)) {
                break block1;
              }
              if (($4_1 >>> 0 <= $7_1 >>> 0 ? ($4_1 | 0) != ($7_1 | 0) : HEAP8[$3_1 + $7_1 | 0] < -64) ? $7_1 : 0) {
                break block1;
              }
              $11_1 = $1_1;
              HEAP32[$5_1 + 48 >> 2] = 91;
              $14_1 = $3_1 + $6_1 | 0;
              $6_1 = $7_1 - $6_1 | 0;
              if ($9_1) {
                $15_1 = $75($5_1 + 48 | 0, $8_1, 1);
                $15($5_1 + 24 | 0, $8_1, $9_1);
                $2_1 = HEAP32[$5_1 + 28 >> 2];
                $1_1 = HEAP32[$5_1 + 24 >> 2];
              } else {
                $15_1 = 0;
                $1_1 = 1;
              }
              HEAP32[$5_1 + 40 >> 2] = $1_1;
              HEAP32[$5_1 + 44 >> 2] = $2_1;
              $2_1 = 0;
              $13_1 = 0;
              while (1) {
                block2: {
                  $8_1 = $2_1;
                  $9_1 = $1_1;
                  $10_1 = $5_1 + 40 | 0;
                  $2($5_1 + 16 | 0, $10_1);
                  $2_1 = HEAP32[$5_1 + 16 >> 2];
                  if (!$2_1) {
                    break block2;
                  }
                  $1_1 = HEAP32[$5_1 + 20 >> 2];
                  block3: {
                    if ($15_1) {
                      $8($5_1 + 48 | 0, $14_1, $6_1);
                      if (HEAPF64[$5_1 + 56 >> 3] == $13_1 ? HEAP32[$5_1 + 48 >> 2] : 0) {
                        break block3;
                      }
                      $2_1 = $8_1;
                      $1_1 = $9_1;
                    } else {
                      $2($5_1 + 8 | 0, $10_1);
                      $10_1 = HEAP32[$5_1 + 8 >> 2];
                      if (!$10_1) {
                        break block4;
                      }
                      $19_1 = HEAP32[$5_1 + 12 >> 2];
                      $33($5_1 + 48 | 0, $2_1, $1_1);
                      $2_1 = HEAP32[$5_1 + 52 >> 2];
                      $16_1 = HEAP32[$5_1 + 48 >> 2];
                      $1_1 = $43(($16_1 | 0) != -2147483648 ? $2_1 : 0, HEAP32[$5_1 + 56 >> 2], $14_1, $6_1);
                      $65($16_1, $2_1);
                      $2_1 = $1_1 ? $10_1 : $8_1;
                      $1_1 = $1_1 ? $19_1 : $9_1;
                    }
                  }
                  $13_1 = $13_1 + 1;
                  continue;
                }
                break;
              }
              ;
              if (!$8_1) {
                break block4;
              }
              $6_1 = $7_1 + 1 | 0;
              $2_1 = $12_1;
              $1_1 = $11_1;
              continue;
            }
            break;
          }
          ;
          $2_1 = $8_1;
          break block1;
        }
        $2_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $9_1;
      HEAP32[$0_1 >> 2] = $2_1;
      global$0 = $5_1 - -64 | 0;
    }
    function $2($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0;
      $4_1 = global$0 - 16 | 0;
      global$0 = $4_1;
      $8_1 = HEAP32[$1_1 + 4 >> 2];
      $9_1 = HEAP32[$1_1 >> 2];
      block: {
        while (1) {
          block5: {
            $10_1 = ($2_1 | 0) == ($8_1 | 0);
            if ($10_1) {
              break block;
            }
            $3_1 = $6_1;
            $6_1 = 0;
            if (!$3_1) {
              block1: {
                $11_1 = $2_1 + $9_1 | 0;
                $3_1 = HEAPU8[$11_1 | 0];
                if (($3_1 | 0) == 34) {
                  $7_1 = $7_1 ^ 1;
                  break block1;
                }
                if (($3_1 | 0) == 92) {
                  $6_1 = 1;
                  break block1;
                }
                if ($7_1 & 1) {
                  $7_1 = 1;
                  break block1;
                }
                $7_1 = 0;
                block2: {
                  block6: {
                    block4: {
                      switch ($3_1 - 91 | 0) {
                        case 2:
                          if (!$5_1) {
                            break block5;
                          }
                          break block6;
                        case 1:
                          break block1;
                        case 0:
                          break block2;
                        default:
                          break block4;
                      }
                      ;
                    }
                    block8: {
                      switch ($3_1 - 123 | 0) {
                        case 2:
                          if ($5_1) {
                            break block6;
                          }
                          break block5;
                        case 1:
                          break block1;
                        case 0:
                          break block2;
                        default:
                          break block8;
                      }
                      ;
                    }
                    if (!(($3_1 | 0) == 44 | ($3_1 | 0) == 58) | $5_1) {
                      break block1;
                    }
                    break block5;
                  }
                  $5_1 = $5_1 - 1 | 0;
                  break block1;
                }
                $5_1 = $5_1 + 1 | 0;
              }
            }
            $2_1 = $2_1 + 1 | 0;
            continue;
          }
          break;
        }
        ;
        if (($2_1 >>> 0 >= $8_1 >>> 0 ? !$10_1 : HEAP8[$11_1 | 0] <= -65) ? $2_1 : 0) {
          break block;
        }
        $6_1 = $2_1 + 1 | 0;
        $12($4_1 + 8 | 0, $9_1, $2_1);
        $2_1 = HEAP32[$4_1 + 12 >> 2];
        $3_1 = HEAP32[$4_1 + 8 >> 2];
        $29($4_1, $9_1, $8_1, $6_1);
        $6_1 = HEAP32[$4_1 >> 2];
        if (!$6_1) {
          break block;
        }
        $5_1 = HEAP32[$4_1 + 4 >> 2];
        HEAP32[$1_1 >> 2] = $6_1;
        HEAP32[$1_1 + 4 >> 2] = $5_1;
        $12_1 = $2_1 ? $3_1 : 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = $12_1;
      global$0 = $4_1 + 16 | 0;
    }
    function $3($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0, $12_1 = 0, wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      HEAP16[$0_1 + 594 >> 1] = $2_1;
      HEAP16[$0_1 + 592 >> 1] = $1_1;
      $11_1 = HEAPU8[$0_1 + 601 | 0];
      HEAP8[$0_1 + 601 | 0] = 3;
      $7_1 = HEAP32[$0_1 + 596 >> 2] + 1 | 0;
      $7_1 = $7_1 ? $7_1 : -1;
      HEAP32[$0_1 + 596 >> 2] = $7_1;
      $12_1 = HEAPU8[$0_1 + 560 | 0];
      $6_1 = HEAPF64[$0_1 + 552 >> 3];
      $8_1 = $63(+(1 << ($7_1 >>> 0 >= 31 ? 31 : $7_1) >>> 0) * 4e3, HEAPF64[$0_1 + 520 >> 3]);
      $9_1 = HEAPF64[$0_1 + 568 >> 3];
      $5_1 = $8_1;
      $8_1 = ($12_1 | 0) == 2 ? 0 : $6_1;
      $6_1 = $9_1 + $5_1 * ($8_1 * 0.2 + 0.8);
      HEAPF64[$0_1 + 576 >> 3] = $6_1;
      $1_1 = $1_1 & 65535;
      $2_1 = $2_1 & 65535;
      block: {
        block1: {
          if (($1_1 | 0) != 2 | ($2_1 | 0) != 429) {
            if (($3_1 | 0) != 1 | ($1_1 | 0) != 2 | ($2_1 | 0) != 503) {
              break block;
            }
          } else {
            $5_1 = HEAPF64[$0_1 + 8 >> 3];
            HEAPF64[$0_1 + 8 >> 3] = $9_1;
            $1_1 = HEAP32[$0_1 >> 2];
            HEAP32[$0_1 >> 2] = 1;
            HEAP32[$0_1 + 4 >> 2] = 0;
            if (HEAPU8[$0_1 + 536 | 0] == 1) {
              $1_1 = $9_1 - $5_1 <= 3e5 & $1_1;
              $5_1 = HEAPF64[$0_1 + 16 >> 3];
              if ($1_1 | $5_1 > 1) {
                $10_1 = $5_1;
                $5_1 = HEAPF64[$0_1 + 512 >> 3];
                $10_1 = $10_1 * $5_1;
                wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $62($63($62($10_1 + $10_1, $3_1 & 1 ? $4_1 * 0.6 : 0), 3e4) / $5_1, 1), HEAPF64[wasm2js_i32$0 + 16 >> 3] = wasm2js_f64$0;
              }
            }
            if (!($3_1 & 1)) {
              break block1;
            }
          }
          $6_1 = $63($4_1, 36e5) + $9_1 + $8_1 * (HEAPF64[$0_1 + 16 >> 3] * 1e3);
          HEAPF64[$0_1 + 576 >> 3] = $6_1;
        }
        HEAPF64[$0_1 + 584 >> 3] = $6_1;
        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $62($6_1, $34($0_1)), HEAPF64[wasm2js_i32$0 + 576 >> 3] = wasm2js_f64$0;
      }
      if (($11_1 | 0) == 1) {
        $6($0_1);
      }
    }
    function $4($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = +$2_1;
      $3_1 = +$3_1;
      $4_1 = +$4_1;
      $5_1 = +$5_1;
      $6_1 = $6_1 | 0;
      var $7_1 = 0;
      $7_1 = global$0 - 528 | 0;
      global$0 = $7_1;
      $74($7_1 + 8 | 0, $0_1, $1_1);
      $0_1 = HEAP32[$7_1 + 12 >> 2];
      HEAP32[$7_1 + 28 >> 2] = $0_1;
      HEAP32[$7_1 + 24 >> 2] = HEAP32[$7_1 + 8 >> 2];
      HEAP32[$7_1 + 20 >> 2] = $0_1;
      if (($0_1 | 0) == -2147483648) {
        $0_1 = $7_1 + 20 | 0;
        $1_1 = HEAP32[$0_1 + 4 >> 2];
        $6_1 = HEAP32[$0_1 >> 2];
        if (($6_1 | 0) == -2147483648) {
          $0_1 = HEAP32[$0_1 + 8 >> 2];
        } else {
          $27($6_1, $1_1);
          $1_1 = 0;
        }
        HEAP32[$7_1 + 4 >> 2] = $0_1;
        HEAP32[$7_1 >> 2] = $1_1;
        $0_1 = HEAP32[$7_1 >> 2];
        $76($0_1 ? $0_1 : 1, $0_1 ? HEAP32[$7_1 + 4 >> 2] : 0);
        wasm2js_trap();
      }
      $1_1 = 0;
      while (1) {
        if (($1_1 | 0) != 480) {
          $0_1 = ($7_1 + 32 | 0) + $1_1 | 0;
          HEAP32[$0_1 >> 2] = 0;
          HEAP32[$0_1 + 4 >> 2] = 0;
          $1_1 = $1_1 + 16 | 0;
          continue;
        }
        break;
      }
      ;
      HEAP32[$7_1 + 520 >> 2] = HEAP32[$7_1 + 28 >> 2];
      $0_1 = HEAP32[$7_1 + 24 >> 2];
      HEAP32[$7_1 + 512 >> 2] = HEAP32[$7_1 + 20 >> 2];
      HEAP32[$7_1 + 516 >> 2] = $0_1;
      $0_1 = $7(8, 752);
      if ($0_1) {
        HEAP32[$0_1 + 32 >> 2] = 0;
        HEAP32[$0_1 + 36 >> 2] = 1072693248;
        HEAP32[$0_1 + 16 >> 2] = 0;
        HEAP32[$0_1 + 20 >> 2] = 0;
        HEAP32[$0_1 + 8 >> 2] = 0;
        HEAP32[$0_1 >> 2] = 1;
        HEAP32[$0_1 + 4 >> 2] = 1;
        wasm2js_memory_copy($0_1 + 40 | 0, $7_1 + 32 | 0, 480);
        HEAP32[$0_1 + 584 >> 2] = 0;
        HEAP32[$0_1 + 588 >> 2] = 0;
        HEAP8[$0_1 + 576 | 0] = 2;
        HEAP8[$0_1 + 552 | 0] = ($6_1 | 0) != 0;
        HEAPF64[$0_1 + 544 >> 3] = $5_1;
        HEAPF64[$0_1 + 536 >> 3] = $4_1;
        HEAPF64[$0_1 + 528 >> 3] = $3_1;
        HEAPF64[$0_1 + 520 >> 3] = $2_1;
        HEAP32[$0_1 + 592 >> 2] = 0;
        HEAP32[$0_1 + 596 >> 2] = 0;
        HEAP32[$0_1 + 600 >> 2] = 0;
        HEAP32[$0_1 + 604 >> 2] = 0;
        HEAP32[$0_1 + 712 >> 2] = 0;
        HEAP32[$0_1 + 704 >> 2] = 0;
        HEAP32[$0_1 + 708 >> 2] = 1;
        HEAP32[$0_1 + 664 >> 2] = 2;
        HEAP32[$0_1 + 656 >> 2] = 0;
        HEAP32[$0_1 + 648 >> 2] = 0;
        HEAP32[$0_1 + 624 >> 2] = 2;
        HEAP32[$0_1 + 628 >> 2] = 0;
        HEAP8[$0_1 + 618 | 0] = 7;
        HEAP16[$0_1 + 616 >> 1] = 768;
        HEAP32[$0_1 + 612 >> 2] = 0;
        HEAP16[$0_1 + 608 >> 1] = 3;
        HEAP32[$0_1 + 728 >> 2] = 0;
        HEAP32[$0_1 + 732 >> 2] = 0;
        HEAP32[$0_1 + 720 >> 2] = 0;
        HEAP32[$0_1 + 724 >> 2] = 0;
        HEAP32[$0_1 + 748 >> 2] = 0;
        $1_1 = HEAP32[$7_1 + 516 >> 2];
        HEAP32[$0_1 + 736 >> 2] = HEAP32[$7_1 + 512 >> 2];
        HEAP32[$0_1 + 740 >> 2] = $1_1;
        HEAP32[$0_1 + 744 >> 2] = HEAP32[$7_1 + 520 >> 2];
        global$0 = $7_1 + 528 | 0;
        $0_1 = $0_1 + 8 | 0;
      } else {
        wasm2js_trap();
      }
      return $0_1 | 0;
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
                    $3_1 = $41($8_1, $3_1, 1, $5_1);
                  } else {
                    $64($4_1 + 8 | 0, $5_1);
                    $3_1 = HEAP32[$4_1 + 8 >> 2];
                  }
                } else {
                  $64($4_1, $5_1);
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
      if ($36($0_1)) {
        block: {
          if (HEAP8[$0_1 + 560 | 0] & 1) {
            break block;
          }
          $3_1 = HEAPF64[$0_1 + 568 >> 3];
          if ($3_1 < HEAPF64[$0_1 + 584 >> 3]) {
            break block;
          }
          $1_1 = HEAPU8[$0_1 + 601 | 0];
          $8_1 = HEAP32[$0_1 + 24 >> 2];
          $2_1 = (wasm2js_f64$0 = $62(HEAPF64[$0_1 + 32 >> 3] - $3_1 + 1e3, 0), wasm2js_f64$1 = 0, wasm2js_i32$0 = $8_1, wasm2js_i32$0 ? wasm2js_f64$0 : wasm2js_f64$1);
          block2: {
            block3: {
              switch (($1_1 >>> 0 > 1 ? $1_1 - 1 | 0 : 0) - 1 | 0) {
                case 0:
                  if ($2_1 > 0) {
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
            if (!($2_1 > 0)) {
              break block2;
            }
            HEAP8[$0_1 + 601 | 0] = 1;
            break block;
          }
          HEAP32[$0_1 + 596 >> 2] = 0;
          $2_1 = $3_1 + $2_1;
          $4_1 = $63(HEAPF64[$0_1 + 520 >> 3], 8e3);
          $4_1 = $63(HEAPF64[$0_1 + 504 >> 3], $4_1 * 0.8);
          $6_1 = 1;
          block4: {
            while (1) {
              if (($5_1 | 0) != 480) {
                $1_1 = $0_1 + $5_1 | 0;
                $5_1 = $5_1 + 16 | 0;
                $1_1 = $1_1 + 24 | 0;
                if (HEAP32[$1_1 >> 2] != 1 | HEAP32[$1_1 + 4 >> 2]) {
                  continue;
                }
                $7_1 = HEAPF64[($0_1 + $5_1 | 0) + 16 >> 3] + 6e4 - $2_1;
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
            wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $63($2_1, $62(HEAPF64[$0_1 + 576 >> 3], $3_1)), HEAPF64[wasm2js_i32$0 + 576 >> 3] = wasm2js_f64$0;
            break block;
          }
          wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $63(HEAPF64[$0_1 + 576 >> 3], $34($0_1)), HEAPF64[wasm2js_i32$0 + 576 >> 3] = wasm2js_f64$0;
        }
      }
    }
    function $7($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5296];
        HEAP8[5296] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5296]) {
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
      $1_1 = 5300;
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
              $1_1 = 5300;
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
      HEAP8[5296] = 0;
      return $3_1;
    }
    function $8($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0, $7_1 = 0, $8_1 = 0, $9_1 = 0, $10_1 = 0, $11_1 = 0;
      $10_1 = $1_1 + $2_1 | 0;
      $2_1 = 1;
      block2: {
        while (1) {
          block: {
            $6_1 = $4_1;
            while (1) {
              $7_1 = $5_1;
              while (1) {
                block1: {
                  if (($1_1 | 0) == ($10_1 | 0)) {
                    break block;
                  }
                  $8_1 = HEAPU8[$1_1 | 0];
                  $3_1 = $8_1 - 48 & 255;
                  if ($3_1 >>> 0 < 10) {
                    break block1;
                  }
                  $1_1 = $1_1 + 1 | 0;
                  $3_1 = ($8_1 | 0) == 46 & $2_1;
                  $7_1 = 1;
                  $4_1 = 1;
                  $2_1 = 0;
                  if ($3_1) {
                    continue;
                  }
                  break block2;
                }
                break;
              }
              ;
              $2_1 = 1;
              $9_1 = ($6_1 & 1 ? $9_1 * 10 : 0) + +($3_1 >>> 0);
              $1_1 = $1_1 + 1 | 0;
              $3_1 = $4_1;
              $4_1 = 0;
              $6_1 = 1;
              if (!$3_1) {
                continue;
              }
              break;
            }
            ;
            $5_1 = $7_1 * 10;
            $4_1 = 1;
            $2_1 = 0;
            continue;
          }
          break;
        }
        ;
        if (!($6_1 & 1)) {
          break block2;
        }
        $5_1 = $9_1 / ($4_1 ? $7_1 : 1);
        if ($5_1 != $5_1) {
          break block2;
        }
        HEAPF64[$0_1 + 8 >> 3] = $5_1;
        $11_1 = 1;
      }
      HEAP32[$0_1 >> 2] = $11_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
    }
    function $9($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = ($1_1 >>> 0 <= 8 ? 8 : $1_1) + 7 & -8;
      $3_1 = $2_1 + $0_1 | 0;
      $1_1 = 5300;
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
    function $10($0_1, $1_1, $2_1, $3_1, $4_1) {
      var $5_1 = 0;
      $5_1 = global$0 - 32 | 0;
      global$0 = $5_1;
      $1($5_1 + 8 | 0, $1_1, $2_1, $3_1, $4_1);
      $2_1 = HEAP32[$5_1 + 8 >> 2];
      block1: {
        if ($2_1) {
          block: {
            $1_1 = HEAP32[$5_1 + 12 >> 2];
            if (!$1_1) {
              break block;
            }
            $3_1 = HEAPU8[$2_1 | 0];
            if (($3_1 | 0) != 45 & ($3_1 - 48 & 255) >>> 0 > 9) {
              if (($3_1 | 0) != 34 | $1_1 >>> 0 < 3) {
                break block;
              }
              $33($0_1, $2_1, $1_1);
              break block1;
            }
            $17($5_1 + 20 | 0, $1_1);
            $4_1 = HEAP32[$5_1 + 24 >> 2];
            if (HEAP32[$5_1 + 20 >> 2] == 1) {
              wasm2js_trap();
            }
            $3_1 = HEAP32[$5_1 + 28 >> 2];
            if ($1_1) {
              wasm2js_memory_copy($3_1, $2_1, $1_1);
            }
            HEAP32[$0_1 + 8 >> 2] = $1_1;
            HEAP32[$0_1 + 4 >> 2] = $3_1;
            HEAP32[$0_1 >> 2] = $4_1;
            break block1;
          }
        }
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      global$0 = $5_1 + 32 | 0;
    }
    function $11($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0, $5_1 = 0, $6_1 = 0;
      $2_1 = global$0 - 80 | 0;
      global$0 = $2_1;
      if ($0_1) {
        wasm2js_memory_copy($2_1 + 16 | 0, 4288, 64);
        $0_1 = 0;
        while (1) {
          block: {
            if (($0_1 | 0) == 64) {
              break block;
            }
            $3_1 = ($2_1 + 8 | 0) + $0_1 | 0;
            $4_1 = HEAP32[$3_1 + 8 >> 2];
            if (!$4_1) {
              break block;
            }
            $5_1 = HEAP32[$3_1 + 16 >> 2];
            $6_1 = HEAP32[$3_1 + 20 >> 2];
            $3_1 = $38($4_1, HEAP32[$3_1 + 12 >> 2]);
            fimport$3($3_1 | 0, $5_1 | 0, $6_1 | 0, $1_1 | 0);
            $57($2_1);
            $73(HEAP32[$2_1 >> 2], HEAP32[$2_1 + 4 >> 2]);
            $70($3_1);
            $0_1 = $0_1 + 16 | 0;
            continue;
          }
          break;
        }
        ;
        $70($1_1);
      }
      global$0 = $2_1 + 80 | 0;
    }
    function $12($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0;
      $3_1 = $1_1 + $2_1 | 0;
      block: {
        while (1) {
          if ($2_1) {
            $4_1 = HEAPU8[$1_1 | 0] - 9 | 0;
            if ($4_1 >>> 0 > 23 | !(1 << $4_1 & 8388635)) {
              break block;
            }
            $1_1 = $1_1 + 1 | 0;
            $2_1 = $2_1 - 1 | 0;
            continue;
          }
          break;
        }
        ;
        $2_1 = 0;
        $1_1 = $3_1;
      }
      block1: {
        while (1) {
          if ($2_1) {
            $3_1 = HEAPU8[($1_1 + $2_1 | 0) - 1 | 0] - 9 | 0;
            if ($3_1 >>> 0 > 23 | !(1 << $3_1 & 8388635)) {
              break block1;
            }
            $2_1 = $2_1 - 1 | 0;
            continue;
          }
          break;
        }
        ;
        $2_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = $1_1;
    }
    function $13($0_1, $1_1, $2_1, $3_1) {
      var $4_1 = 0;
      $4_1 = global$0 - 32 | 0;
      global$0 = $4_1;
      fimport$11($4_1 + 24 | 0, $1_1 | 0, $2_1 | 0, $3_1 | 0);
      $2_1 = HEAP32[$4_1 + 28 >> 2];
      $1_1 = HEAP32[$4_1 + 24 >> 2];
      $57($4_1 + 16 | 0);
      block1: {
        block: {
          if (HEAP32[$4_1 + 16 >> 2] == 1) {
            $2_1 = HEAP32[$4_1 + 20 >> 2];
          } else {
            if ($1_1) {
              $74($4_1 + 8 | 0, $1_1, $2_1);
              $2_1 = HEAP32[$4_1 + 8 >> 2];
              $3_1 = HEAP32[$4_1 + 12 >> 2];
              if (($3_1 | 0) == -2147483647) {
                break block;
              }
            } else {
              $3_1 = -2147483648;
            }
            HEAP32[$0_1 + 8 >> 2] = $3_1;
            HEAP32[$0_1 + 4 >> 2] = $2_1;
            break block1;
          }
        }
        $70($2_1);
        $3_1 = -2147483648;
      }
      HEAP32[$0_1 >> 2] = $3_1;
      global$0 = $4_1 + 32 | 0;
    }
    function $14($0_1, $1_1, $2_1, $3_1) {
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
    function $15($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      block: {
        if ($2_1) {
          $29($3_1 + 8 | 0, $1_1, $2_1, 1);
          $5_1 = HEAP32[$3_1 + 8 >> 2];
          if (HEAPU8[$1_1 | 0] - 91 & 223) {
            $2_1 = 0;
          } else {
            $1_1 = HEAP32[$3_1 + 12 >> 2];
            $2_1 = $5_1;
          }
          $4_1 = 0;
          if (!$5_1) {
            break block;
          }
        } else {
          $2_1 = 0;
        }
        $4_1 = $2_1;
      }
      $2_1 = $4_1;
      HEAP32[$0_1 + 4 >> 2] = $2_1 ? $1_1 : 0;
      HEAP32[$0_1 >> 2] = $2_1 ? $2_1 : 1;
      global$0 = $3_1 + 16 | 0;
    }
    function $16($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $2_1 = 4;
      $3_1 = HEAPU8[$1_1 + 602 | 0];
      if (($3_1 - 2 & 255) >>> 0 >= 4) {
        if ($32($1_1)) {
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
    function $17($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0, $4_1 = 0;
      $4_1 = $0_1;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      block: {
        if (($1_1 | 0) >= 0) {
          if (!$1_1) {
            HEAP32[$0_1 + 4 >> 2] = 0;
            HEAP32[$0_1 + 8 >> 2] = 1;
            $0_1 = 0;
            break block;
          }
          $64($2_1 + 8 | 0, $1_1);
          $3_1 = HEAP32[$2_1 + 8 >> 2];
          if ($3_1) {
            HEAP32[$0_1 + 8 >> 2] = $3_1;
            HEAP32[$0_1 + 4 >> 2] = $1_1;
            $0_1 = 0;
          } else {
            HEAP32[$0_1 + 8 >> 2] = $1_1;
            HEAP32[$0_1 + 4 >> 2] = 1;
            $0_1 = 1;
          }
        } else {
          HEAP32[$0_1 + 4 >> 2] = 0;
          $0_1 = 1;
        }
      }
      HEAP32[$4_1 >> 2] = $0_1;
      global$0 = $2_1 + 16 | 0;
    }
    function $18($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $19($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      var $6_1 = 0, $7_1 = 0, $8_1 = 0;
      $6_1 = global$0 - 16 | 0;
      global$0 = $6_1;
      $7_1 = HEAP32[$1_1 + 4 >> 2];
      $8_1 = HEAP32[$1_1 >> 2];
      $10($6_1 + 4 | 0, HEAP32[$1_1 + 8 >> 2], HEAP32[$1_1 + 12 >> 2], $2_1, $3_1);
      $1_1 = HEAP32[$6_1 + 8 >> 2];
      $2_1 = HEAP32[$6_1 + 4 >> 2];
      $3_1 = ($2_1 | 0) == -2147483648;
      $4_1 = $3_1 ? $4_1 : $1_1;
      if ($4_1) {
        $10($0_1, $8_1, $7_1, $4_1, $3_1 ? $5_1 : HEAP32[$6_1 + 12 >> 2]);
      } else {
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      $65($2_1, $1_1);
      global$0 = $6_1 + 16 | 0;
    }
    function $20($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      wasm2js_trap();
    }
    function $21($0_1, $1_1) {
      var wasm2js_i32$0 = 0, wasm2js_f64$0 = 0;
      if (HEAPU8[$1_1 + 601 | 0] < 2) {
        HEAP32[$0_1 >> 2] = 1;
        HEAP32[$0_1 + 4 >> 2] = 0;
        wasm2js_i32$0 = $0_1, wasm2js_f64$0 = $62(HEAPF64[$1_1 + 528 >> 3] - (HEAP32[$1_1 + 24 >> 2] ? HEAPF64[$1_1 + 568 >> 3] - HEAPF64[$1_1 + 32 >> 3] : Infinity), 0), HEAPF64[wasm2js_i32$0 + 8 >> 3] = wasm2js_f64$0;
        return;
      }
      if ($36($1_1)) {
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
    function $22($0_1, $1_1, $2_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      wasm2js_trap();
    }
    function $23($0_1, $1_1, $2_1, $3_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      wasm2js_trap();
    }
    function $24($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = Math_fround($3_1);
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      wasm2js_trap();
    }
    function $25($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = +$3_1;
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      wasm2js_trap();
    }
    function $26($0_1, $1_1, $2_1, $3_1, $4_1, $5_1, $6_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      $6_1 = $6_1 | 0;
      wasm2js_trap();
    }
    function $27($0_1, $1_1) {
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
          $44($1_1, $0_1);
        }
      }
      global$0 = $2_1 + 16 | 0;
    }
    function $28($0_1, $1_1) {
      var $2_1 = 0, $3_1 = 0;
      $2_1 = global$0 - 16 | 0;
      global$0 = $2_1;
      fimport$33($2_1 + 8 | 0, $1_1 | 0);
      $1_1 = HEAP32[$2_1 + 8 >> 2];
      if ($1_1) {
        $74($2_1, $1_1, HEAP32[$2_1 + 12 >> 2]);
        $3_1 = HEAP32[$2_1 >> 2];
        $1_1 = HEAP32[$2_1 + 4 >> 2];
        HEAP32[$0_1 + 8 >> 2] = $1_1;
        HEAP32[$0_1 + 4 >> 2] = $3_1;
      } else {
        $1_1 = -2147483648;
      }
      HEAP32[$0_1 >> 2] = $1_1;
      global$0 = $2_1 + 16 | 0;
    }
    function $29($0_1, $1_1, $2_1, $3_1) {
      block: {
        if (($2_1 >>> 0 <= $3_1 >>> 0 ? ($2_1 | 0) == ($3_1 | 0) : HEAP8[$1_1 + $3_1 | 0] >= -64) ? 0 : $3_1) {
          $1_1 = 0;
          break block;
        }
        $1_1 = $1_1 + $3_1 | 0;
        $3_1 = $2_1 - $3_1 | 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $3_1;
      HEAP32[$0_1 >> 2] = $1_1;
    }
    function $30($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $2_1 = fimport$5($1_1 | 0, $2_1 | 0) | 0;
      $57($3_1 + 8 | 0);
      $1_1 = 1;
      if (HEAP32[$3_1 + 8 >> 2] == 1) {
        $2_1 = HEAP32[$3_1 + 12 >> 2];
        $70($2_1);
        $1_1 = 0;
      }
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = $1_1;
      global$0 = $3_1 + 16 | 0;
    }
    function $31($0_1, $1_1, $2_1) {
      var $3_1 = 0, $4_1 = 0, $5_1 = 0;
      if ($2_1) {
        block: {
          while (1) {
            $3_1 = HEAPU8[$0_1 | 0];
            $4_1 = HEAPU8[$1_1 | 0];
            if (($3_1 | 0) == ($4_1 | 0)) {
              $0_1 = $0_1 + 1 | 0;
              $1_1 = $1_1 + 1 | 0;
              $2_1 = $2_1 - 1 | 0;
              if ($2_1) {
                continue;
              }
              break block;
            }
            break;
          }
          ;
          $5_1 = $3_1 - $4_1 | 0;
        }
      }
      return $5_1;
    }
    function $32($0_1) {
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
    function $33($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $30($3_1 + 8 | 0, $1_1, $2_1);
      if (HEAP32[$3_1 + 8 >> 2] & 1) {
        $1_1 = $0_1;
        $0_1 = HEAP32[$3_1 + 12 >> 2];
        $28($1_1, $0_1);
        $70($0_1);
      } else {
        HEAP32[$0_1 >> 2] = -2147483648;
      }
      global$0 = $3_1 + 16 | 0;
    }
    function $34($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAPF64[$0_1 + 568 >> 3];
      $2_1 = $1_1 - (HEAP32[$0_1 + 24 >> 2] ? $1_1 - HEAPF64[$0_1 + 32 >> 3] : Infinity);
      $1_1 = HEAPF64[$0_1 + 504 >> 3];
      return $2_1 + HEAPF64[$0_1 + 16 >> 3] * ($1_1 + (HEAPU8[$0_1 + 560 | 0] == 2 ? 0 : HEAPF64[$0_1 + 552 >> 3]) * (HEAPF64[$0_1 + 512 >> 3] - $1_1));
    }
    function $35($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = global$0 - 16 | 0;
      global$0 = $3_1;
      $0_1 = fimport$9($0_1 | 0, $1_1 | 0, $2_1 | 0) | 0;
      $57($3_1 + 8 | 0);
      $1_1 = HEAP32[$3_1 + 8 >> 2] & 1;
      $70($1_1 ? HEAP32[$3_1 + 12 >> 2] : 1024);
      global$0 = $3_1 + 16 | 0;
      return $1_1 ? 1024 : $0_1;
    }
    function $36($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = global$0 - 32 | 0;
      global$0 = $1_1;
      if (HEAPU8[$0_1 + 600 | 0] == 1) {
        $16($1_1 + 8 | 0, $0_1);
        $2_1 = (HEAPU8[$1_1 + 28 | 0] & 6) != 4;
      }
      global$0 = $1_1 + 32 | 0;
      return $2_1;
    }
    function $37($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      var $2_1 = 0;
      if ((__wasm_popcnt_i32($1_1) | 0) != 1) {
        wasm2js_trap();
      }
      $2_1 = -2147483648 - $1_1 >>> 0 >= $0_1 >>> 0 ? $1_1 : 0;
      if (!$2_1) {
        wasm2js_trap();
      }
      if ($0_1) {
        $1_1 = $7($2_1, $0_1);
        if (!$1_1) {
          wasm2js_trap();
        }
      }
      return $1_1 | 0;
    }
    function $38($0_1, $1_1) {
      var $2_1 = 0;
      block3: {
        block2: {
          switch (HEAP32[1322] - 1 | 0) {
            case 1:
              wasm2js_trap();
            case 0:
              $2_1 = HEAP32[1323];
              break block3;
            default:
              break block2;
          }
          ;
        }
        HEAP32[1322] = 2;
        $2_1 = FUNCTION_TABLE[HEAP32[1323]]() | 0;
        HEAP32[1323] = $2_1;
        HEAP32[1322] = 1;
      }
      return $35($2_1, $0_1, $1_1);
    }
    function $39($0_1, $1_1, $2_1, $3_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      if ((__wasm_popcnt_i32($3_1) | 0) != 1) {
        wasm2js_trap();
      }
      $3_1 = -2147483648 - $3_1 >>> 0 >= $1_1 >>> 0 ? $3_1 : 0;
      if (!$3_1) {
        wasm2js_trap();
      }
      $0_1 = $41($0_1, $1_1, $3_1, $2_1);
      if (!$0_1) {
        wasm2js_trap();
      }
      return $0_1 | 0;
    }
    function $40($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      var $2_1 = 0;
      if (!$0_1) {
        $76(5208, 27);
        wasm2js_trap();
      }
      $0_1 = $0_1 - 8 | 0;
      $2_1 = HEAP32[$0_1 >> 2];
      $60($0_1);
      if (!$1_1 & ($2_1 | 0) != 1) {
        $76(4096, 63);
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
        $44($0_1, $1_1);
      }
      return $2_1;
    }
    function $42($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAP32[$0_1 + 4 >> 2];
      $2_1 = HEAP32[$0_1 >> 2];
      if (($2_1 | 0) == 1) {
        fimport$1($1_1 | 0);
      }
      $73($2_1, $1_1);
      $73(HEAP32[$0_1 + 8 >> 2], HEAP32[$0_1 + 12 >> 2]);
      $27(HEAP32[$0_1 + 24 >> 2], HEAP32[$0_1 + 28 >> 2]);
    }
    function $43($0_1, $1_1, $2_1, $3_1) {
      if (!$0_1 | !$2_1) {
        $0_1 = $0_1 | $2_1;
      } else {
        if (($1_1 | 0) != ($3_1 | 0)) {
          $0_1 = 1;
        } else {
          $0_1 = $31($0_1, $2_1, $1_1);
        }
      }
      return !$0_1;
    }
    function $44($0_1, $1_1) {
      var $2_1 = 0;
      while (1) {
        $2_1 = HEAPU8[5296];
        HEAP8[5296] = $2_1 ? $2_1 : 1;
        if ($2_1) {
          while (1) {
            if (HEAPU8[5296]) {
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
      HEAP8[5296] = 0;
    }
    function $45($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $0_1 = fimport$6($0_1 | 0) | 0;
      $1_1 = fimport$35(+(($1_1 & 255) >>> 0)) | 0;
      $2_1 = fimport$35(+($2_1 >>> 0)) | 0;
      $3_1 = fimport$7($0_1 | 0, 1025, $1_1 | 0, $2_1 | 0) | 0;
      $70($2_1);
      $70($1_1);
      $70($0_1);
      return $3_1;
    }
    function $46($0_1, $1_1, $2_1, $3_1, $4_1, $5_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      $5_1 = $5_1 | 0;
      wasm2js_trap();
    }
    function $47($0_1, $1_1, $2_1) {
      var $3_1 = 0;
      $3_1 = +fimport$4($1_1 | 0, $2_1 | 0);
      if ($3_1 != $3_1) {
        $1_1 = 0;
      } else {
        HEAPF64[$0_1 + 8 >> 3] = $3_1;
        $1_1 = 1;
      }
      HEAP32[$0_1 >> 2] = $1_1;
      HEAP32[$0_1 + 4 >> 2] = 0;
    }
    function $48($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $49($0_1, $1_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      wasm2js_trap();
    }
    function $50($0_1, $1_1, $2_1, $3_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      $3_1 = $3_1 | 0;
      wasm2js_trap();
    }
    function $51($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = Math_fround($2_1);
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $52($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = +$2_1;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $53($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = +$2_1;
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $54($0_1, $1_1, $2_1, $3_1, $4_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = Math_fround($2_1);
      $3_1 = $3_1 | 0;
      $4_1 = $4_1 | 0;
      wasm2js_trap();
    }
    function $57($0_1) {
      var $1_1 = 0, $2_1 = 0;
      $1_1 = HEAP32[1328];
      $2_1 = HEAP32[1329];
      HEAP32[1328] = 0;
      HEAP32[1329] = 0;
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = ($1_1 | 0) == 1;
    }
    function $58($0_1, $1_1, $2_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      wasm2js_trap();
    }
    function $59($0_1, $1_1) {
      $1_1 = ($1_1 & 255) << 2;
      HEAP32[$0_1 + 4 >> 2] = HEAP32[$1_1 + 4648 >> 2];
      HEAP32[$0_1 >> 2] = HEAP32[$1_1 + 4676 >> 2];
    }
    function $60($0_1) {
      var $1_1 = 0;
      block: {
        $1_1 = HEAP32[$0_1 >> 2] - 1 | 0;
        HEAP32[$0_1 >> 2] = $1_1;
        if (!$1_1) {
          $27(HEAP32[$0_1 + 736 >> 2], HEAP32[$0_1 + 740 >> 2]);
          $68($0_1 + 664 | 0);
          $66(HEAP32[$0_1 + 648 >> 2], HEAP32[$0_1 + 652 >> 2]);
          $11(HEAP32[$0_1 + 656 >> 2], HEAP32[$0_1 + 660 >> 2]);
          $27(HEAP32[$0_1 + 704 >> 2], HEAP32[$0_1 + 708 >> 2]);
          if (($0_1 | 0) == -1) {
            break block;
          }
          $1_1 = HEAP32[$0_1 + 4 >> 2] - 1 | 0;
          HEAP32[$0_1 + 4 >> 2] = $1_1;
          if ($1_1) {
            break block;
          }
          $44($0_1, 752);
        }
      }
    }
    function $61($0_1, $1_1, $2_1) {
      fimport$10($2_1 | 0, $45($0_1, 5, $1_1) | 0, $45($0_1, 6, $1_1) | 0);
      $70($2_1);
    }
    function $62($0_1, $1_1) {
      return $0_1 != $0_1 ? $1_1 : $0_1 < $1_1 ? $1_1 : $0_1;
    }
    function $63($0_1, $1_1) {
      return $1_1 != $1_1 ? $0_1 : $0_1 < $1_1 ? $0_1 : $1_1;
    }
    function $64($0_1, $1_1) {
      var $2_1 = 0;
      $2_1 = $7(1, $1_1);
      HEAP32[$0_1 + 4 >> 2] = $1_1;
      HEAP32[$0_1 >> 2] = $2_1;
    }
    function $65($0_1, $1_1) {
      if (($0_1 | 0) != -2147483648) {
        $27($0_1, $1_1);
      }
    }
    function $66($0_1, $1_1) {
      if ($0_1) {
        fimport$2($1_1 | 0);
        $70($1_1);
      }
    }
    function $67($0_1, $1_1) {
      HEAP32[$0_1 >> 2] = HEAP32[$0_1 >> 2] + 1;
      $60($1_1);
    }
    function $68($0_1) {
      if (HEAP32[$0_1 >> 2] != 2) {
        $42($0_1);
      }
    }
    function $69($0_1) {
      $0_1 = $0_1 | 0;
      HEAP32[1328] = 1;
      HEAP32[1329] = $0_1;
    }
    function $70($0_1) {
      if ($0_1 >>> 0 >= 1028) {
        fimport$0($0_1 | 0);
      }
    }
    function $71($0_1) {
      $0_1 = $0_1 | 0;
      wasm2js_trap();
    }
    function $72($0_1, $1_1, $2_1) {
      $0_1 = $0_1 | 0;
      $1_1 = $1_1 | 0;
      $2_1 = $2_1 | 0;
      if ($1_1) {
        $44($0_1, $1_1);
      }
    }
    function $73($0_1, $1_1) {
      if ($0_1) {
        $70($1_1);
      }
    }
    function $74($0_1, $1_1, $2_1) {
      HEAP32[$0_1 + 4 >> 2] = $2_1;
      HEAP32[$0_1 >> 2] = $1_1;
    }
    function $75($0_1, $1_1, $2_1) {
      return !$31($0_1, $1_1, $2_1);
    }
    function $76($0_1, $1_1) {
      fimport$34($0_1 | 0, $1_1 | 0);
      wasm2js_trap();
    }
    function $77() {
      return fimport$8() | 0;
    }
    function $78() {
      wasm2js_trap();
    }
    function __wasm_popcnt_i32($0_1) {
      var $1_1 = 0;
      while (1) {
        if ($0_1) {
          $0_1 = $0_1 - 1 & $0_1;
          $1_1 = $1_1 + 1 | 0;
          continue;
        }
        break;
      }
      ;
      return $1_1;
    }
    ;
    bufferView = HEAPU8;
    initActiveSegments(imports);
    var FUNCTION_TABLE = [null, fimport$35, fimport$36, $46, $46, $48, $48, $54, $50, $18, $58, $20, $18, $48, $53, $50, $48, $18, $50, $18, $20, $25, $51, $20, $20, $23, $18, $20, $18, $26, $18, $24, $20, $18, $18, $18, $52, $23, $23, $18, $48, $48, $58, $23, $18, $22, $77, $49, $71, $71, $71, $78];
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
      "O": $4,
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
      "R": $37,
      "S": $39,
      "T": $72,
      "U": $69
    };
  }
  return asmFunc(info);
}
export {
  instantiate as default
};
