// target/core/watch/packed.js
var packed_default = "#{,{>{8$###${I6{+%{J{J#{+${J${J{+&{J{J{J#{+'{J{J{J{J#{+${J#{+&{J{J{J${J{+%{J{J${J{+'{J{J{J{J${J{+({J{J{J{J{J#{+#${J{+#${G{+%{G{G${G{+${G${G{+%{J{G${J{+-{J{G{J{J{J{G{J{J{J{J#{+${G${J{+({J{J{J{I{G#{+,{J{G{J{G{J{J{G{J{G${J{+${J${G%|L$G${,${,#'${,${-#'${,${.#'${,${/#,${,${0#,${,${1#(${,${2#%${,${3#(${,${4#(${,${5#&${,${6#)${,${7#$${,${8#$${,${9#(${,${:#&${,${;#,${,${<#/${,${=#%${,${>#-${,${?#-${,${@#$${,${A#*${,${B#-${,${C#,${,${D#)${,${E#0${,$d#1${,$e##${,$f##${,$g#$${,$h#$${,$i##${,$j#&${,$k#&${,$l#2${,$m#)&ml+&%3&%')4#$%##%%+*#%&#$#(&$#$5()$)#+$+*#*#&)*#'+*##'&'..#$######%''%#(($#(&$#$)6&{J$d{KC.{J#d{oM.{J#d|#M.*L-$n%#$o#n$p#G$q#O$r&$$s&%$t#h$u#m$v#{2$w#{0/$%-|'{/l|lD&?{J*{G&{I%{JF#d|S${6E(G#C#'{JC#K%#'cd|HCD*d|B#/%.C#d{JY%#C#d+{6E3K%#d${5D*C3C*Y%#C(C3Y%{?C(C#Y%{;C(C#d+{5E-Y%{7C(C'Y%{Ce%DK%c%c%c%c%c%c%cC%1((#$%&'.e&DK/'.e(DK/&.C'd{wGd,3eE&3{(C&3{1d|r${<h0&e'DK/%.e)DK/$.C#K%|;(C&j0$C#d{K({5D.%c%c%cC%d({61%#$%.C.L&#e%t0&C'd|=Gd*3eD0C(d{[${5C'd|DGd)3eE%3iC#d|r|r&C(N&{c$ED|o&d#CDg########{1>CDg####|S|r|bc{/>d#C(K%{[$>E*^$|'(C%3{135DG36DFC#N&{s(DDC(d|;${5C0d|JGd'3`C(K%|;$E'd{K{K{K{K{Ci'{Ie#(C(d{[${5C(K%|?$E%C(K%|C$3IC'C%3^C(N&{c$DIC(L&{[$.DLC(d|;${5C0d|NGd&3`C(K%|;$E'd{K{K{K{K{Cj'cC(d{[${5C(K%|?$E%C(K%|C$3RC'C%3^C(N&{c$g#####c{Zc{mg########C(K%{[$>DE.C#CE\\&{k(C#CFCD{l\\&{c(C#CG\\&{[(C#CI\\&{S(C#CLZ&{K(C*d|;${6d|r|r&{<d|W#lE+'cC#K%|#(37D%C$C$C(K%{Cd{K{K|3#C%38d)C&3{#e+DK(%cC(d|;${5C0d|QGd.3`C(K%|;$E/d{K{K{K{K{Ci'ce#DK/$.CICE{kCGCL{r>DDC(K%|?$E)C(K%|C$E%{5D&C)D'%c&cC%'cC'P##d,{6E,d:nd$C,{?d{f{K{K'{<h{=0%C'd${5D'C%d${6D%/$..d#D%C&D'.%{I%c%c%c&cC%'cC%C'{5E2d${6P##E,d,{6E&d:nd$C&{?d{f{K{K'{<h{=0%C%d${6D%/$..d#D%/$.C'P##d|4#{6d|r${<d=r'cC,d|G#jC%d%p{=0$C2d%{6P##d|@#j0$C2d&{6P##d|:#j0$.C(d{[${5C'C%3IC(K%{[$h0$C(N&{c$CD{lg########3{%DEe$/%.C(d{[${5C'C%3RC(K%{[$h0#C(N&{c$g#####c{Zc{mDEe$/$.e#.DKC/C)3^..C03{1CKe+t0&d&d%C+>D+C.3{$C.e%Z&#/%.C.L&#DKC.e%Z&#CKe%t0%C(%{IC#R$|'(DAC#K%|#(DBC#N&{k(DHC#N&{c(DGC#N&{[(DEC#N&{S(DFC'3{6E%d${>D.C(d{[${5D9C(d|#${5D:C(d|;${5D;C%'{Ie+(d#D%C(d#]#|'$C(C(d|k#{5Y%|#$C(d|S#{5C'd|\\Gd(3eE1d{nId)3KC(K%{+d${<'cC(d{[${5C(K%{/E%3SC%3{1C(K%{_$E*d#C(K%{[$E'd{K{K{K{K{Cj>D%C(K%{c$D+(d{K{K{K{K{CD'C(d{K{K{K{K{CY%{[$.C%C+d{tId53sD<C'C*3{+C(d{[${5C1d#C(d|#${5C<>E4d#3H%cC(K%{[$E=d{K{K{K{K{Cj'c%cC(K%{_$D>C(L%{_$EL{rE5CLeC{S{rE6d|8Id+3XD%C(d|FIK##Y#{f$C(d|CIK%#Y%{c$d'd)C%>D&C(d{c${5D0C(K%|#$D2%c&c%cC7d*i0%C0C7{5P##D)C<'cC(d[{5C)3yC(K%_D?C(K%[D@(%cC2K%#d{KCd+3eD8C(d|K#{5C)3yC(d|C#{5C8C(K%{#E@C(K%{'E?3qC(K%sd$j'cC83{1/$.C(d|;#{5C(K%wE*3td#D%C(K%od#C(K%kd${<>D'%c&cC%C'j'cC(dc{6C*C%3{/C(d|;${5C(K%gE,3SC,3{1C(K%|;$E+d{K{K{K{K{Cj'cC(K%|?$E/C(K%|C$C5C63XDCC+C/3^CC0&.C%d${5D%/$..C'D%.C*3{1C83{1C%C'l0%..C7d${5D7C)C&C5C6C@C?3X>D&/$..C)D&.32D+C(dS{5C&3yC+d|aGd*C(K%SC(K%W3vC+d|DGd)C5C63vd{DD%&cC%'cC(dK{5C%d|oG{5P##E,3xC(K%OD)C(K%KD'C(d{[${5C1C4C,3HC+C'C)C(K%{_$E)d#C(K%{[$E'd{K{K{K{K{Cj>C(K%{c$3vC'C)3{+C%d${5D%/$..C(d{[${5C1C4d+3HC(K%{[$E,d{K{K{K{K{Cj'c%{IC(K%{_$D)C(d|;${5C(L%{_$EL{rE'CLeC{S{rE%3U%c%cC(L&|;$e$t'cC(N&|C$EDg###|[{AkZe{.'cCDg#####c{Zc{mDD/&.CDg##{[A|7|/|Ie{.0%CDg#{k|K{PzW{Af{.h0$CDg#####c{Zc{nDD(C(d{[${5C'C%3IC(L&{[$e$u0$C(N&{c$DD./$.e#/$.e#CDg##{K|Y|g{C{7e{1h0#=e$.DMC,C)3^.C(d{[${5C1C4d,3HC(K%{[$E)d{K{K{K{K{Ci'cd#D%(C(K%{_$D'C(d{[${5C(L%{_$EL{rCLeC{S{r3Ud#D%C(L&{[$e$t'cC(N&{c$g#####c{Zc{mEI{dg##{K|Y|g{C{7e{.D%.C)C'3^.C(P#|'$'cC+3{1C=C>3^/$.CKe$t'cCECFCH{k{lEFC#N&|k'{l{dCGg#####c{jc{k{/'cC#CF\\&|k'..C+d{\\Id,%{JC%'c%cCICECH{l{kDEC#L&|['e$t'cCEC#N&|c'ED{l{dCGg#####c{jc{k{/h0$.C#CE\\&|c'C#e$Z&|['CEDD.(C#CMZ&|['C#CDC#N&|k'{kED\\&|c'd{L+CMs0$=.CD333E.3,C+d|oGd'C(K%{Cd|oGd'3e3,C=C>3^/%..d*D&d#D+.C13{1e+C&d|r${<d*i0$=C$C+C(K%{C34C&{xe|r${N|2DEC(d{S${5D9C(d|q#{5D:C(d{K${5D;e*..Z&{S$C(d%^$|;$C(CA^$|#$C(e#Z&{[$C;R$#D+C:R$#D*C9L&#DKCBC.3{)CKe+t0%/$.C.L&#C.e%Z&#e%t0$C#K%|#(C#P#|)(3{)e#DK.36DHC(d{[${5E/3&E,d|(Gd23eE)3bC(K%{_$E&d#C(K%{[$E%d{K{K{K{K{Cj>C(K%{c$d|7Gd)3sD'C%C&3{+C)3{1C,3{139DGC#N&{s'DFC#P#|+'D%C/C-3\\C(L&{[$DLC(N&{c$DDC#C']#|+'C#CG\\&|#'C#CH\\&{s'C#C#N&|3'CHCHCFC%d%i>{lCDg########CKe)t>g########CLe%u>3{%{kEF\\&|3'C#P#|T'D'%c%c%c%c%c%c%c%c%cd)CK{rd%{6CKe${#>d${61)#)$%&'(.C#d#]#|S'C'd|r${<d%r0)C#d&]#|T'C#C-3d\\&|;'d#D%/*.C-3ch0'C#d&^$|K'/'.C'd|r${<d%r0'C-d$C(e#CF3Jd#D%/(.d$D%C'd|r${<d%r0'C#d%]#|T'C#d#Y%|O'C#d&^$|K'C#CE|0{rE']#|U'C#L&+e$t'cCFC#N&3{lg#####|l(d{1'cC#C#N&;g|6|hK{'{Z|5|`b{mg######|cb3{%\\&;..C#C-3dED\\&|;'C'd|r${<d)j0'C#CDCGg{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{kC#N&{['g#####c{je3{&{mCFCFC#N&K{lg######|c{JC#K%C>{l{k3{%\\&|;'/'.d$D%C'd|r${<d%r0&C-C+C*CKCE3J/&.d$D%C#d$]#|S'C-3M/%.C-3M.d$D%.C(d{[${5C-3\\%cC(L&{[$s'cC(N&{c$g|o{t|d|Ep{-sb{.'cd#D%C#d#]#|T'C#N&|3'DDe$DK&cC%d|S&j'cC#C%{5E'N&KDJC'CD\\&KC'L&CDLC'CKZ&CC%d3{5D%CJDDCLDK/$..C#d{K({5E'3{$e%DKC#e%Z&{K(C#C#K%|;(d${5E%Y%|;(3:D)C(dC{53uC(K%Cd$i'cC(K%G3{1(C$C$C)373;d(C%3{#e#DK36DDC(e#Z&{s$C(e#Z&{k$C(e#Z&{c$.C'3{$C#CKZ&{K(C#d#]#|)(C#d#^$|'(C#C)Y%|#(C#CD\\&{s(C#C(L&{[$Z&{S(C#C(L&{c$Z&{[(C#C(L&{k$Z&{c(C#C(L&{s$Z&{k(/%..C%0#C#d{K({53{$C#e%Z&{K(.C(d|;${5C-3\\C#d|;({5D)C(L&|;$e%t'{Jd#(C(N&|C$DDC$C)d'3{4E%CD3<D'C%3{1d$.D%C#K%|+(C#K%|/(3{,C#C'Y%|/(C#C%Y%|+(C-3gE'C#K%|3(E%j'cC''{JC$C)d&3{4D&C(d;{53&E'd|cFd3C&3ld{3D%C(K%?D*C(K%;D+&cC+C*3{3C'3{1C%'cC%d|#G{5K%#D,C%d{wG{5K%#D)C(d3{53'E'C)C,C&3lC%d+{5D%C(K%7D*C(K%3D+/$..C#K%|3(D%d$(d#.D'C%C#K%|7(3TC#C&Y%|7(C#C'Y%|3(.C(d|#${5C-3YC(R$|5$D/C(R$|3$D,C(d|;${5C-3YC(P#|7$E&d%{?E%K%{wKD)C%K%{_KD'C#N&|C'DGC(N&|C$DFC(L&|;$DKC#N&|3'DEd|&HD%d*D*C(N&|+$DDC(L&|#$DL%c%c%c%cC,d${61&#$%&.d|-HD%/%.C&d(i'cd|WHD%d,D*/%.C/d{x&i'{Jd|4HD%d/(d|LHd|@HC/d|f&nE&>D%d.d/C&>.D*/$.d#D%.C$CEC)C'CL{rE$CDg########C$>C%C*d#C%>d|r|r|r*C/C,d%j>CK{rCFCG{0{<3=.C(K%{C3{1C#C33{-C(d|S${5G#2(d|?LD*d>..D#C(C#Y%{?C(C*Y%{;C(d#Y%{7C'3{1C(K%{?D#C(K%{;D$C(K%{7'cC$C#3{-d#D$.C(C#Y%/C(C$Y%+C(K%+E#d$C#>C(K%/d#C#>3{7#.|Y-&/{J${G${IF#d{k${6E'G#%c%cC%'c%cC%K%#K%#d{SCd)3eD)C'd|C#{5C&3xC'd|;#{5C)C'K%sE+C'K%wE*3qC'K%kd$i'cC'K%oD(C)3{1C'd|[#{5C(3bC'K%{3d{K{K{K{K{Cj'cC'C'K%{;Y%{S$C'C'L%{3Z&{K$C(3{1C'K%{K$C'dS{5C$C'K%{O$E,C'K%{S$3Kd$D(C'K%Sd${<'cC'K%WD$(C%K%#K%#C+C*d{K+31d#D(.C,3^(C%K%#K%#C+C*30D$C'dK{53uC'K%Kd$j'cC'd{K${5C$3SC$3{1(C'K%OD$C%d$]#'C%K%#K%#C+C*C$31C'd{K{K{K{K{CY%{K$.C(3{1C'C'K%{S$Y%{+C'C'L&{K$Z&{#/%.(C)3{1C&d|r${<E)'{JC)d+j0'C'dc{6C$d|.Id-3KC'K%cD(C'K%g(C'd[{5C$d|DGd)3KC'K%[D(C'K%_.D$.C(d$j0%C'd|K#{5C$3SC$3{1.(C'dC{5C&3xC'd;{5C$C'K%CC'K%G3KC'K%;d${<h0$C'd|K#{5C'K%?E$3SC$3{1.C'K%{#E-d{K{K{K{K{Ci0#C'L%{'D4C'K%{+D1C'K%{'D0d#D$%c%c%cC&d|r${<d${61,$$#####%%#.C#C1Y%+C#C0Y%'C#C-Y%#/&.C%h0#C'd{K${5C%K%#K%#d{YCd+3eE$3iC'K%{K$D/C'N&{S$D3C$3{1d|r$C3|o&d#C3g########{1>C3g#####|S{:c{/>d#C/>D$.C'd$]#{?C'd#Y%{;C'C4eC{S{rE)Y%{7C'C4{rE+Y%{3C'd|[#{5E%dP3rD&C'C'K%{;E(Y%{CC%3k=C'C'K%{;E,Y%{GC%dQ3r'cC%3k=.C'C'K%{;E.Y%{#%cC'd|[#{5E%d|8#3r'{JC%dN3r'{JC%3kE*d|X#kC'P#{?{<(C%dP3rD*d#C%3kE%{6C%C*>D*C'P#{?C%d|X#k{<.(d#D*C'P#{?C/{<.'cC'K%{;C'K%{7i'cC'C)Y%{S$C'C+Y%{O$d|LId$C&>D+d#D)C,C$d#C/>{6C*{5E,d${6D%C(C.C(C.m>D2C'C'd|K#{5Y%{[$C'C'd|k#{5Y%{W$C'C'd|o#{5Y%{K$C,D*d$D$&cC2C(E.j'cC'd3{5C'd{K${5C(3VC(d${5D(C'K%3C'K%7d|KId$3w0$C(C*C(C*m>D*C.C%C%C.m>D%C&D)C+D$/$..C'd#Y%{g$C'e{K{K{K{K3Z%{_$C'd{_${5C$C)3LC%C*C%C*m>D$&cC$C%i0&C'd{_${5E&d|JId$C%C,iE)>C)3LC'd+{5C'd{K${5C%3VC&C'K%+C'K%/3LC%d${5D%/#.#..C'd{K{K{K{K{CY%{_$.C/'cC-C03^d{K{K{K{K{CD-(C'C1Y%{S$C'C0Y%{O$.C'K%{_$D$C'C-Y%{K$C#C'd{K${5E%C'd{_${5E&C$d{K{K{K{K{CiE$>E)L%#Z%#C#C)K%+Y%+d{K{K{K{K{CC-C$>C&C%C$>K%'3{+/$.C#d{K{K{K{K{CY%#.C'd{k${5G#.{u*%,{J${I%{JF#dS{6E'G#C'd$]#OC'd#Y%KC'C%Y%GC'C$Y%CC'dC{5E$3aD%C$dO3{*C'd;{5C$d'3ZC'K%;D&C'K%?E(d'i'c%cC$dP3{*C%0#C$d/3fD+C$dP3{.C$dB3fD%C$d|G#3{*C$3QD,C&D$d$/%.(C'dC{5dP3{*.C'dC{5E$3aD)C$dP3{*d{'D%d#D$%c&cC%h0$C)C%d|`F{5P##d3{?C%d|_F{5P##d+{?{=C%d|aF{5P##d;{?{=j'cC%d&{5D%C$d${5D$/$..C$d${5D+.C('cC'dC{5E%3]D$C%3QD,C&D%(C'dC{5E$3kD%C$dC3{*C$3QD,C$3]D$.d#.D*%{JC'dC{53aE(d|r${<h'c%cC(d;{AD&C(d3{AD)%cC(d+{AE-d|r${<E('cC&d|G#jC)d|r${<E.d|@#j{=C&d|6#jC.d|G#j{=C(d|H#j{=C(d|:#i>h0$(%cC)d|r${<E(h'cC&hC&d|M#i{='c/'(/%.#.C(d|H#j0#C&d|G#j0&/%..C&d|G#j0$C*C)d|r${<E&d|7#jC&d|F#j{<{=0$d#D(C-d|r${<D*d#D&%c&cC&d'i0$C*C&d|_F{5P##j'cC&d${5D&/$..C&D(.C'C'P#OC&d'j{<]#Od{Gd{FC)d|r${<d|7#i>C({6d{[?{7/&.C'dC{5E&dP3rE(h'cd#C&dN3rh0&=.C'dC{5E&d:3fD)C&d]3rD*C'd3{5C&d%3Zd#D&C'K%3E-d^o'c%cd$D&%c%cC'K%71&#$%$.C*d${>D&/$.d#D&..C'C'P#OC&{<]#Od#C-d_{7C)d{[?{7{5E&{6C&C(>/%..C'd#]#Od#.D(C'dC{5E&dC3{*C&dK3r'c&cC'd+{5C'dC{5dCd|q#3[C'P#+0#..C$C+C%3_D&C+d#oC%d#o{='{Jd#(C$C+d${5d$3_C&m.'c%cC'P#Od${<h0#C'K%KC'K%Gj0#C#C&|*g####{;{d{_d{mC,C(d{c{C{7{5|*{k\\&+e$D/..C#C/Z&#C'dS{5G#.|K&&({G&{J${IC#C%^$|E'C#C$^$|C'C#P#|L'C#d&]#|L'C#C#K%|G'd${5E-d{JC->E-Y%|G'C#P#|#'D/C#N&{s'D)d$dBC-C-dBr>{?|+g#####c{zc{mC#N&{S'3{&D*C#C#N&|+'E+C*g########C)C/d%i>E*g{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{k{m{kE)\\&|3'%c%cC$d|r|r&{<E$d%jC%d|r|r&{<E%d{x&j{='cC$d%jC&e$u{=C%d|j&j{=0%(C#N&+D(C#C+\\&+C#L&#D0C#e$Z&#C&{rD$C#P#{c'd$i'cC0{rC+C({lg####{Kr5d{0{<C#N&3E(g######|cb{/{='cC#C(C#N&{K'E({mE,C,{kC'gVVVVVV|Vb{mg########C$d${<>3{%g#####o|Pc3{&C({ng######|cb3{%\\&3..C$d${<h0$.C#C'g####c{Bnd3{&C+{kC*C#N&3g#####c{Zc{m{m{kE)\\&|3'.C#C)C#3d3{%E'\\&|;'C#C'\\&|3'.d$i'cC#3M..|@%$/{JF#dS{6E'G#C&d${5D/%c&c%cC)C&C&C)l>E*d${5D,C)D(%c%c&c%cC(C/i0)C(C*i0#C%C({5D1C(d${5E.D(C1P##dQj0$/%..C,D./$.C.d${6D*.C'd;{5C%C&C)C*3WC'K%;E)h0#C'K%?D(C'd3{5C-C$C+>E,3tC'K%3d$i'{JC'K%7D*C'dC{5C)C(3UC'L&Ce$u0$C'N&K|o%E(d#k'cC(C(C*{5E(p0%.C(C*r0$C'C,C(3{/C'K%'(C'd+{5C,C)C(3qC'K%+d$j0$C'K%/.D2C+C-3{3d$D+C2D-C.D)/$..C+C-3{3d#D+.C#C-Y%'C#C+Y%#C'dS{5G#.{f%$*{JF#dC{6E&G#%c%cC%C#K%#E'C#K%+E*{6n'{JC%C%C*{5E(p'cC&d7{5D+d+C(C'd${?E,C(C,n>E(C(d+p>E(d#q'cC''{JC#K%'D)C&d$Y%?C&d;{5(d#D'C&d?{5.C'Y%#C&K%?'{JC&K%;E''{JC)C'd$C(3o(C&d+{5C(3{'C&K%+.(C&C(3{'C&K%#.E''{JC#C(Y%#C#C'Y%'/'(C&d$Y%7C&d3{5D+C(.D).C+C)Y%#.#(C%h0%C#K%'.D'.C%h0#C'C*{5C$C%|o-##.C#C%C*{5Y%+C&dC{5G#.{l&%({G'{JC#3g'c%cC#P#|#'d${<0#C#N&|+'E&C#N&|;'{.0#C#P#|L'D)C#K%;D+C#N&CC&{lg#####c{Zc{kg########3{%g########C+>D$%c%c%cC)d${6d#C)d$n>d${61%#%$.C$g########{/0%/$.C$g########{/h0#C#d$]#|L'/$.C#d#Y%|G'C&C${kD$C#N&{S'g#####c|2c3{&D%C#N&|k&C%g{e{d{d{d{d{d|\\b{m3{&D%g######|cbD'%c&cC*d|S&j'cC#C*{5D,C*d3{5D*C,L&;e$u0$C#C*{5N&3g#####o|`c{kC${lE(g########{.C'g######|cb{kE'C(C%{ng########C%g#####c{jc{/>{kg######bc{.{=0$/%..C#d&]#|L'C#C$C#N&|3'C&3{%3{&\\&|3'/$.C#C#N&|3'C#3d3{&\\&|3'...{m%$){J&c%cd{gMd{gMP##E%d$C%>]##C%h0#&cd{gMP##'c/$(/&.#.#..d#d+C#C#d+p>{6D(d+C$C$d+p>d*{5d{C{<E#d|r|r&{5E$d{K{K{G{<D)C$d3{AD*d{kMD$%c%c&cC$E%K%#E$d{Jj'cC#C$C$K%'{5E'r0$C$C(C'C#{6{<E&n0$(C*c#E$d{Ji0%C$d3{?C)3Pd{kMD$/$..C#C&{5E#C'l'{JC#C$Y%#C#C'C#{6Y%'C%C#Y%#C#K%#(C%D#C$.D%C$C&j'cC%C&C${6Y%'(C#C%K%#Y%#./$.d#D&.d{gMd#]##C&.|=%$%{JF#d|S&{6E-G#&cC,d|S&j'cC,C-{5e#Z&#C,d3{5D,/$..d+d|K(3NE,e{K{K{K{K{K{K{K|kbZ&CC,e#Z&3C,d#Y%+C,e{L{K{K{K3Z&#C,dK{5C-d|S&|o-##C,e#Z&|;'C,d%]#|3'C,C'd#j]#{s'C,C&g#####{S|6cC%>\\&{k'C,C$g#####o|PcC#>\\&{c'C,e#Z&|C'C,e#Z&|K'C,d#Y%|C(C,d#Y%|;(C,d#Y%|3(C,e%Z&{S(C,e#Z&{K(C,e#Z&|c'C,d*]#|]'C,d{K)^$|['C,d#Y%|W'C,d&^$|S'C,g#####c{zcC+C(hC*h{=E#>\\&{['C,g#####|#{xcC)C#>\\&{S'C-d|S&{5G#C,d+{5.|P$$&{Jd+C$C$d+p>d*{5d{C{<E%C#{5D&d{kMD$%c%c&cC$E'K%#E$d{Jj'cC$C&i0%C#C$p0$/&..C#C%Y%'C#d{JY%#C'C#Y%#2.C%C$K%'{5D%C$K%#E$d{Jj'cC$K%'E&C${5C#i'cC$C%C&{5Y%'C'C$Y%#2..C'C#Y%#C#C$Y%#C#C%Y%'2.C$K%'E&C${5C#j'cC#C%Y%'C#C$Y%#C'C#Y%#(C$C%C&{5Y%'..|0$$'{JF#d3{6E%G#C#d;3fD$C#d]3{.C#d^3fd_{7C$d{[?{7{5D$C#d]3r'c%cC#d^3fC${5D$C#dQ3rh'cC#dO3rh0$.d|W#D&&cC%d+{5C#dSd\\3[C%P#+h0$C'C%P#,dS{6d|r${<C&{7{5D'C&d-{8D&/#.#..C#C#P#/C$d|[*{7C'{5E$d{L|+{dLk{<]#/C#dC3{*C%d3{5G#C$.|4$%%{G'{JC$C%{5D)d#D%g######|cbD&C#E*%{I%c&cC$C)j'cC$d${5D#C$P##E$dS{6d|r${<E(d-l'cC'g######Gc{mC(|+{kD'd$D+C&g######Gcg######|cbC%d${<>{mD&C#D$/%(C%C$dQj{=d$D%C#D$d${<h0%/&.#..C+C'C&{nE&C&{,{<h0#C*C&\\&+e$/$.e#.Z&#.{q$$&{JF#d3{6E%G#C$3{(d|r${<E&d%i'{Jd#(d{PHd{KHC&d${<E&>d'd(C&>3FD&d$.D'C%d'{5C&C$C'>3bC%K%'E$d{K{K{K{K{Cj'cC%K%/'cC#C%K%/Y%+C#C%L%'Z%#(C$C%K%+3^C#d{K{K{K{K{CY%#.(C#d{K{K{K{K{CY%#.C'C&3{3C%d3{5G#.{Y$$'{JF#d3{6E%G#C#'cC%d+{53&E(d|cFd3C$3jd{3D#C%K%/D&C%K%+D'&cC'C&3{3C(3{1C#'cC#d|#G{5K%#D&C#d{wG{5K%#D'C%3'E(C'C&C$3jC#d+{5D#C%K%'D&C%K%#D'/$..C$3{1.C%d3{5G#.{X$%${J${GF#d3{6E&G#C%'c%cC$P##dPj'cC#C$C%3R/$.C%d$j'cC$O#$d|2{Jo'cC#e#Z&#/%..C&C$d${5C%d${63RC&K%#'cC&N&+D'C#e$Z&#C#C'{e\\&+(C#e#Z&#..(C#C$d#3R.C&d3{5G#.{T$$&{JF#d3{6E&G#C&d+{5C$K%'C$K%+C$K%#K%#C%oC%{5E'C'd${53Wd#D%C&K%+E('c%cC'C$K%/K%#k0#C$K%3K%#C'o0#C(D%C&K%/D$..C#C$d$C%>Y%'C#C%d|KIC%>Y%#C&d3{5G#.{7$%{JC&C'p'c%cC&'cC%C&p'{JC%C&j(C$C&{5O##d|2{Jo.0$.C''cC%C'p'{JC%C'j(C$C'{5O##dck.0$.C$C&{5D(C'C&{6D)..C#C)Y%'C#C(Y%#.{A$${JC$C&i'c%c&cC$'cC%P##D&C#P##D'C%d${5D%C$d${6D$C#d${5D#dCd#C'd|4#{6d|r${<d=l>C'{=d|r${<dCd#C&d|4#{6d|r${<d=l>C&{=d|r${<i0$/%..d$2..d#.{I%%{J${Id'D%C$P#|M'E&d%{6d|r${<d'r'c%cC$3c'cd(D%/$.C$P#|#'d${<'cd%D%(d&C&d*jC$R$|C'd&jE&>D%C&{xD'...C#C%]#7C#C'Z&#C#C$K%|C'Y%3C#C$N&|3'\\&+.{<$&{JF#d3{6E&G#%c&cC%C'i0$C&d+{5C$dSd\\3[C&P#+'cd|3{O`C(C(d|3{O`q>d-{7C&P#,dS{6d|r${<{5D(C'd${5D'/$..C'D%.C#C%Y%'C#C(Y%#C&d3{5G#.{=$%{JC$K%+E'C$K%'l'{JC%d|r${<dCd#C'C$K%#{5P##E%d|T#{6d|r${<d=l>C%{>E%d|r${<E(nC&d|r${<C(l{='{Jd#(C$C'd${5Y%+d$.(d#.D$C#C%]#$C#C$]##.{E#C$P#|L'd%l'cC#e$Z&#C#C$N&{['C$N&|+'C$N&C{lg######|c{JC$K%;>{lg########3{%\\&+2.C#C$3g'{IC$P#|#'d${<'{Ie%(C#C$N&|3'C$N&|+'{l\\&+e#.(e%.Z&#.{%$&{JF#d3{6E$G#C$d+{5C#d'3ZC$K%+D%C#C#P#/C$K%/E&d%{6d{H{<h{<]#/C#dC3{*C$d3{5G#C%dA{5d|W#{:d|%2{5C%C&d%i>.o$${JF#d3{6E%G#C#'{JC%d$Y%/C%d+{5(d#D#C%d/{5.C#Y%#C%K%/'cC%K%+E#'cC$C#3p..C%d3{5G#.h$${JC%C#C$d&kE&{6E#d'{8{5C#d{g{J{8{5C#d{[&{8{5C#d|`%{7{5C$d,d{HC&>{5d{d${7d%{5d({8{5d|`|gN{6.p$${JF#d3{6E'G#C$C%C&3*D$C'd+{53uC'K%+d$i'cC'K%/3{1C#d{K{K{K{K{CY%#(C#C$3bC$3{1.C'd3{5G#.e$%{JF#d3{6E$G#&cC$d+{5C#d|4#d|M#3[C$P#+'cC$P#,d;{?C%d+{A{=D%/$..C$d3{5G#C%.m$%{JF#d3{6E%G#C%d+{5C$3>C%K%+E&'cC#C%K%/E$Y%+C#C&Y%'(d{K{K{K{K{CD$.C#C$Y%#C%d3{5G#.e$${JC#P#|M'd*i'c%cC#R$|C'd%j0#C#R$|E'd{_&{6E#d|r|r&{<d6r0#d|4{K3C#{AD$..C$d${<.z$${GC#N&|+'E$C$C#N&C{lg######|c{JC#K%;>{lC#N&3C#N&|k&E$g########C#N&{s'C#P#|#'d%i>C#N&{K'C${l{m{k{m{k.e$${JF#d3{6E&G#C#C$C%3+D#C&d+{53uC&K%/d{K+C&K%+d${<E$>3{1C&d3{5G#d{K+C#C$>.b$${JF#d3{6E%G#C%d+{5C#d%3ZC#C#P#/C%K%/d%iC$C%K%+E#q{<{<]#/C%d3{5G#C#.[$%{JF#dC{6E$G#C#P#|K'd$i'cC$d+{5C#3YC$P#?d){<d'jD%.C$dC{5G#C%.B#C#'{JC$d#d{K{K{K{K{CC${6C#r>C#3N(C$..Y$${JF#d3{6E%G#C%C$3?C#C%K%#'{IC#C%N&+\\&+e$(e#.Z&#C%d3{5G#.`$${JF#d3{6E(G#C$C%C&C'3DC(d+{53uC(K%/D$C#C(K%+Y%#C#C$Y%'C(d3{5G#.^$&{JF#d3{6E$G#C$d+{5C#d{J3ZC$K%+D&C#C#P#/C$K%/d#j{<]#/C$d3{5G#C&.`$${JF#d3{6E(G#C$C%C&C'3CC(d+{53uC(K%/D$C#C(K%+Y%#C#C$Y%'C(d3{5G#.>#C#C$C&d#d{K{K{K{K{CC&{6C$r>C%3o.Y$${JC#h'cd|?Ld>3{7#.C#d+{6E#K%#D%C#3zC$hC%d$j{<'cd{aCdb3{7#..Q#C%C&3NE%'cC&C$C$C&n>E&'cC%C#C&|o-##.C#C$3p.C%.f$${J&c%cd{gMd{gMP##E%d$C%>]##C%h0#&cd{gMP##'c/$(/&.#.#..C#C$3Pd{gMd#]##.P$${Jd$D'C$C%C&3eE$3{6'cC$3{1d#D'.C#C$Y%'C#C'Y%#.I$${JF#d3{6E%G#C%d+{5C#C$C$3[C%d3{5G#C%P#+.@#C#hC%h{='{JC#C%{=h(C#C$C%C&3w..I$${JC$3.'{JC$3/D$d$(d#.D%C#C$Y%'C#C%Y%#.L$${Id{sML&#D$d{sMe#Z&#C#C$eC{Sa%'C#C${rd$iY%#.<#C#C$C%C&'{JC&C'3F(d{L+.3,.x$%{JC$C&i'c%cd#D&C$h0#&cC#P##E'C%P##E(i'cC#d${5D#C%d${5D%C$d${6E$0$/%..C'C({6D&.(d$D&.C&h.D#C#C$d|r${<d%{?E$K%{WJY%'C#C$K%|'JY%#.D#C#C$d|r${<d%{?E$K%|OJY%'C#C$K%|kJY%#.{,$${J%cC#C#K%#d${6E$Y%#C$h'cC#d{S({53{$C#K%|3(C#K%|7(3{,C#K%|;(C#K%|?(3TC#d{Ji0$C#C#K%'d${6E$Y%'C$0$C#d|K(3p...=#C$C#C&C%3{5C#C&d*3{53)C$3{1.<#C#L&#e%u'cC#K%SC#P#Y3{)..7#C$C$C#C#C${.>C#C#{->.7#C#C#C$C#C${.>C$C${->.=$${Jd$C$3ND%C#C$Y%'C#C%Y%#.9#d%C#3@E#d#jC#d|r|r|r*i>.6#C$d${<h'cC#3$.C#3{1.7#C#C$3r=&cC#dC3r0#..7#C#d{K{K{K{K{Cj'cC#C$3^..2#C#'cC$3%C$3{1..6#C#C#K%#d${5Y%#C$3z.6#C#C#C$3rC#P#/{<]#/.7#C#C$C%3-Y%'C#d$Y%#.4#d{sMC#{xeC{Qe${OZ&#.2#C#d{O+r'cC#3#..0#C$'cC#C$3p...#C#'cC$3{1..0#C#C%C$K%#3(.-#C#C%C$3(.,#C#3Ad#j.,#C#C$3B#..{w-%#d{KC.{d-{>{?{,{?{@{>{0{>{1{4{0{7{/{>{/{0{.{4{8{,{7{>{,{?{?{0{8{;{?{0{/C{?{:C{?{,{6{0C{:{B{9{0{={>{3{4{;C{:{1Cu{@{>{?C{A{,{7{@{0C{B{3{4{7{0C{4{?C{B{,{>C{-{:{={={:{B{0{/{={0{.{@{={>{4{A{0C{@{>{0C{:{1C{,{9C{:{-{5{0{.{?C{/{0{?{0{.{?{0{/C{B{3{4{.{3C{B{:{@{7{/C{7{0{,{/C{?{:C{@{9{>{,{1{0C{,{7{4{,{>{4{9{2C{4{9C{={@{>{?###############################################################################################################################|3####################################################################################################################################################r4##8###a###$###mdqihepdudsupd{$mxqmxodxjvhsrfwqryghfhfps{A{4{>{4{-{4{7{4{?{D{.{3{,{9{2{0{:{9{7{4{9{0{1{:{.{@{>{;{,{2{0{>{3{:{B##5##)###)5##(###.5##+###{;{0{={>{4{>{?{0{/{A{4{>{4{-{4{7{4{?{Dv{?{,{?{0{3{4{/{/{0{9{3{0{,{/{0{={>{>{?{,{?{@{>{/{,{?{0{,{2{0{={0{?{={DP{,{1{?{0{={0{C{,{.{?{:{@{?{.{:{8{0$%&'()*{-{:{/{D{1{,{7{>{0{?{={@{0{7{:{,{/{4{9{2{B{,{?{.{3{4{9{2{;{,{@{>{0{/{={0{?{={D{4{9{2{1{4{9{4{>{3{0{/{0{={={:{={9{0{?{B{:{={6{?{4{8{0{:{@{?{={,{?{0{*{7{4{8{4{?{0{/{-{,{/{*{={0{>{;{:{9{>{0{@{9{,{A{,{4{7{,{-{7{0{9{:{?{*{1{:{@{9{/{,{8{:{@{9{?{={0{.{0{4{A{0{/{.{@{={={0{9{.{D{,{/{/{={0{>{>{8{0{8{:{@{={4{0{C{;{4{={0{>d{?{0{C{;{4{={0{>l{9{1{:{={8{,{?{?{4{7{7{B{,{?{.{3P{>{?{,{?{@{>RT{0{C{;{4{={0{>{*{,{?{.{,{9{.{0{7{0{/###$#)&'(%QSP{;{0{9{/{4{9{2{.{3{0{.{6{4{9{2{;{,{4{/{0{C{;{4{={0{/{.{,{9{.{0{7{7{0{/{1{,{4{7{0{/{@{9{6{9{:{B{9##)###)###+###+###*###*###'###&###,###,###t5##|`5##|f5##|n5##|&5##&6##-6##16##46##=6##*###+###'###*###,###)###*###{%6##{,6##{46##{86##{?6##{H6##{N6##*###+###)###+###+###(###{T5##{[5##{c5##{i5##{q5##{y5##{.{,{;{,{.{4{?{DC{:{A{0{={1{7{:{B###{04##s###?###(###{.{7{:{>{@{={0C{4{9{A{:{6{0{/C{={0{.{@{={>{4{A{0{7{DC{:{=C{,{1{?{0{=C{-{0{4{9{2C{/{={:{;{;{0{/##Q###R###S###T###H4##L###|;###O###H4##L###|.###C###{9{@{7{7C{;{:{4{9{?{0{=C{;{,{>{>{0{/C{?{:C{={@{>{?w{={4{0{/C{?{:C{>{3{={4{9{6C{?{:C{,C{7{,{={2{0{=C{.{,{;{,{.{4{?{D#{04##s###O&##,#d{kM.(|r|r|r|rU";

