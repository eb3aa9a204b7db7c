// target/core/watch/packed.js
var packed_default = "#{,{>{8$###${I6{+%{J{J#{+${J${J{+&{J{J{J${J{+'{J{J{J{J#{+${J#{+&{J{J{J#{+%{J{J${J{+'{J{J{J{J${J{+({J{J{J{J{J#{+#${J{+#${G{+%{J{G${J{+%{G{G${G{+${G${G{+-{J{G{J{J{J{G{J{J{J{J#{+${G${J{+({J{J{J{I{G#{+,{J{G{J{G{J{J{G{J{G${J{+${J${G%|R$H${,${,#'${,${-#'${,${.#'${,${/#,${,${0#,${,${1#%${,${2#(${,${3#%${,${4#%${,${5#&${,${6#)${,${7#$${,${8#$${,${9#%${,${:#&${,${;#-${,${<#-${,${=#$${,${>#*${,${?#,${,${@#0${,${A#%${,${B#-${,${C#$${,${D#,${,${E#%${,$d#.${,$e#1${,$f##${,$g##${,$h#$${,$i#$${,$j##${,$k#&${,$l#&${,$m#2${,$n#)&on+&(3&4()##$('#$#.#((+*(&$#%&$#$5%))#+$+*#*#&)*#'+*##'%&'//#$######(''(#%%$#(&$#$)6&{J$d{KC.{J#d|+M.{J#d|;M.*L-$o%#$p#p$q#H$r#M$s&$$t&%$u#j$v#o$w#{5$x#{3/$%-|E{7n|aH&;{J*{G&{I%{JF#d|3${6E(G#C#'{JC#K%#'cd|HCD)d|B#/%.C#d{JY%#C#d+{6E2K%#d${5D)C2C)Y%#C(C2Y%{3C(C#Y%{/C(C#d+{5E+Y%{+C(C'Y%{7e&DG%c%c%c%c%c%c%cC%1((#$%&'.e'DG/'.e)DG/&.C'd{wGd,3hE%3{+C%3{4d|r${<h0&e(DG/%.e*DG/$.C#K%{[)C&j0$C#d|3({5D)%c%c%cC%d({61%#$%.C)L&#EGe%t0&C'd|QGd*3hD-C(d|c#{5C'd|XGd)3hE%3kC#d|r|r&C(N&{CE@|o&d#C@g########{1>C@g####|S|r|bc{/>d#C(K%{;>E/^$|o(C%3{432DCCGe$t'cC#N&|;(D@33C@{lDA.C(d{s${5C-d|^Gd'3cC(K%{s$E%d{K{K{K{K{Ci'{Ie#(C(d|c#{5C(K%{w$E'C(K%|#$3JC%C'3aC(N&{CDBC(L&{;.DGC(d{s${5C-d|bGd&3cg########D@C(K%{s$E%d{K{K{K{K{Cj'cC(d|c#{5C(K%{w$E'C(K%|#$3SC%C'3aC(N&{Cg#####c{Zc{mg########C(K%{;>D@.C#C@\\&|c(C#CA\\&|[(C#CC\\&|S(C#CB\\&|K(C#CGZ&|C(C/d|;${6E,d|r|r&{<d|W#r'c%cC(d{s${5C-d|eGd.3cC(K%{s$E.d{K{K{K{K{Ci0#CBC@{kCCCG{r>D@C(K%{w$E&C(K%|#$E%{5D*C&D'%c&cC%'cC'P##d,{6E0d:nd$C0{?d{f{K{K'{<h{=0%C'd${5D'C%d${6D%/$..d#D%C*D'.%{I%c%c%c&cC%'cC%C'{5E*d${6P##E0d,{6E1d:nd$C1{?d{f{K{K'{<h{=0%C%d${6D%/$..d#D%/$.C'P##d|4#{6d|r${<d=r'cC0d|G#jC%d%p{=0$C*d%{6P##d|@#j0$C*d&{6P##d|:#j0$.C(d|c#{5C'C%3JC(K%{;h0$C(N&{CC@{lg########3{(DAe$/%.C(d|c#{5C'C%3SC(K%{;h0#C(N&{Cg#####c{Zc{mDAe$/$.e#.DIC.C&3a.(C#K%|k(34D%C$C$C(K%{7d{K{K|3#C%35d)C&3{&.C-3{4C,d|r|r&{<d|W#l0&C)3{'C)e%Z&#d%D)e,DG/%.C)L&#C)e%Z&#e%t0%%{IC#R$|o(D/C#K%|k(D9C#N&|c(DBC#N&|[(DCC#N&|S(DAC#N&|K(DDC#L&|C(DGC'3{9E%d${>D:C%h'c%cd#D%C(d#]#{_$C(C(d|_#{5Y%{[$C(d|K#{5C'd|pGd(3hE*d|*Id)3LC(K%{#d${<'cC(d|c#{5C(K%{'E%3UC%3{4C(K%{?E)d#C(K%{;E'd{K{K{K{K{Cj>D%C(K%{CD&(d{K{K{K{K{CD'C(d{K{K{K{K{CY%{;.C%C&d|0Id53uD4C'C)3{.C(d|c#{5C*d#C(d{[${5C4>E-d#3I%cC(K%{;E5d{K{K{K{K{Cj'c%cC(K%{?D6C(L%{?EH{rE,CHeC{S{rE.d|LId+3]D%C(d|ZIK##Y#{FC(d|WIK%#Y%{Cd'd)C%>D)C(d|k#{5D;C(K%{[$D<%c&c%cC0d*i0%C0C;{5P##D&C4'cC(d[{5C&3{#C(K%_D7C(K%[D8(C<K%#d{KCd+3hD%C(d|C#{5C&3{#C%C(K%sE8C(K%wE73hD1C%3{4C(d|;#{5C13vd#D%C(K%od#C(K%kd${<>D'%c&cC%C'j'cC(dc{6C1C%3{2C(d{s${5C(K%gE33UC33{4C(K%{s$E3d{K{K{K{K{Cj'cC(K%{w$E=C(K%|#$C,C.3]D?C3C=3aC?0&.C%d${5D%/$..C'D%.C13{4C%C'l0$.C0d${5D0C&C)C,C.C8C73]>D)/$..C&D).36D&C(dS{5C)3{#C&d{MHd*C(K%SC(K%W3xC&d|XGd)C,C.3xd{DD%&cC%'cC(dK{5C%d{[H{5P##E'3zC(K%OD,C(K%KD.C(d|c#{5C*C-C'3IC&C.C,C(K%{?E'd#C(K%{;E,d{K{K{K{K{Cj>C(K%{C3xC,C'3{.C%d${5D%/$..C(d|c#{5C*C-d+3IC(K%{;E%d{K{K{K{K{Cj'c%{IC(K%{?D'C(d{s${5C(L%{?EH{rE,CHeC{S{rE.3Z%c%cC(L&{s$e$t'cC(N&|#$E@g###|[{AkZe{.'cC@g#####c{Zc{mD@/&.C@g##{[A|7|/|Ie{.0%C@g#{k|K{PzW{Af{.h0$C@g#####c{Zc{nD@(C(d|c#{5C,C.3JC(L&{;e$u0$C(N&{CD@./$.e#/$.e#C@g##{K|Y|g{C{7e{1h0#=e$.DIC%C'3a.C(d|c#{5C*C-d,3IC(K%{;E'd{K{K{K{K{Ci'cd#D%(C(K%{?D-C(d|c#{5C(L%{?EH{rCHeC{S{r3Zd#D%C(L&{;e$t'cC(N&{Cg#####c{Zc{mEE{dg##{K|Y|g{C{7e{.D%.C'C-3a.C(P#{_$'cC&3{4C5C63a/$.CGe$t'cCACDCB{k{lEDC#N&|+({l{dCCg#####c{jc{k{/'cC#CD\\&|+(..C&d{pId,%{JC%'c%cCECACB{l{kDAC#L&{s(e$t'cCAC#N&|#(E@{l{dCCg#####c{jc{k{/h0$.C#CA\\&|#(C#e$Z&{s(CAD@.(C#CIZ&{s(C#C@C#N&|+({kE@\\&|#(d{L+CIs0$=.C@373F.3,C&d{[Hd'C(K%{7d{[Hd'3h3,C5C63a/%..d*D)d#D&.C*3{4C)d|r${<d*i0#C(d|c#{5C$C&C(K%{738E%d|=Gd'3hE&3kC&3{4C%d|AGd,3{%D&C%d|JGd*3{%C(L&{CDIC(L&{;DGC%3{4d|r${<E%{xe{K%e#C&d|r${<d$i>{O|2DAe%CGC%d%i>/%..e-.DGC9C:3{,CGe-u0$d%D)e,DGe#DI/$.C)L&#C)e%Z&#e%t0$C#K%|k(C#P#|q(3{,d#D)e,DG.33D@C(d|c#{5E%3&E'd|(Gd23hE*3eC(K%{?E&d#C(K%{;E-d{K{K{K{K{Cj>C(K%{Cd|7Gd)3uD,C-C&3{.C*3{4C'3{439DCC#C$3:d#j]#{l(C#N&|C'DBC#P#|S'D'C%C+3YC(L&{;e%tCGe*u{='{Gg########(C(N&{C.DDC#C,]#|S'C#CC\\&|K'C#C@\\&|C'd%D%C#C#N&|k'C@C@CBC'd%i>{lCD3{({kE@\\&|k'C#P#|['D'%c%c%c%c%c%c%c%cd(CG{rd&{6CGe%{#>d${61)#)$%&'(.C#d#]#{k(/).C+3fh0'C#d&^${c(/'.C'd%r0'd$D%C+d$C(e#C@3K/'.C'd%r0&C#CGe%uE*]#{m(d#D&d#D%e#DH%cC*'c%cCI|2DBCA|0EH{rD%CHe{K%{NshC)d|r${<E*d%j{=h'cCGDH/$.d$D&%cC*C#P#{n(i'cC#L&{K'sh0$.C#e$Z&{K'C#C@g####c{Bnd{k\\&{S'.CGDH/%..C#e#Z&{K'.C#C)]#{n(C#d%]#|['C#d#Y%{g(C#d&^${c(C#L&+e$t'cC@C#N&3{lg#####|l(d{1'cC#C#N&;g|6|hK{'{Z|5|`b{mg######|cb3{(\\&;..C#C+3gEA\\&{S(C#CBg########CBg#####o|pc{0>g########CBg########{/>g########CH{rd${<>EB\\&{['%c%c%cC'd$j'c%cCBg########{/hC#N&{c'C@{/{=0%C%d${<0#C#P#{k'd${<0%.(C%d${<'cC#d#]#{k'(C#C@CA{.E%]#{k'C%0%.CBg########{/hC#N&{c'C@{/{=0$.C+C@3Xh0%/$.d%D%C)d|r${<d%l0(CACCg{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{kC#N&|+'g#####c{je3{){mC@C@C#N&K{lg######|c{JC#K%C>{l{k3{(D@.C#C@\\&{S(C@DA.d%D%C)d%{6d|r${<d&n0&C#N&{S'CA{.hC&{<0&C#e{K{K{K{K{K{K{K|k|r#Z&{S(/&.C'd%r0%C+C)d|r${<C/CICA3K/%.C#d$]#{k(.C+3T.%c%cC#P#|['E'd$p'cC#P#{k(d${<h0$.C'd$j0$d$D'C#P#|S'd${<h0$.d&D'C#d&]#|['C#C+3g\\&{S(d$D%.C(d|c#{5C+3Y%cC(L&{;s'cC(N&{Cg|o{t|d|Ep{-sb{.'cC#%{JC#N&|k'D@C'd%i'cg########C#N&{['C#N&{c'C@{/>EAg########{/'cC#CA\\&|c'd$/%..C#C@\\&{K(C#d#]#|\\'d#.]#|['e$DGd#D%&cC%d|S&j'cC#C%{5E'N&KDFC'C@\\&KC'L&CDHC'CGZ&CC%d3{5D%CFD@CHDG/$..C#d|3({5E'3{'e%DGC#e%Z&|3(C#C#K%{[)d${5E)Y%{[)C#P#|['D*3;D%C(dC{53wC(K%Cd$i'cC(K%G3{4(C$C$C%34C*d$iE*3<d(C)3{&e#DGC*h'ce$DG33D@.C(e#Z&{S$C(e#Z&{K$C(e#Z&{C.C'3{'C#e#Z&|C(C#C@\\&|;(C#CGZ&|3(C#d#]#|q(C#d#^$|o(C#C%Y%|k(C#C(L&{;Z&|K(C#C(L&{CZ&|S(C#C(L&{K$Z&|[(C#C(L&{S$Z&|c(/%..C%d%i0#C#d|3({53{'C#e%Z&|3(.C(d{s${5C+3YC#d{[){5D)C(L&{s$e%t'{Jd#(C(N&|#$D@C$C)d'3{7E%C@3=D'C%3{4d$.D%C#K%{K)C#K%{O)3{/C#C'Y%{O)C#C%Y%{K)C+3VE'C#K%{S)E%j'cC''{JC$C)d&3{7D&C(d;{53&E'd|cFd3C&3nd{3D%C(K%?D)C(K%;D/&cC/C)3{6C'3{4C%'cC%d|#G{5K%#D)C%d{wG{5K%#D*C(d3{53'E'C*C)C&3nC%d+{5D%C(K%7D)C(K%3D//$..C#K%{S)D%d$(d#.D'C%C#K%{W)3WC#C&Y%{W)C#C'Y%{S).C(d{[${5C+3PC(R${m$D&C(R${k$D'C(d{s${5C+3PC(P#{o$E*d%{?E%K%|3KD+C%K%{sKD/C#N&{[(D@C(N&|#$DAC(L&{s$DGC#N&|k'DBd|:HD%d*D)C(N&{c$DCC(L&{[$DH%c%c%c%cC'd${61&#$%&.d|AHD%/%.C*d(i'cd|kHD%d,D)/%.C&d{x&i'{Jd|HHD%d/(d|`Hd|THC&d|f&nE)>D%d.d/C)>.D)/$.d#D%.C$CBC+C/CH{rE$CCg########C$>C%C)d#C%>d|r|r|r*C&C'd%j>CG{rC@CA{1{<3>.C(K%{73{4C#C23{0C(d|3${5G#2(d|SLD)d>..D#C(C#Y%{3C(C)Y%{/C(d#Y%{+C'3{4C(K%{3D$C(K%{/D#C(K%{+'cC#C$3{0d#D#.C(C$Y%/C(C#Y%+C(K%+E#d$C#>C(K%/d#C#>3{:#.|Y-&/{J${G${IF#d{k${6E'G#%c%cC%'c%cC%K%#K%#d{SCd)3hD)C'd|C#{5C&3zC'd|;#{5C)C'K%sE+C'K%wE*3sC'K%kd$i'cC'K%oD(C)3{4C'd|[#{5C(3eC'K%{3d{K{K{K{K{Cj'cC'C'K%{;Y%{S$C'C'L%{3Z&{K$C(3{4C'K%{K$C'dS{5C$C'K%{O$E,C'K%{S$3Ld$D(C'K%Sd${<'cC'K%WD$(C%K%#K%#C+C*d{K+31d#D(.C,3a(C%K%#K%#C+C*30D$C'dK{53wC'K%Kd$j'cC'd{K${5C$3UC$3{4(C'K%OD$C%d$]#'C%K%#K%#C+C*C$31C'd{K{K{K{K{CY%{K$.C(3{4C'C'K%{S$Y%{+C'C'L&{K$Z&{#/%.(C)3{4C&d|r${<E)'{JC)d+j0'C'dc{6C$d|BId-3LC'K%cD(C'K%g(C'd[{5C$d|XGd)3LC'K%[D(C'K%_.D$.C(d$j0%C'd|K#{5C$3UC$3{4.(C'dC{5C&3zC'd;{5C$C'K%CC'K%G3LC'K%;d${<h0$C'd|K#{5C'K%?E$3UC$3{4.C'K%{#E-d{K{K{K{K{Ci0#C'L%{'D4C'K%{+D1C'K%{'D0d#D$%c%c%cC&d|r${<d${61,$$#####%%#.C#C1Y%+C#C0Y%'C#C-Y%#/&.C%h0#C'd{K${5C%K%#K%#d{YCd+3hE$3kC'K%{K$D/C'N&{S$D3C$3{4d|r$C3|o&d#C3g########{1>C3g#####|S{:c{/>d#C/>D$.C'd$]#{?C'd#Y%{;C'C4eC{S{rE)Y%{7C'C4{rE+Y%{3C'd|[#{5E%dP3tD&C'C'K%{;E(Y%{CC%3m=C'C'K%{;E,Y%{GC%dQ3t'cC%3m=.C'C'K%{;E.Y%{#%cC'd|[#{5E%d|8#3t'{JC%dN3t'{JC%3mE*d|X#kC'P#{?{<(C%dP3tD*d#C%3mE%{6C%C*>D*C'P#{?C%d|X#k{<.(d#D*C'P#{?C/{<.'cC'K%{;C'K%{7i'cC'C)Y%{S$C'C+Y%{O$d|`Id$C&>D+d#D)C,C$d#C/>{6C*{5E,d${6D%C(C.C(C.m>D2C'C'd|K#{5Y%{[$C'C'd|k#{5Y%{W$C'C'd|o#{5Y%{K$C,D*d$D$&cC2C(E.j'cC'd3{5C'd{K${5C(3[C(d${5D(C'K%3C'K%7d|_Id$3y0$C(C*C(C*m>D*C.C%C%C.m>D%C&D)C+D$/$..C'd#Y%{g$C'e{K{K{K{K3Z%{_$C'd{_${5C$C)3NC%C*C%C*m>D$&cC$C%i0&C'd{_${5E&d|^Id$C%C,iE)>C)3NC'd+{5C'd{K${5C%3[C&C'K%+C'K%/3NC%d${5D%/#.#..C'd{K{K{K{K{CY%{_$.C/'cC-C03ad{K{K{K{K{CD-(C'C1Y%{S$C'C0Y%{O$.C'K%{_$D$C'C-Y%{K$C#C'd{K${5E%C'd{_${5E&C$d{K{K{K{K{CiE$>E)L%#Z%#C#C)K%+Y%+d{K{K{K{K{CC-C$>C&C%C$>K%'3{./$.C#d{K{K{K{K{CY%#.C'd{k${5G#.{\\*%-{J${IF#dS{6E'G#C'd$]#OC'd#Y%KC'C%Y%GC'C$Y%CC'dC{5E$3dD/C$dO3{-C'd;{5C$d'3^C'K%;D&C'K%?D(C$dP3{-C/hC(d'i{<E+'cC$d/3iD%C$dP3{1C$dB3iD)C$d|G#3{-C$3RD,C&D$(C$3dD*C$dP3{-d{'D%%{J&cd#C%h0$=C*C%d|`F{5P##d3{?C%d|_F{5P##d+{?{=C%d|aF{5P##d;{?{=j'cC%d&{5D%C)d${5D)/$..C)d${5.D%C('cC'dC{5E)3`D$C)3RD,C&D)(C'dC{5E$3mD)C$dC3{-C$3RD,C$3`D$..%{JC'dC{53dE(d|r${<h'c%cC(d;{AD&C(d3{AD*%cC(d+{AE-d|r${<E('cC&d|G#jC*d|r${<E.d|@#j{=C&d|6#jC.d|G#j{=C(d|H#j{=C(d|:#i>h0$(%cC*d|r${<E(h'cC&hC&d|M#i{='c/'(/%.#.C(d|H#j0#C&d|G#j0&/%..C&d|G#j0$C*d|r${<E&d|7#jC&d|F#j{<C+{=0$d#D(C-d|r${<D+d#D&%c&cC&d'i0$C+C&d|_F{5P##j'cC&d${5D&/$..C&D(.C'C'P#OC&d'j{<]#Od{Gd{FC*d|r${<d|7#i>C({6d{[?{7/&.C'dC{5E&dP3tE(h'cd#C&dN3th0&=.C'dC{5E&d:3iD*C&d]3tD+C'd3{5C&d%3^d#D&C'K%3E-d^o'c%cd$D&%c%cC'K%71&#$%$.C+d${>D&/$.d#D&..C'C'P#OC&{<]#Od#C-d_{7C*d{[?{7{5E&{6C&C(>/%..C'd#]#Od#.D(C'dC{5E&dC3{-C&dK3t'c&cC'd+{5C'dC{5dCd|q#3_C'P#+0#..C$C%C)3bD&C%d#oC)d#o{='{Jd#(C$C%d${5d$3bC&m.'c%cC'P#Od${<h0#C'K%KC'K%Gj0#C#C&|*g####{;{d{_d{mC,C(d{c{C{7{5|*{k\\&+e$D0..C#C0Z&#C'dS{5G#.|`'&'{G'{J%{I%{JC#P#|S'D-C$d|r|r&{<d%i'{Jd$D.d$C%d|r|r&{<E,d{x&i0$=d#D.C&{rC,d|j&i{<(d#..D,C#%{GC#P#|T'D/%cC-d$j'{GC#N&|c'(C#3gD(C#N&|c'D)%cC$d|r|r&{<d$j'cC#P#{c'C(C){/{<h0$.C#C)g####{KrEd{k\\&{['.C#d$]#{c'C,0$C#3g/%.D).C#C%^${](C#C$^${[(C#C#K%{_(d${5E$d{JC$>E$Y%{_(C#P#|K'D%C#N&|C'D(C)d$dBC$C$dBr>{?|+g#####c{zc{mC#N&|#'3{)g{e{d{d{d{d{d|\\bC(g{e{d{d{d{d{d|<b{mg{e{d{d{d{d{d|\\b{kC%d%i>{m{k.E(\\&{K(C#d&]#|S'C.'c%cC#N&+D*C#C)\\&+C#L&#D1C#e$Z&#C#P#|3'd$j0#C1{rC)C*{lg####{Kr5d{0{<C#N&3E*g######|cb{/{=h0#C#C*C#N&{s'E*{mE+C+{kC'gVVVVVV|Vb{mg########C&{rd${<>3{(g#####o|Pc3{)C*{ng######|cb3{(\\&3..C,'cC&e$t'cC#P#|K'D$C#N&|C'D(C#N&3D*C#C'g####c{Bnd3{)C){kg########C(C$d%i>C*g#####c{Zc{m{m{kE(\\&{K(.C#C(C#3g3{(E'\\&{S(C#C'\\&{K(.C-hC/{<'cC#3T..|@%$/{JF#dS{6E'G#C&d${5D/%c&c%cC)C&C&C)l>E*d${5D,C)D(%c%c&c%cC(C/i0)C(C*i0#C%C({5D1C(d${5E.D(C1P##dQj0$/%..C,D./$.C.d${6D*.C'd;{5C%C&C)C*3\\C'K%;E)h0#C'K%?D(C'd3{5C-C$C+>E,3vC'K%3d$i'{JC'K%7D*C'dC{5C)C(3ZC'L&Ce$u0$C'N&K|o%E(d#k'cC(C(C*{5E(p0%.C(C*r0$C'C,C(3{2C'K%'(C'd+{5C,C)C(3sC'K%+d$j0$C'K%/.D2C+C-3{6d$D+C2D-C.D)/$..C+C-3{6d#D+.C#C-Y%'C#C+Y%#C'dS{5G#.|6&$%{JF#d{['{6E-G#&cC,d|S&j'cC,C-dS{5{5e#Z&#C,d3{5D,/$..C-d#]#KC-e#Z&CC-e#Z&;C-d#Y$+C-d#Y#.d+d{k)3OE,e{K{K{K{K{K{K{K|kbZ&CC,e#Z&3C,d#Y%+C,e{L{K{K{K3Z&#C,dK{5C-dS{5d|S&|o-##C,e#Z&{S'C,e#Z&{[(C,e{K{K{K{K{K{K{K{CZ&{S(C,e#Z&{K(C,d&]#|c'C,d%]#|['C,C'd#j]#|C'C,C&g#####{S|6cC%>\\&|;'C,C$g#####o|PcC#>\\&|3'C,e#Z&{c(C,C-L&3Z&{['C,C-L&;Z&{c'C,C-L&CZ&{k'C,C-P#K]#{s'C,g#####c{zcC+C(hC*h{=E#>\\&|+'C,g#####|#{xcC)C#>\\&|#'C,d&^${k(C,e#Z&|#(C,e%Z&|;(C,d#Y%{S)C,d#Y%{[)C,d#Y%{c)C,e#Z&|3(C,d*]#{v(C,C-L$)Z${m(C,C-P#1]#{u(C-d{['{5G#C,d+{5.{f%$*{JF#dC{6E&G#%c%cC%C#K%#E'C#K%+E*{6n'{JC%C%C*{5E(p'cC&d7{5D+d+C(C'd${?E,C(C,n>E(C(d+p>E(d#q'cC''{JC#K%'D)C&d$Y%?C&d;{5(d#D'C&d?{5.C'Y%#C&K%?'{JC&K%;E''{JC)C'd$C(3q(C&d+{5C(3{*C&K%+.(C&C(3{*C&K%#.E''{JC#C(Y%#C#C'Y%'/'(C&d$Y%7C&d3{5D+C(.D).C+C)Y%#.#(C%h0%C#K%'.D'.C%h0#C'C*{5C$C%|o-##.C#C%C*{5Y%+C&dC{5G#.{m%$){J&c%cd|#Md|#MP##E%d$C%>]##C%h0#&cd|#MP##'c/$(/&.#.#..d#d+C#C#d+p>{6D(d+C$C$d+p>d*{5d{C{<E#d|r|r&{5E$d{K{K{G{<D)C$d3{AD*d|'MD$%c%c&cC$E%K%#E$d{Jj'cC#C$C$K%'{5E'r0$C$C(C'C#{6{<E&n0$(C*c#E$d{Ji0%C$d3{?C)3Qd|'MD$/$..C#C&{5E#C'l'{JC#C$Y%#C#C'C#{6Y%'C%C#Y%#C#K%#(C%D#C$.D%C$C&j'cC%C&C${6Y%'(C#C%K%#Y%#./$.d#D&.d|#Md#]##C&.{[%&'{J${G${I%{Id'D&%c%cC$P#{f(E'd%{6d|r${<d'r'c%cC$3f'{Jd((C$P#|K'd${<'{Jd%(d&D&C$R${[(E%d&j'{JC$N&{K(D)C$R${](D(/)(C'd*j...D&d&D%C$R${[(E'd&i'cC$N&{K(D)C$R${](D(/$.C$N&{K(D)C$R${](D(C&d&{6d%r'cC'D%e#/(.C'D$/%.(d&D%C$N&{K(D)C$R${](D(C$R${[(E$d&j0$.e#/%.C$D%.e$.D*C#C(^$5C#C%^$3C#C&]#7C#C)\\&+C#C*Z&#.|P$$&{Jd+C$C$d+p>d*{5d{C{<E%C#{5D&d|'MD$%c%c&cC$E'K%#E$d{Jj'cC$C&i0%C#C$p0$/&..C#C%Y%'C#d{JY%#C'C#Y%#2.C%C$K%'{5D%C$K%#E$d{Jj'cC$K%'E&C${5C#i'cC$C%C&{5Y%'C'C$Y%#2..C'C#Y%#C#C$Y%#C#C%Y%'2.C$K%'E&C${5C#j'cC#C%Y%'C#C$Y%#C'C#Y%#(C$C%C&{5Y%'..|0$$'{JF#d3{6E%G#C#d;3iD$C#d]3{1C#d^3id_{7C$d{[?{7{5D$C#d]3t'c%cC#d^3iC${5D$C#dQ3th'cC#dO3th0$.d|W#D&&cC%d+{5C#dSd\\3_C%P#+h0$C'C%P#,dS{6d|r${<C&{7{5D'C&d-{8D&/#.#..C#C#P#/C$d|[*{7C'{5E$d{L|+{dLk{<]#/C#dC3{-C%d3{5G#C$.|4$%%{G'{JC$C%{5D)d#D%g######|cbD&C#E*%{I%c&cC$C)j'cC$d${5D#C$P##E$dS{6d|r${<E(d-l'cC'g######Gc{mC(|+{kD'd$D+C&g######Gcg######|cbC%d${<>{mD&C#D$/%(C%C$dQj{=d$D%C#D$d${<h0%/&.#..C+C'C&{nE&C&{,{<h0#C*C&\\&+e$/$.e#.Z&#.|]$%%{G${JC#3V'c%cC#P#|K'd${<0#C#N&|c'E%C#N&{S({.0#C#P#|S'D&C#N&|k'C%{lg#####c{Zc{kg########3{(D$%c%c%c%cC&d${61&#$&%.C$g########{/h0%/&.C$g########{/0%/$.C$g########{/h0#C#d$]#|T'/$.C#d#Y%{_(C#C%C${kE$3X'cC#d&]#|S'C#C$C#N&{K(C%3{(3{)\\&{K((C#C#N&{K(C#3g3{)\\&{K(....{q$$&{JF#d3{6E%G#C$3{+d|r${<E&d%i'{Jd#(d{dHd{_HC&d${<E&>d'd(C&>3GD&d$.D'C%d'{5C&C$C'>3eC%K%'E$d{K{K{K{K{Cj'cC%K%/'cC#C%K%/Y%+C#C%L%'Z%#(C$C%K%+3aC#d{K{K{K{K{CY%#.(C#d{K{K{K{K{CY%#.C'C&3{6C%d3{5G#.{G$${JC#P#{f(D$%c%cC#P#{e('cC#P#{d(C$d){6d|r${<d|o$l{=d${<h0%(C$d%{6d|r${<d'r'cC#P#{c('c/&(/'.#(C$d%iC#P#{d(d$j{=0&..C#P#{c(d${<h0$.C#3fd${>2.d#.{Y$$'{JF#d3{6E%G#C#'cC%d+{53&E(d|cFd3C$3ld{3D#C%K%/D&C%K%+D'&cC'C&3{6C(3{4C#'cC#d|#G{5K%#D&C#d{wG{5K%#D'C%3'E(C'C&C$3lC#d+{5D#C%K%'D&C%K%#D'/$..C$3{4.C%d3{5G#.|-$%&{G%{JC#N&|#'g#####c|2c3{)D%C#N&{k'C%g{e{d{d{d{d{d|\\b{m3{)D&g######|cbD'&cC)E(d|S&j'cC(d3{5D)C#C({5L&;e$u0$C#C){5N&3g#####o|`c{kC${lE%g########{.C'g######|cb{kE'C%C&{ng########C&g#####c{jc{/>{kg######bc{.{=0$..C(d|S&i.|-$&${I${G${JC$P#|S'E'd%l'cC#e$Z&#C#C$N&|['g########C'd$i>C$N&|+'{kC$N&|c'C$N&C{lg######|c{JC$K%;>{lg########3{(\\&+2.e%D%C$3V'c%cC$P#|K'd${<0#C$N&{K(E&g######|c{J{/C&g######|c{J{.{=h0#C#C&C$N&|c'{l\\&+e#D%..C#C%Z&#.{X$%${J${GF#d3{6E&G#C%'c%cC$P##dPj'cC#C$C%3S/$.C%d$j'cC$O#$d|2{Jo'cC#e#Z&#/%..C&C$d${5C%d${63SC&K%#'cC&N&+D'C#e$Z&#C#C'{e\\&+(C#e#Z&#..(C#C$d#3S.C&d3{5G#.{T$$&{JF#d3{6E&G#C&d+{5C$K%'C$K%+C$K%#K%#C%oC%{5E'C'd${53\\d#D%C&K%+E('c%cC'C$K%/K%#k0#C$K%3K%#C'o0#C(D%C&K%/D$..C#C$d$C%>Y%'C#C%d|_IC%>Y%#C&d3{5G#.{7$%{JC&C'p'c%cC&'cC%C&p'{JC%C&j(C$C&{5O##d|2{Jo.0$.C''cC%C'p'{JC%C'j(C$C'{5O##dck.0$.C$C&{5D(C'C&{6D)..C#C)Y%'C#C(Y%#.{A$${JC$C&i'c%c&cC$'cC%P##D&C#P##D'C%d${5D%C$d${6D$C#d${5D#dCd#C'd|4#{6d|r${<d=l>C'{=d|r${<dCd#C&d|4#{6d|r${<d=l>C&{=d|r${<i0$/%..d$2..d#.{<$&{JF#d3{6E&G#%c&cC%C'i0$C&d+{5C$dSd\\3_C&P#+'cd|3{O`C(C(d|3{O`q>d-{7C&P#,dS{6d|r${<{5D(C'd${5D'/$..C'D%.C#C%Y%'C#C(Y%#C&d3{5G#.{=$%{JC$K%+E'C$K%'l'{JC%d|r${<dCd#C'C$K%#{5P##E%d|T#{6d|r${<d=l>C%{>E%d|r${<E(nC&d|r${<C(l{='{Jd#(C$C'd${5Y%+d$.(d#.D$C#C%]#$C#C$]##.{%$&{JF#d3{6E$G#C$d+{5C#d'3^C$K%+D%C#C#P#/C$K%/E&d%{6d{H{<h{<]#/C#dC3{-C$d3{5G#C%dA{5d|W#{:d|%2{5C%C&d%i>.o$${JF#d3{6E%G#C#'{JC%d$Y%/C%d+{5(d#D#C%d/{5.C#Y%#C%K%/'cC%K%+E#'cC$C#3r..C%d3{5G#.h$${JC%C#C$d&kE&{6E#d'{8{5C#d{g{J{8{5C#d{[&{8{5C#d|`%{7{5C$d,d{HC&>{5d{d${7d%{5d({8{5d|`|gN{6.p$${JF#d3{6E'G#C$C%C&3*D$C'd+{53wC'K%+d$i'cC'K%/3{4C#d{K{K{K{K{CY%#(C#C$3eC$3{4.C'd3{5G#.e$%{JF#d3{6E$G#&cC$d+{5C#d|4#d|M#3_C$P#+'cC$P#,d;{?C%d+{A{=D%/$..C$d3{5G#C%.m$%{JF#d3{6E%G#C%d+{5C$3?C%K%+E&'cC#C%K%/E$Y%+C#C&Y%'(d{K{K{K{K{CD$.C#C$Y%#C%d3{5G#.e$${JC#P#{f(d*i'c%cC#R${[(d%j0#C#R${](d{_&{6E#d|r|r&{<d6r0#d|4{K3C#{AD$..C$d${<.z$${GC#N&|c'E$C$C#N&C{lg######|c{JC#K%;>{lC#N&3C#N&{k'E$g########C#N&|C'C#P#|K'd%i>C#N&{s'C${l{m{k{m{k.e$${JF#d3{6E&G#C#C$C%3+D#C&d+{53wC&K%/d{K+C&K%+d${<E$>3{4C&d3{5G#d{K+C#C$>.b$${JF#d3{6E%G#C%d+{5C#d%3^C#C#P#/C%K%/d%iC$C%K%+E#q{<{<]#/C%d3{5G#C#.B#C#'{JC$d#d{K{K{K{K{CC${6C#r>C#3O(C$..Y$${JF#d3{6E%G#C%C$3@C#C%K%#'{IC#C%N&+\\&+e$(e#.Z&#C%d3{5G#.`$${JF#d3{6E(G#C$C%C&C'3EC(d+{53wC(K%/D$C#C(K%+Y%#C#C$Y%'C(d3{5G#.^$&{JF#d3{6E$G#C$d+{5C#d{J3^C$K%+D&C#C#P#/C$K%/d#j{<]#/C$d3{5G#C&.`$${JF#d3{6E(G#C$C%C&C'3DC(d+{53wC(K%/D$C#C(K%+Y%#C#C$Y%'C(d3{5G#.>#C#C$C&d#d{K{K{K{K{CC&{6C$r>C%3q.Y$${JC#h'cd|SLd>3{:#.C#d+{6E#K%#D%C#3{$C$hC%d$j{<'cd{aCdb3{:#..Q#C%C&3OE%'cC&C$C$C&n>E&'cC%C#C&|o-##.C#C$3r.C%.f$${J&c%cd|#Md|#MP##E%d$C%>]##C%h0#&cd|#MP##'c/$(/&.#.#..C#C$3Qd|#Md#]##.P$${Jd$D'C$C%C&3hE$3{9'cC$3{4d#D'.C#C$Y%'C#C'Y%#.I$${JF#d3{6E%G#C%d+{5C#C$C$3_C%d3{5G#C%P#+.@#C#hC%h{='{JC#C%{=h(C#C$C%C&3y..I$${JC$3.'{JC$3/D$d$(d#.D%C#C$Y%'C#C%Y%#.L$${Id|3ML&#D$d|3Me#Z&#C#C$eC{Sa%'C#C${rd$iY%#.<#C#C$C%C&'{JC&C'3G(d{L+.3,.x$%{JC$C&i'c%cd#D&C$h0#&cC#P##E'C%P##E(i'cC#d${5D#C%d${5D%C$d${6E$0$/%..C'C({6D&.(d$D&.C&h.D#C#C$d|r${<d%{?E$K%{kJY%'C#C$K%|;JY%#.D#C#C$d|r${<d%{?E$K%|cJY%'C#C$K%{WKY%#.{,$${J%cC#C#K%#d${6E$Y%#C$h'cC#d|;({53{'C#K%{S)C#K%{W)3{/C#K%{[)C#K%{_)3WC#d{Ji0$C#C#K%'d${6E$Y%'C$0$C#d{k)3r...9#C#C$C%3hE#3{+C#3{4d|r${<.=#C$C#C&C%3{8C#C&d*3{83)C$3{4.<#C#L&#e%u'cC#K%[C#P#a3{,..7#C$C$C#C#C${.>C#C#{->.7#C#C#C$C#C${.>C$C${->.=$${Jd$C$3OD%C#C$Y%'C#C%Y%#.9#d%C#3AE#d#jC#d|r|r|r*i>.6#C$d${<h'cC#3$.C#3{4.7#C#C$3t=&cC#dC3t0#..7#C#d{K{K{K{K{Cj'cC#C$3a..2#C#'cC$3%C$3{4..6#C#C#K%#d${5Y%#C$3{$.6#C#C#C$3tC#P#/{<]#/.7#C#C$C%3-Y%'C#d$Y%#.4#d|3MC#{xeC{Qe${OZ&#.2#C#d{O+r'cC#3#..0#C$'cC#C$3r...#C#'cC$3{4..0#C#C%C$K%#3(.-#C#C%C$3(.,#C#3Bd#j.,#C#C$3C#..|3-%#d{KC.{x-{>{?{,{?{@{>{0{>{1{4{0{7{/{>{/{0{.{4{8{,{7{>{,{?{?{0{8{;{?{0{/C{?{:C{?{,{6{0C{:{B{9{0{={>{3{4{;C{:{1Cu{@{>{?C{A{,{7{@{0C{B{3{4{7{0C{4{?C{B{,{>C{-{:{={={:{B{0{/{={0{.{@{={>{4{A{0C{@{>{0C{:{1C{,{9C{:{-{5{0{.{?C{/{0{?{0{.{?{0{/C{B{3{4{.{3C{B{:{@{7{/C{7{0{,{/C{?{:C{@{9{>{,{1{0C{,{7{4{,{>{4{9{2C{4{9C{={@{>{?{4{9{?{0{={9{,{7C{0{={={:{=]C{0{9{?{0{={0{/C{@{9{={0{,{.{3{,{-{7{0C{.{:{/{0]Cw{3{0CmvC{-{4{9{/{4{9{2C{>{3{:{@{7{/C{:{9{7{DC{0{A{0{=C{;{={:{/{@{.{0C{,C{A{,{7{4{/C{A{,{7{@{0C{:{=C{?{3{0C{>{;{0{.{4{1{4{.CJ{4{9{A{,{7{4{/JC{A{,{7{@{0|3#{.{={,{?{0{>R{5{>P{>{D{>PSQVQTSZR{>{={.R{1{@{?{@{={0{>R{5{>{;{4Q{={>#{>{={.R{B{,{>{8R{B{,{?{.{3R{8{:{/Q{={>#R{={@{>{?{.RX\\[SZYTY{0T{1{,UXWSZUW{-{1{-{,{.TW{/Z\\ZY{/Z{0W{,V[YSR{7{4{-{={,{={DR{,{7{7{:{.R{>{={.R{={,{B{*{A{0{.R{8{:{/Q{={>###r4##8###e###$###mdqihepdudsupd{$mxqmxodxjvhsrfwqryghfhfps{A{4{>{4{-{4{7{4{?{D{.{3{,{9{2{0{:{9{7{4{9{0{1{:{.{@{>{;{,{2{0{>{3{:{B##5##)###)5##(###.5##+###{;{0{={>{4{>{?{0{/{A{4{>{4{-{4{7{4{?{Dv{?{,{?{0{3{4{/{/{0{9{3{:{7{/{@{9{>{0{?{?{7{0{/{.{3{,{9{2{0{/{3{0{,{/{0{={>{>{?{,{?{@{>{/{,{?{0{,{2{0{={0{?{={DP{,{1{?{0{={0{C{,{.{?{:{@{?{.{:{8{0$%&'()*{-{:{/{D{1{,{7{>{0{?{={@{0{7{:{,{/{4{9{2{B{,{?{.{3{4{9{2{;{,{@{>{0{/{={0{?{={D{4{9{2{1{4{9{4{>{3{0{/{0{={={:{={9{0{?{B{:{={6{?{4{8{0{:{@{?{={,{?{0{*{7{4{8{4{?{0{/{-{,{/{*{={0{>{;{:{9{>{0{@{9{,{A{,{4{7{,{-{7{0{9{:{?{*{1{:{@{9{/{,{8{:{@{9{?{={0{.{0{4{A{0{/{.{@{={={0{9{.{D{,{/{/{={0{>{>{8{0{8{:{@{={4{0{C{;{4{={0{>d{?{0{C{;{4{={0{>l{9{1{:{={8{,{?{?{4{7{7{B{,{?{.{3P{>{?{,{?{@{>RT{0{C{;{4{={0{>{*{,{?{.{,{9{.{0{7{0{/###$#)&'(%QSP{;{0{9{/{4{9{2{.{3{0{.{6{4{9{2{;{,{4{/{0{C{;{4{={0{/{.{,{9{.{0{7{7{0{/{1{,{4{7{0{/{@{9{6{9{:{B{9##)###)###+###+###*###*###'###&###,###,###{05##$6##*6##26##|:5##:6##A6##E6##H6##Q6##*###+###'###*###,###)###*###{96##{@6##{H6##{L6##{S6##{\\6##{b6##*###+###)###+###+###(###{h5##{o5##{w5##|%5##|-5##|55##{.{,{;{,{.{4{?{DC{:{A{0{={1{7{:{B###{04##s###?###(###{.{7{:{>{@{={0C{4{9{A{:{6{0{/C{={0{.{@{={>{4{A{0{7{DC{:{=C{,{1{?{0{=C{-{0{4{9{2C{/{={:{;{;{0{/##Q###R###S###T###H4##L###|;###O###H4##L###|.###C###{9{@{7{7C{;{:{4{9{?{0{=C{;{,{>{>{0{/C{?{:C{={@{>{?w{={4{0{/C{?{:C{>{3{={4{9{6C{?{:C{,C{7{,{={2{0{=C{.{,{;{,{.{4{?{D#{04##s###O&##,#d|'M.(|r|r|r|rU";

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
  function __wbg_callback_aad14e84e2a6e8ca(arg0, arg1, arg2) {
    const ret = getObject(arg0).callback(__wbindgen_enum_Signal[arg1], arg2 >>> 0);
    return addHeapObject(ret);
  }
  function __wbg_clearTimeout_b2b262908c3add83(arg0) {
    clearTimeout(getObject(arg0));
  }
  function __wbg_compute_82cf2926a6af9a94() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = getObject(arg0).compute(getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_document_a053133e82c4c73f() {
    const ret = globalThis.document;
    return addHeapObject(ret);
  }
  function __wbg_get_6f2ad78f67ed3449() {
    return handleError(function(arg0, arg1, arg2) {
      const ret = Reflect.get(getObject(arg0), getStringFromWasm0(arg1, arg2));
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_get_76d28aff559d2e87() {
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
  function __wbg_listensOn_107983d180dae83f(arg0) {
    const ret = getObject(arg0).listensOn;
    return ret;
  }
  function __wbg_new_5f28518387ad0e34() {
    return handleError(function() {
      const ret = new AbortController();
      return addHeapObject(ret);
    }, arguments);
  }
  function __wbg_new_896b627f8f7077e8() {
    const ret = new Object();
    return addHeapObject(ret);
  }
  function __wbg_now_174182899073439a() {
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
  function __wbg_readBody_c85ff0bb52e1595f(arg0, arg1, arg2, arg3) {
    const ret = getObject(arg0).readBody(getObject(arg1), arg2 >>> 0, takeObject(arg3));
    return addHeapObject(ret);
  }
  function __wbg_removeEventListener_4e20bd5fac3de092() {
    return handleError(function(arg0, arg1, arg2, arg3) {
      getObject(arg0).removeEventListener(getStringFromWasm0(arg1, arg2), getObject(arg3));
    }, arguments);
  }
  function __wbg_report_62c2fdd53d2db083(arg0, arg1, arg2, arg3) {
    getObject(arg0).report(getStringFromWasm0(arg1, arg2), takeObject(arg3));
  }
  function __wbg_request_dddf0a18fe1f2943(arg0, arg1, arg2) {
    const ret = getObject(arg0).request(takeObject(arg1), arg2 !== 0);
    return addHeapObject(ret);
  }
  function __wbg_round_7a7cbefeffde7a57(arg0) {
    const ret = Math.round(arg0);
    return ret;
  }
  function __wbg_setTimeout_6e9d40b3296dc176(arg0, arg1) {
    const ret = setTimeout(getObject(arg0), arg1);
    return addHeapObject(ret);
  }
  function __wbg_set_7150fb186cbec936(arg0, arg1, arg2, arg3) {
    getObject(arg0)[getStringFromWasm0(arg1, arg2)] = takeObject(arg3);
  }
  function __wbg_signal_fac908876f45725d(arg0) {
    const ret = getObject(arg0).signal;
    return addHeapObject(ret);
  }
  function __wbg_takePayment_32d86d9decddc28e(arg0, arg1, arg2) {
    const ret = getObject(arg0).takePayment(takeObject(arg1), getObject(arg2));
    return addHeapObject(ret);
  }
  function __wbg_takeState_2b73abb5ee050dd6(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9) {
    getObject(arg0).takeState(arg1, getStringFromWasm0(arg2, arg3), arg4 === 0 ? void 0 : arg5, arg6 === 0 ? void 0 : getStringFromWasm0(arg6, arg7), arg8 === 16777215 ? void 0 : arg8, arg9 !== 0);
  }
  function __wbg_then_1da3b93f70b77d51(arg0, arg1, arg2) {
    getObject(arg0).then(takeObject(arg1), takeObject(arg2));
  }
  function __wbg_window_4f1e1c0b8ec7f437() {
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
    const buf = cachedTextEncoder.encode(arg);
    const ptr = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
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
  let WASM_VECTOR_LEN = 0;
  let wasm;
  function __wbg_set_wasm(val) {
    wasm = val;
  }
  const instance = await instantiate2({ a: { A: __wbg_setTimeout_6e9d40b3296dc176, B: __wbg_takeState_2b73abb5ee050dd6, C: __wbg___wbindgen_string_get_7ce8eee7fd327545, D: __wbg___wbindgen_number_get_934b640d0889af78, E: __wbg___wbindgen_boolean_get_4f1baf9a00be3c74, F: __wbg___wbindgen_is_undefined_be5b34249ff1fc15, G: __wbg___wbindgen_throw_4c88d8bf264fd984, H: __wbg_addEventListener_847fd86b8c33ec43, I: __wbg_removeEventListener_4e20bd5fac3de092, J: __wbindgen_generic_0000000000000001, K: __wbindgen_generic_0000000000000002, a: __wbindgen_object_drop_ref, b: __wbg_abort_f8d1589eb0c65ee2, c: __wbg_clearTimeout_b2b262908c3add83, d: __wbg_document_a053133e82c4c73f, e: __wbg_window_4f1e1c0b8ec7f437, f: __wbg_callback_aad14e84e2a6e8ca, g: __wbg_then_1da3b93f70b77d51, h: __wbg_get_76d28aff559d2e87, i: __wbg_get_6f2ad78f67ed3449, j: __wbg_set_7150fb186cbec936, k: __wbg_get_d7176cfb76d71114, l: __wbg_isArray_bcf1376d0d732d08, m: __wbg_length_b03a0fabb109b1e9, n: __wbg_compute_82cf2926a6af9a94, o: __wbg_report_62c2fdd53d2db083, p: __wbg_now_463ac581d2fc7ea3, q: __wbg_now_174182899073439a, r: __wbg_signal_fac908876f45725d, s: __wbg_readBody_c85ff0bb52e1595f, t: __wbg_new_896b627f8f7077e8, u: __wbg_round_7a7cbefeffde7a57, v: __wbg_takePayment_32d86d9decddc28e, w: __wbg_random_df36b90cd78a7d54, x: __wbg_listensOn_107983d180dae83f, y: __wbg_new_5f28518387ad0e34, z: __wbg_request_dddf0a18fe1f2943 } });
  __wbg_set_wasm({ memory: instance.L, __wbg_driver_free: instance.M, driver_handle: instance.N, driver_new: instance.O, __wbindgen_export: instance.R, __wbindgen_export2: instance.S, __wbindgen_export4: instance.U });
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
    return (await import("./no-wasm-VM4ZNOTS.js").catch(importAgain)).default(imports);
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
function checkSomeOptions(options) {
  const { baseUrl = "/", token = "any", url } = options;
  checkWatchOptions(url ? options : { ...options, baseUrl, token });
  return options;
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

// js/watch/till-reply.ts
function tillReplyOf(payment) {
  const body = payment?.body;
  return body?.format === "tillwatch-status/1" ? body : void 0;
}

// js/watch/session.ts
var watchError = (code, httpStatus, serverAskedToWait) => ({
  code,
  message: `The payment's status could not be read: ${code}${httpStatus ? ` (HTTP ${httpStatus})` : ""}`,
  ...httpStatus && { httpStatus },
  ...serverAskedToWait && { serverAskedToWait }
});
function withMark(url, mark) {
  const [sent] = url.split("#");
  return `${sent}${sent.includes("?") ? "&" : "?"}mark=${encodeURIComponent(mark)}`;
}
function openSession(CoreDriver, url, options, publish, listensOn) {
  const { maxBackoffMs, timeoutMs, adaptive, intervalMs = [] } = options;
  let driver = new CoreDriver(maxBackoffMs, timeoutMs, adaptive, ...intervalMs);
  let payment = null;
  let mark;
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
    request: async (signal, held) => (options.fetch ?? fetch)(held ? withMark(url, mark) : url, {
      cache: "no-store",
      credentials: "omit",
      signal
    }),
    async readBody(response, limit, signal) {
      const text2 = await readText(response, limit, signal);
      if (text2) return parseReply(text2, options, warnOnce);
    },
    takePayment(next, { text: text2 }) {
      const json = JSON.stringify({ ...next, body: text2 });
      if (json !== paymentJson) {
        payment = next;
        paymentJson = json;
        shownState = void 0;
      }
      const till = tillReplyOf(next);
      const before = mark;
      mark = till?.mark;
      if (!till) return void 0;
      const unsettled = Boolean(till.unfulfilled || till.extra || till.refundPending);
      return { hold: mark && till.holdMs, changed: mark !== before, unsettled };
    },
    get listensOn() {
      return Boolean(listensOn?.());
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
var hasEnded = ({ phase }) => phase === "finished" || phase === "stopped" || phase === "error";
function watchPayment(options) {
  return createWatch(options);
}
function createWatch(options, listensOn) {
  const url = checkWatchOptions(options);
  const settings = { ...options, fields: { ...options.fields }, statuses: { ...options.statuses } };
  const { signal } = settings;
  const subscribers = /* @__PURE__ */ new Set();
  let snapshot = LOADING;
  let send;
  let running = false;
  const isOver = ({ phase }) => phase === "stopped" || phase === "finished" && !listensOn;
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
        send ??= openSession(Driver, url, settings, publish, listensOn);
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
  checkSomeOptions,
  tillReplyOf,
  LOADING,
  watchPayment,
  createWatch
};