// target/core/watch/start.js
async function start(instantiate2) {
  class Driver {
    __destroy_into_raw() {
      const ptr = this.__wbg_ptr;
      this.__wbg_ptr = 0;
      DriverFinalization.unregister(this);
      return ptr;
    }
    free() {
      const ptr = this.__destroy_into_raw();
      wasm.__wbg_driver_free(ptr, 0);
    }
    /**
     * Takes one signal, does what the machine decides, and tells `host` the state.
     * @param {import('../../../js/watch/session.js').Host} host
     * @param {Signal} signal
     * @param {number} serial
     * @param {any} value
     */
    handle(host, signal, serial, value) {
      const borrow0 = addBorrowedObject(host);
      try {
        const val2 = +serial;
        wasm.driver_handle(this.__wbg_ptr, borrow0, (__wbindgen_enum_Signal.indexOf(signal) + 1 || 9) - 1, val2, addHeapObject(value));
      } finally {
        heap[stack_pointer++] = void 0;
      }
    }
    /**
     * A watch with no subscriber yet. An argument that is left out has the default of [`Config`].
     * @param {number | null} [max_backoff]
     * @param {number | null} [timeout]
     * @param {boolean | null} [adaptive]
     * @param {number | null} [least_interval]
     * @param {number | null} [most_interval]
     */
    constructor(max_backoff, timeout, adaptive, least_interval, most_interval) {
      const ret = wasm.driver_new(!isLikeNone(max_backoff), isLikeNone(max_backoff) ? 0 : max_backoff, !isLikeNone(timeout), isLikeNone(timeout) ? 0 : timeout, isLikeNone(adaptive) ? 16777215 : adaptive ? 1 : 0, !isLikeNone(least_interval), isLikeNone(least_interval) ? 0 : least_interval, !isLikeNone(most_interval), isLikeNone(most_interval) ? 0 : most_interval);
      this.__wbg_ptr = ret;
      DriverFinalization.register(this, this.__wbg_ptr, this);
      return this;
    }
  }
  if (Symbol.dispose) Driver.prototype[Symbol.dispose] = Driver.prototype.free;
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
    var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_export, wasm.__wbindgen_export2);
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
  function __wbg_callback_f380404a86a84a94(arg0, arg1, arg2) {
    const ret = getObject(arg0).callback(__wbindgen_enum_Signal[arg1], arg2 >>> 0);
    return addHeapObject(ret);
  }
  function __wbg_clearTimeout_98556c9836c40811(arg0) {
    clearTimeout(getObject(arg0));
  }
  function __wbg_compute_027d403f08d6f7d7() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = getObject(arg0).compute(getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_document_31bc30ec3025fbf2() {
    const ret = globalThis.document;
    return addHeapObject(ret);
  }
  function __wbg_get_10d7d98f6f52b348() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = Reflect.get(getObject(arg0), getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_get_bf54a5f341d24d85() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = getObject(arg0).get(getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_get_d7176cfb76d71114(arg0, arg1) {
    const ret = getObject(arg0)[arg1 >>> 0];
    return addHeapObject(ret);
  }
  function __wbg_isArray_bcf1376d0d732d08(arg0) {
    const ret = Array.isArray(getObject(arg0));
    return ret;
  }
  function __wbg_length_b03a0fabb109b1e9(arg0) {
    const ret = getObject(arg0).length;
    return ret;
  }
  function __wbg_new_5f28518387ad0e34() {
    return handleError(function() {
      const ret = new AbortController();
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_new_689d908f453478f3() {
    const ret = new Object();
    return addHeapObject(ret);
  }
  function __wbg_now_012a3a34ea81a035() {
    const ret = performance.now();
    return ret;
  }
  function __wbg_now_463ac581d2fc7ea3() {
    const ret = Date.now();
    return ret;
  }
  function __wbg_random_df36b90cd78a7d54() {
    const ret = Math.random();
    return ret;
  }
  function __wbg_readBody_34c0f0526e60ef35(arg0, arg1, arg2, arg3) {
    const ret = getObject(arg0).readBody(getObject(arg1), arg2 >>> 0, takeObject(arg3));
    return addHeapObject(ret);
  }
  function __wbg_removeEventListener_4e20bd5fac3de092() {
    return handleError(function(arg0, arg1, arg2, arg3) {
      getObject(arg0).removeEventListener(getStringFromWasm0(arg1, arg2), getObject(arg3));
    }, arguments);
  }
  function __wbg_report_f9c8e4efc1996365(arg0, arg1, arg2, arg3) {
    getObject(arg0).report(getStringFromWasm0(arg1, arg2), takeObject(arg3));
  }
  function __wbg_request_2999b2d88fbcb833(arg0, arg1) {
    const ret = getObject(arg0).request(takeObject(arg1));
    return addHeapObject(ret);
  }
  function __wbg_round_ef4dcd2f6edc17e1(arg0) {
    const ret = Math.round(arg0);
    return ret;
  }
  function __wbg_setTimeout_e31d8d33be568d80(arg0, arg1) {
    const ret = setTimeout(getObject(arg0), arg1);
    return addHeapObject(ret);
  }
  function __wbg_set_8d0264db80f0ca17(arg0, arg1, arg2, arg3) {
    getObject(arg0)[getStringFromWasm0(arg1, arg2)] = takeObject(arg3);
  }
  function __wbg_signal_fac908876f45725d(arg0) {
    const ret = getObject(arg0).signal;
    return addHeapObject(ret);
  }
  function __wbg_takePayment_d84f30e9f05ec14f(arg0, arg1, arg2) {
    getObject(arg0).takePayment(takeObject(arg1), getObject(arg2));
  }
  function __wbg_takeState_766192d334d09ed0(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
    getObject(arg0).takeState(arg1, getStringFromWasm0(arg2, arg3), arg4 === 0 ? void 0 : arg5, arg6 === 0 ? void 0 : getStringFromWasm0(arg6, arg7), arg8 === 16777215 ? void 0 : arg8, arg9 !== 0);
  }
  function __wbg_then_d704294679f0796e(arg0, arg1, arg2) {
    getObject(arg0).then(takeObject(arg1), takeObject(arg2));
  }
  function __wbg_window_757a656c76dc2e70() {
    const ret = globalThis.window;
    return addHeapObject(ret);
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
  const __wbindgen_enum_Signal = ["resume", "suspend", "refresh", "event", "timer", "response", "body", "network"];
  const DriverFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
  }, unregister: () => {
  } } : new FinalizationRegistry((ptr) => wasm.__wbg_driver_free(ptr, 1));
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
  let cachedDataViewMemory0 = null;
  function getDataViewMemory0() {
    return new DataView(wasm.memory.buffer);
  }
  function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
  }
  let cachedUint8ArrayMemory0 = null;
  function getUint8ArrayMemory0() {
    return new Uint8Array(wasm.memory.buffer);
  }
  function getObject(idx) {
    return heap[idx];
  }
  function handleError(f, args) {
    try {
      return f.apply(this, args);
    } catch (e) {
      wasm.__wbindgen_export4(addHeapObject(e));
    }
  }
  let heap = new Array(1024).fill(void 0);
  heap.push(void 0, null, true, false);
  let heap_next = heap.length;
  function isLikeNone(x) {
    return x === void 0 || x === null;
  }
  function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === void 0) {
      const buf = cachedTextEncoder.encode(arg);
      const ptr2 = malloc(buf.length, 1) >>> 0;
      getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
      WASM_VECTOR_LEN = buf.length;
      return ptr2;
    }
    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;
    const mem = getUint8ArrayMemory0();
    let offset = 0;
    for (; offset < len; offset++) {
      const code = arg.charCodeAt(offset);
      if (code > 127) break;
      mem[ptr + offset] = code;
    }
    if (offset !== len) {
      if (offset !== 0) {
        arg = arg.slice(offset);
      }
      ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
      const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
      const ret = cachedTextEncoder.encodeInto(arg, view);
      offset += ret.written;
      ptr = realloc(ptr, len, offset, 1) >>> 0;
    }
    WASM_VECTOR_LEN = offset;
    return ptr;
  }
  let stack_pointer = 1024;
  function takeObject(idx) {
    const ret = getObject(idx);
    dropObject(idx);
    return ret;
  }
  let cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  cachedTextDecoder.decode();
  const MAX_SAFARI_DECODE_BYTES = 2146435072;
  let numBytesDecoded = 0;
  function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
      cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
      cachedTextDecoder.decode();
      numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
  }
  const cachedTextEncoder = new TextEncoder();
  if (!("encodeInto" in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function(arg, view) {
      const buf = cachedTextEncoder.encode(arg);
      view.set(buf);
      return {
        read: arg.length,
        written: buf.length
      };
    };
  }
  let WASM_VECTOR_LEN = 0;
  let wasm;
  function __wbg_set_wasm(val) {
    wasm = val;
  }
  const instance = await instantiate2({ a: { A: __wbg_takeState_766192d334d09ed0, B: __wbg___wbindgen_string_get_7ce8eee7fd327545, C: __wbg___wbindgen_number_get_934b640d0889af78, D: __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, E: __wbg___wbindgen_is_undefined_be5b34249ff1fc15, F: __wbg___wbindgen_throw_4c88d8bf264fd984, G: __wbg_addEventListener_847fd86b8c33ec43, H: __wbg_removeEventListener_4e20bd5fac3de092, I: __wbindgen_generic_0000000000000001, J: __wbindgen_generic_0000000000000002, a: __wbindgen_object_drop_ref, b: __wbg_abort_f8d1589eb0c65ee2, c: __wbg_clearTimeout_98556c9836c40811, d: __wbg_document_31bc30ec3025fbf2, e: __wbg_window_757a656c76dc2e70, f: __wbg_callback_f380404a86a84a94, g: __wbg_then_d704294679f0796e, h: __wbg_get_bf54a5f341d24d85, i: __wbg_get_10d7d98f6f52b348, j: __wbg_set_8d0264db80f0ca17, k: __wbg_get_d7176cfb76d71114, l: __wbg_isArray_bcf1376d0d732d08, m: __wbg_length_b03a0fabb109b1e9, n: __wbg_compute_027d403f08d6f7d7, o: __wbg_report_f9c8e4efc1996365, p: __wbg_new_689d908f453478f3, q: __wbg_round_ef4dcd2f6edc17e1, r: __wbg_takePayment_d84f30e9f05ec14f, s: __wbg_now_463ac581d2fc7ea3, t: __wbg_now_012a3a34ea81a035, u: __wbg_signal_fac908876f45725d, v: __wbg_readBody_34c0f0526e60ef35, w: __wbg_random_df36b90cd78a7d54, x: __wbg_new_5f28518387ad0e34, y: __wbg_request_2999b2d88fbcb833, z: __wbg_setTimeout_e31d8d33be568d80 } });
  __wbg_set_wasm({ memory: instance.K, __wbg_driver_free: instance.L, driver_handle: instance.M, driver_new: instance.N, __wbindgen_export: instance.Q, __wbindgen_export2: instance.R, __wbindgen_export4: instance.T });
  return Driver;
}

// js/watch/core.ts
var loading;
function loadCore() {
  loading ??= start(instantiate).catch((error) => {
    loading = void 0;
    throw error;
  });
  return loading;
}
async function instantiate(imports) {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(unpack(packed_default)), imports).exports;
  } catch {
    return (await import("./no-wasm-4HRHXJ3T.js").catch(importAgain)).default(imports);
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
  const ZERO = 35;
  const BASE = 88;
  const bytes = [];
  let carry = 0;
  for (const character of text2) {
    const digit = character.charCodeAt(0) - ZERO;
    if (digit < BASE) bytes.push(carry + digit);
    carry = digit < BASE ? 0 : (digit - (BASE - 1)) * BASE;
  }
  return new Uint8Array(bytes);
}

// js/common/options.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
var isText = (value) => typeof value === "string" && value.trim() !== "";
var isDuration = (value) => typeof value === "number" && value > 0 && value <= MAX_DELAY_MS;
var isWholeNumber = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
var text = [isText, "a non-empty string"];
var textList = [
  (value) => Array.isArray(value) && value.every(isText),
  "a list of non-empty strings"
];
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
    const rule = Object.keys(rules2).includes(name) ? rules2[name] : refuse(`${path}.${name} is unknown; use ${Object.keys(rules2).join(", ")}`);
    if (value === void 0) continue;
    if (!Array.isArray(rule)) checkOptions(value, rule, `${path}.${name}`);
    else if (!rule[0](value)) refuse(`${path}.${name} must be ${rule[1]}`);
  }
}
function refuse(message) {
  throw new TypeError(`tillwatch: ${message}`);
}

// js/common/payment.ts
var field = [
  (value) => isText(value) || typeof value === "function",
  "a non-empty string or a function"
];
var layoutRules = {
  statuses: {
    pending: textList,
    checking: textList,
    paid: textList,
    expired: textList,
    cancelled: textList,
    failed: textList,
    unknown: textList
  },
  fields: {
    status: field,
    amount: field,
    received: field,
    currency: field,
    network: field,
    address: field,
    memo: field,
    uri: field,
    expiresAt: field,
    expiresIn: field
  },
  decimals: [(value) => isWholeNumber(value, 0, 100), "a whole number from 0 to 100"]
};
function parseExactly(json) {
  let inString = false;
  return JSON.parse(
    json.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
      if (token === '"') inString = !inString;
      return inString || token === '"' ? token : `"${token}"`;
    })
  );
}
function parseReply(text2, layout, report) {
  try {
    return {
      ...layout,
      text: text2,
      body: JSON.parse(text2),
      exact: parseExactly(text2),
      compute(field2) {
        const value = layout.fields[field2](parseExactly(text2));
        return Number.isFinite(value) ? String(value) : value;
      },
      report
    };
  } catch {
    return void 0;
  }
}

// js/watch/options.ts
var rules = {
  baseUrl: [(value) => isUrl(value) && !/[?#]/.test(value), "an http(s) URL or a path, with no query"],
  // A token such as `..` would lead to another path, even if it were percent-encoded.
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

// js/watch/body.ts
async function readText(response, limit, signal) {
  const decoder = new TextDecoder();
  let text2 = "";
  let room = limit;
  let reading;
  try {
    const reader = response.body.getReader();
    while (room >= 0 && !signal.aborted) {
      reading = reader.read();
      const { done, value } = await reading;
      text2 += decoder.decode(value, { stream: !done });
      if (done) return text2;
      room -= value.byteLength || 1;
    }
  } catch {
    await reading;
  }
}

// js/watch/session.ts
var watchError = (code, httpStatus, serverAskedToWait) => ({
  code,
  message: `The payment's status could not be read: ${code}${httpStatus ? ` (HTTP ${httpStatus})` : ""}`,
  ...httpStatus && { httpStatus },
  ...serverAskedToWait && { serverAskedToWait }
});
function openSession(CoreDriver, url, options, publish) {
  const { maxBackoffMs, timeoutMs, adaptive, intervalMs = [] } = options;
  let driver = new CoreDriver(maxBackoffMs, timeoutMs, adaptive, ...intervalMs);
  let payment = null;
  let paymentJson;
  let shownState;
  let changed;
  let insideRust = false;
  const send = (signal, serial = 0, value) => {
    if (insideRust) return void Promise.resolve().then(() => send(signal, serial, value));
    changed = void 0;
    insideRust = true;
    try {
      if (signal === "stop") {
        driver?.free();
        driver = void 0;
      } else driver?.handle(host, signal, serial, value);
    } finally {
      insideRust = false;
    }
    if (changed) publish(changed);
  };
  const warned = /* @__PURE__ */ new Set();
  async function warnOnce(field2, exception) {
    if (warned.has(field2)) return;
    warned.add(field2);
    console.warn(
      `tillwatch: the reply has nothing for fields.${field2}:`,
      exception ?? options.fields?.[field2]
    );
  }
  const host = {
    callback: (signal, serial) => (value) => send(signal, serial, value),
    request: async (signal) => (options.fetch ?? fetch)(url, { cache: "no-store", credentials: "omit", signal }),
    async readBody(response, limit, signal) {
      const text2 = await readText(response, limit, signal);
      if (text2) return parseReply(text2, options, warnOnce);
    },
    takePayment(next, { text: text2 }) {
      const json = JSON.stringify({ ...next, body: text2 });
      if (json === paymentJson) return;
      payment = next;
      paymentJson = json;
      shownState = void 0;
    },
    takeState(now, ...state) {
      if (String(state) === shownState) return;
      shownState = String(state);
      const [phase, retryAt, errorCode, httpStatus, serverAskedToWait] = state;
      changed = {
        phase,
        payment,
        error: errorCode ? watchError(errorCode, httpStatus, serverAskedToWait) : null,
        retryAt: retryAt === void 0 ? null : Math.round(Date.now() + retryAt - now)
      };
    }
  };
  return send;
}

// js/watch/watch.ts
var LOADING = Object.freeze({
  phase: "loading",
  payment: null,
  error: null,
  retryAt: null
});
var isOver = ({ phase }) => phase === "finished" || phase === "stopped";
var hasEnded = (snapshot) => isOver(snapshot) || snapshot.phase === "error";
function watchPayment(options) {
  const url = checkWatchOptions(options);
  const settings = { ...options, fields: { ...options.fields }, statuses: { ...options.statuses } };
  const { signal } = settings;
  const subscribers = /* @__PURE__ */ new Set();
  let snapshot = LOADING;
  let send;
  let running = false;
  function publish(next) {
    if (isOver(snapshot) || next.phase === "loading" && snapshot.phase === "loading") return;
    snapshot = next;
    if (isOver(next)) {
      send?.("stop");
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
  function start2() {
    loadCore().then(
      (Driver) => {
        if (running || !subscribers.size || isOver(snapshot)) return;
        running = true;
        send ??= openSession(Driver, url, settings, publish);
        send("resume");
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
      start2();
    }
    subscribers.add(notify);
    notify();
    return () => {
      if (!subscribers.delete(notify) || subscribers.size) return;
      signal?.removeEventListener("abort", stop);
      running = false;
      send?.("suspend");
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
      if (send) return send("refresh");
      if (snapshot.phase !== "error") return;
      publish(LOADING);
      start2();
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
  LOADING,
  watchPayment
};
